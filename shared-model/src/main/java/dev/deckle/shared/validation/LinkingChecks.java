package dev.deckle.shared.validation;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.linking.Blocker;
import dev.deckle.shared.linking.CharacterOutline;
import dev.deckle.shared.linking.Corners;
import dev.deckle.shared.linking.Footprint;
import dev.deckle.shared.linking.Lane;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.movement.HullSweep;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Checks that the party, the characters and the mount points of one level or prefab can work
 * together.
 */
record LinkingChecks(Resolution resolution, Meshes meshes, Findings findings, Family family) {
  private static final String MEND = " Mend it with Edit the outline, on its Character card.";

  static void run(Resolution resolution, Meshes meshes, Findings findings) {
    for (Arrangement arrangement : resolution.project().all(Arrangement.class)) {
      List<SceneObject> characters = having(arrangement, Linkable.class);
      List<SceneObject> mounts = having(arrangement, MountPoint.class);
      if (arrangement instanceof Level level) {
        Player.in(level)
            .ifPresent(
                player -> checkParty(player, !characters.isEmpty(), !mounts.isEmpty(), findings));
      }
      if (characters.isEmpty() && mounts.isEmpty()) {
        continue;
      }
      LinkingChecks checks =
          new LinkingChecks(resolution, meshes, findings, new Family(arrangement));
      characters.forEach(checks::checkCharacter);
      if (arrangement instanceof Level level) {
        checks.checkUnique(characters);
        Player.in(level)
            .ifPresent(
                player ->
                    player
                        .component(Linker.class)
                        .ifPresent(
                            party ->
                                checks.checkMounts(
                                    mounts,
                                    new Lane(
                                        checks.family.inWorld(player).placement().position().z(),
                                        party.thickness()))));
      }
    }
  }

  private static List<SceneObject> having(
      Arrangement arrangement, Class<? extends Component> kind) {
    return arrangement.objects().stream().filter(object -> object.has(kind)).toList();
  }

  private static void checkParty(
      SceneObject player, boolean characters, boolean mounts, Findings findings) {
    if (!player.has(Linker.class) && (characters || mounts)) {
      findings.warning(
          player,
          "The level has "
              + (characters ? "characters" : "mount points")
              + ", but the player has no Party, so nothing can be placed. Add one, with the side-on view.",
          Fix.GIVE_PARTY);
    } else if (player.has(Linker.class) && !Fixes.canBuild(player)) {
      findings.warning(
          player,
          "Characters can only be placed in a side-on level. Change the player's view, or remove the Party.",
          Fix.MAKE_SIDE_ON);
    }
  }

  private void checkCharacter(SceneObject character) {
    Linkable settings = character.component(Linkable.class).orElseThrow();
    if (character.has(Player.class)) {
      findings.error(character, "The player cannot be a Character. Put that on another object.");
    }
    if (character.has(Body.class)) {
      findings.error(
          character,
          "A character is solid by its outline while it is placed, so it cannot have a Body. Remove that.",
          Fix.REMOVE_BODY);
    }
    checkOutline(character, settings);
    resolution
        .project()
        .find(settings.ability(), Thing.class)
        .filter(SceneObject.class::isInstance)
        .map(SceneObject.class::cast)
        .filter(
            ability ->
                family.ancestorsOf(ability).noneMatch(above -> above.id().equals(character.id())))
        .ifPresent(
            ability ->
                findings.error(
                    character,
                    "Its ability, "
                        + Words.quoted(ability.name())
                        + ", is not under it. Drag that onto it in the outline, or choose another."));
  }

  private void checkOutline(SceneObject character, Linkable settings) {
    Vec3 scale = family.inWorld(character).placement().scale();
    List<Vec3> corners = settings.outline();
    if (corners.size() > Linkable.MOST_CORNERS) {
      findings.error(
          character,
          "Its outline has "
              + corners.size()
              + " corners, and the limit is "
              + Linkable.MOST_CORNERS
              + "."
              + MEND);
    } else if (!corners.isEmpty()) {
      if (CharacterOutline.of(corners.stream().map(scale::times).toList()).isEmpty()) {
        findings.error(
            character,
            (Corners.crossing(corners).isEmpty()
                    ? "Its outline holds next to nothing."
                    : "Its outline crosses itself.")
                + MEND);
      }
    } else if (meshOf(character)
        .filter(mesh -> settings.outlineOf(scale, () -> mesh).isEmpty())
        .isPresent()) {
      findings.error(
          character,
          "Its model has no area when it is seen along Z, so it has no outline. Choose a model that faces that way.");
    }
  }

  /** An instance with a name or a look of its own is another character. */
  private void checkUnique(List<SceneObject> characters) {
    Map<List<Object>, SceneObject> firsts = new HashMap<>();
    for (SceneObject character : characters) {
      SceneObject first =
          firsts.putIfAbsent(
              List.of(
                  originOf(character.id()),
                  character.component(Look.class),
                  character.component(Linkable.class).map(Linkable::title)),
              character);
      if (first != null) {
        findings.warning(
            character,
            "It is the same character as "
                + Words.quoted(first.name())
                + ", from the same prefab. Remove one, or give it a name or a look of its own.");
      }
    }
  }

  /** The object, in the innermost prefab, that it is a copy of. */
  private Id originOf(Id id) {
    return resolution.instanceOf(id).map(instance -> originOf(instance.inwards(id))).orElse(id);
  }

  private void checkMounts(List<SceneObject> mounts, Lane lane) {
    List<Blocker> terrain =
        mounts.isEmpty()
            ? List.of()
            : family.flattened().objects().stream()
                .flatMap(object -> terrainOf(object, lane).stream())
                .toList();
    for (SceneObject mount : mounts) {
      if (Stream.concat(Stream.of(mount), family.ancestorsOf(mount))
              .noneMatch(each -> each.has(Mover.class))
          && Blocker.bury(
              terrain,
              family.inWorld(mount).placement().position(),
              mount.component(MountPoint.class).orElseThrow().reach())) {
        findings.warning(
            mount,
            "All of its reach is inside terrain, so no character can link to it. Move it to the surface, or widen its reach.");
      }
    }
  }

  /** Only what is sure to stay where it is. */
  private Optional<Blocker> terrainOf(SceneObject object, Lane lane) {
    Body body = object.component(Body.class).orElse(null);
    if (body == null
        || body.motion() != Body.Motion.FIXED
        || object.has(Cuttable.class)
        || body.passesThrough().contains(CollisionLayer.WORLD)) {
      return Optional.empty();
    }
    Affine place = Affine.of(object.placement().pose(), object.placement().scale());
    return meshOf(object)
        .map(mesh -> Bounds.around(mesh.bounds().corners().stream().map(place::point).toList()))
        .map(
            box ->
                new Blocker(
                    object.id(),
                    Blocker.Kind.TERRAIN,
                    box,
                    () -> {
                      List<HullSweep.Obstacle> parts =
                          JumpChecks.obstaclesOf(
                                  meshes,
                                  object,
                                  body,
                                  resolution.project().modelOf(object).orElseThrow(),
                                  box.grown(1))
                              .toList();
                      return body.shape() == Body.Shape.BALL
                          ? Footprint.ofBall(
                              parts.get(0).points().get(0), parts.get(0).margin(), lane)
                          : Footprint.ofHulls(
                              parts.stream().map(HullSweep.Obstacle::points).toList(), lane);
                    }));
  }

  /** A model that cannot be read is a problem of its own. */
  private Optional<Mesh> meshOf(SceneObject object) {
    try {
      return resolution.project().modelOf(object).map(meshes::of);
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }
}
