package dev.deckle.studio.edit;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.component.respawn.Checkpoint;
import dev.deckle.shared.component.spawn.Spawner;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Optional;

/** The objects in the Add menu that work as soon as they are placed. */
public enum ReadyMade {
  COLLECTIBLE,
  CHECKPOINT,
  MOVING_PLATFORM,
  SPAWNER,
  HINGED_DOOR,
  WEIGHT_ON_A_ROPE,
  ZONE,
  POND,
  @Label("Terrain with sea")
  TERRAIN,
  LAUNCHER,
  LIGHT,
  PARTICLES,
  CAMERA,
  JUMP_CHECK,
  COMPANION,
  CRATE,
  CHEST_OF_DRAWERS,
  DOOR,
  LEVER,
  VALVE,
  BUTTON,
  KEYPAD,
  KEY_AND_SOCKET,
  NOTE,
  STICK,
  PLANK,
  FISHING_LINE,
  SCISSORS,
  GLUE,
  BRUSH,
  ERASER;

  private static final double EYE_LEVEL = 1.7;
  private static final Body LOOSE = Descriptor.with(new Body(), "motion", Body.Motion.DYNAMIC);
  private static final Body ROLLING = Descriptor.with(LOOSE, "shape", Body.Shape.BALL);

  /** Whether the player works it by hand. */
  public boolean isHandled() {
    return compareTo(CRATE) >= 0 && !isTool();
  }

  public boolean isTool() {
    return compareTo(SCISSORS) >= 0;
  }

  /**
   * Adds it to a level or a prefab, with any asset that it needs. The blank stands on the floor,
   * and has no components.
   */
  public Project add(Project project, Arrangement level, SceneObject blank, ModelEdits models) {
    Fittings fittings = new Fittings(project, level, blank, models);
    return switch (this) {
      case CRATE -> fittings.crate();
      case CHEST_OF_DRAWERS -> fittings.chestOfDrawers();
      case DOOR -> fittings.door();
      case LEVER -> fittings.lever();
      case VALVE -> fittings.valve();
      case BUTTON -> fittings.button();
      case KEYPAD -> fittings.keypad();
      case KEY_AND_SOCKET -> fittings.keyAndSocket();
      case NOTE -> fittings.note();
      case POND -> fittings.pond();
      case TERRAIN -> Valleys.add(project, level, blank, models);
      case LAUNCHER -> fittings.launcher();
      case STICK -> fittings.stick();
      case PLANK -> fittings.plank();
      case FISHING_LINE -> fittings.fishingLine();
      case GLUE ->
          models.addDrawn(
              project, level, made(blank, 1, Vec3.ONE, new Glue()), "Glue", ToolShapes.glue());
      case COLLECTIBLE ->
          models.addDrawn(
              project,
              level,
              made(blank, 0.9, Vec3.ONE, new Collectible()),
              "Coin",
              BlockOut.coin());
      case CHECKPOINT ->
          models.addDrawn(
              project,
              level,
              made(blank, 0, Vec3.ONE, new Checkpoint()),
              "Checkpoint flag",
              BlockOut.flag());
      case MOVING_PLATFORM ->
          models.addDrawn(
              project,
              level,
              made(
                  blank,
                  0.05,
                  new Vec3(2, 0.2, 2),
                  new Mover(),
                  new Look(),
                  Descriptor.with(new Body(), "motion", Body.Motion.MOVED)),
              "Box",
              BlockOut.box());
      case SPAWNER -> spawner(project, level, blank, models);
      case HINGED_DOOR ->
          models.addDrawn(
              project,
              level,
              made(blank, 0.05, new Vec3(1.2, 2.2, 0.1), hinge(), new Look(), LOOSE),
              "Box",
              BlockOut.box());
      case WEIGHT_ON_A_ROPE ->
          models.addDrawn(
              project,
              level,
              made(
                  blank,
                  0.8,
                  Vec3.ONE.times(0.6),
                  Descriptor.with(new Joint(), "point", Vec3.UP),
                  new Look(),
                  ROLLING),
              "Sphere",
              BlockOut.sphere());
      case COMPANION -> KitEdits.addCompanion(project, level, blank, models);
      case ZONE -> project.with(level.with(blank.with(new Zone())));
      case LIGHT -> project.with(level.with(made(blank, EYE_LEVEL, Vec3.ONE, new Light())));
      case PARTICLES -> particles(project, level, blank);
      case CAMERA -> project.with(level.with(made(blank, EYE_LEVEL, Vec3.ONE, new Viewpoint())));
      case JUMP_CHECK ->
          project.with(
              level.with(
                  blank.with(new JumpCheck(JumpCheck.Expected.REACHABLE, Vec3.RIGHT.times(2)))));
      case SCISSORS ->
          models.addDrawn(
              project,
              level,
              made(blank, 1, Vec3.ONE, new Scissors()),
              "Scissors",
              ToolShapes.scissors());
      case BRUSH ->
          models.addDrawn(
              project, level, made(blank, 1, Vec3.ONE, new Brush()), "Brush", ToolShapes.brush());
      case ERASER ->
          models.addDrawn(
              project,
              level,
              made(blank, 1, Vec3.ONE, new Eraser()),
              "Eraser",
              ToolShapes.eraser());
    };
  }

  /** It plays the first effect that loops, or else a new one. */
  private static Project particles(Project project, Arrangement level, SceneObject blank) {
    ParticleEffect effect =
        project.all(ParticleEffect.class).stream()
            .filter(ParticleEffect::loops)
            .findFirst()
            .orElseGet(() -> NewObjects.asset(ParticleEffect.class, project));
    return project
        .with(effect)
        .with(level.with(made(blank, 0.2, Vec3.ONE, new Emitter(Ref.to(effect)))));
  }

  private static Joint hinge() {
    Joint joint = Descriptor.with(new Joint(), "kind", Joint.Kind.HINGE);
    return Descriptor.with(
        Descriptor.with(joint, "point", new Vec3(-0.5, 0.5, 0)), "limited", true);
  }

  /** It spawns the first prefab that there is, or else a new one of a ball. */
  private static Project spawner(
      Project project, Arrangement level, SceneObject blank, ModelEdits models) {
    Optional<Prefab> known =
        project.all(Prefab.class).stream()
            .filter(prefab -> !prefab.id().equals(level.id()) && prefab.root().isPresent())
            .findFirst();
    Prefab prefab =
        known.orElseGet(
            () -> Names.renamed(new Prefab(), Names.unique("Ball", project.all(Prefab.class))));
    Project ready =
        known.isPresent()
            ? project
            : models.addDrawn(
                project,
                prefab,
                new SceneObject(
                    Id.random(),
                    prefab.name(),
                    new Placement().scaled(Vec3.ONE.times(0.4)),
                    List.of(new Look(), ROLLING)),
                "Sphere",
                BlockOut.sphere());
    Spawner spawner =
        Descriptor.with(
            Descriptor.with(new Spawner(), "prefab", Ref.to(prefab)),
            "spread",
            new Vec3(0.5, 0, 0.5));
    return ready.with(level.with(made(blank, 2, Vec3.ONE, spawner)));
  }

  private static SceneObject made(
      SceneObject blank, double height, Vec3 scale, Component... components) {
    Placement placement = blank.placement();
    return new SceneObject(
        blank.id(),
        blank.name(),
        placement.at(placement.position().plus(Vec3.UP.times(height)).rounded(3)).scaled(scale),
        List.of(components));
  }
}
