package dev.deckle.shared.validation;

import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Pigments;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.timeline.Timeline;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Carries out the fixes that problems name. */
public final class Fixes {
  private Fixes() {}

  /** Also carries out the fixes that must look at textures. */
  public static Project apply(Problem problem, Project project, Meshes meshes, Pictures pictures) {
    return problem.fix() == Fix.SET_APART
        ? ColourChecks.setApart(problem, new Pigments(project, meshes, pictures))
        : apply(problem, project, meshes);
  }

  /** Leaves the project as it is where the problem has no fix, or its subject is gone. */
  public static Project apply(Problem problem, Project project, Meshes meshes) {
    Fix fix = problem.fix();
    String subject = problem.place().subject();
    return fix == null || subject == null
        ? project
        : project
            .find(new Id(subject), Named.class)
            .map(
                thing ->
                    fix == Fix.ADD_STAND_CURVE
                        ? CurveFixes.withStandCurve(project, (Curve) thing)
                        : fix == Fix.DISMISS
                            ? LanguageReview.dismiss(problem, project, (StringKey) thing)
                            : fix == Fix.UNMARK
                                ? project.without(thing.id())
                                : project.with(fixed(fix, thing, project, meshes)))
            .orElse(project);
  }

  /** Adds the default of each component that another needs and the object lacks. */
  public static SceneObject completed(SceneObject object) {
    return object.components().stream()
        .flatMap(component -> component.needs().stream())
        .filter(needed -> !object.has(needed))
        .findFirst()
        .map(needed -> completed(object.with((Component) Descriptor.of(needed).defaults())))
        .orElse(object);
  }

  /** Whether a player has what it takes to place characters. */
  public static boolean canBuild(SceneObject player) {
    return player.equals(ableToBuild(player));
  }

  /** With a Party and the side-on view. */
  public static SceneObject ableToBuild(SceneObject player) {
    return set(player, Player.class, "view", Player.View.SIDE_ON)
        .with(player.component(Linker.class).orElseGet(Linker::new));
  }

  /** A player that moves as another in the project does, or else by curves that look the part. */
  public static Player player(Project project) {
    return project.all(Level.class).stream()
        .flatMap(level -> Player.in(level).stream())
        .flatMap(object -> object.component(Player.class).stream())
        .findFirst()
        .orElseGet(
            () ->
                Descriptor.with(
                    Descriptor.with(new Player(), "jumpCurve", curve(project, 1)),
                    "fallCurve",
                    curve(project, -1)));
  }

  private static @Nullable Ref<Curve> curve(Project project, int direction) {
    return project.all(Curve.class).stream()
        .filter(curve -> Math.signum(curve.valueAt(curve.duration())) == direction)
        .findFirst()
        .map(Ref::to)
        .orElse(null);
  }

  private static Named fixed(Fix fix, Named thing, Project project, Meshes meshes) {
    return switch (fix) {
      case SNAP_ANCHORS -> new AnchorChecks(project, meshes).snapped((SceneObject) thing);
      case ADD_NEEDED -> completed((SceneObject) thing);
      case ADD_PLAYER ->
          ((Level) thing)
              .with(
                  new SceneObject(
                      Id.random(), "Player", new Placement(), List.of(player(project))));
      case RESET_SCALE -> Address.ROOT.member("placement").member("scale").write(thing, Vec3.ONE);
      case STRAIGHTEN ->
          ((SceneObject) thing)
              .placed(new Placement().at(((SceneObject) thing).placement().position()));
      case LOWER_LAND -> TerrainChecks.lowered((SceneObject) thing, project);
      case DELETE_INSTANCE ->
          Family.without(
              (Arrangement) project.part(project.locate(thing.id()).orElseThrow().file()),
              List.of((SceneObject) thing));
      case SHOW_SCREENS -> ScreenChecks.showingItsScreens((Timeline) thing, project);
      case MARK_REVIEWED -> ((Model) thing).withReviewDue(false);
      case FORGET_LOST_LANGUAGES ->
          ((Settings) thing)
              .withTranslations(
                  ((Settings) thing)
                      .translations().stream()
                          .filter(
                              tag -> project.parts().containsKey(Layout.fileOf(new Language(tag))))
                          .toList());
      case USE_PRESET -> CurveFixes.fromPreset((Curve) thing, project);
      case END_DOWNWARDS -> CurveFixes.endingDownwards((Curve) thing);
      case START_UPWARDS -> CurveFixes.startingUpwards((Curve) thing);
      case ADD_STAND_CURVE, DISMISS, SET_APART, UNMARK ->
          throw new IllegalArgumentException("It changes more than its subject");
      case BRING_INTO_RANGE -> inRange(thing);
      case ADD_POINT -> set(thing, Mover.class, "points", new Mover().points());
      case GIVE_PARTY, MAKE_SIDE_ON -> ableToBuild((SceneObject) thing);
      case REMOVE_BODY -> ((SceneObject) thing).without(Body.class);
      case MAKE_MOVED -> set(thing, Body.class, "motion", Body.Motion.MOVED);
      case MAKE_DYNAMIC -> set(thing, Body.class, "motion", Body.Motion.DYNAMIC);
      case JOIN_TO_WORLD -> set(thing, Joint.class, "to", null);
      case USE_FIRST_ANIMATION -> set(thing, Animator.class, "animation", "");
    };
  }

  /** Adds the component if the object lacks it. */
  private static <C extends Component> SceneObject set(
      Named thing, Class<C> kind, String field, @Nullable Object value) {
    SceneObject object = (SceneObject) thing;
    return object.with(
        Descriptor.with(
            object.component(kind).orElseGet(() -> kind.cast(Descriptor.of(kind).defaults())),
            field,
            value));
  }

  private static Named inRange(Named thing) {
    Map<Address, Object> nearest = new LinkedHashMap<>();
    Walk.through(
        thing,
        visit -> {
          DoubleUnaryOperator clamp =
              number -> Numbers.clamp(number, visit.field().min(), visit.field().max());
          if (visit.value() instanceof Double number) {
            nearest.put(visit.address(), clamp.applyAsDouble(number));
          } else if (visit.value() instanceof Integer number) {
            nearest.put(visit.address(), (int) clamp.applyAsDouble(number));
          } else if (visit.value() instanceof Vec3 vector) {
            nearest.put(
                visit.address(),
                new Vec3(
                    clamp.applyAsDouble(vector.x()),
                    clamp.applyAsDouble(vector.y()),
                    clamp.applyAsDouble(vector.z())));
          }
        });
    nearest.entrySet().removeIf(entry -> entry.getValue().equals(entry.getKey().read(thing)));
    Named changed = thing;
    for (Map.Entry<Address, Object> entry : nearest.entrySet()) {
      changed = entry.getKey().write(changed, entry.getValue());
    }
    return changed;
  }
}
