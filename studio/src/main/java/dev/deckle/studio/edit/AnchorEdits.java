package dev.deckle.studio.edit;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.validation.Fixes;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Changes an object's anchors, which are kept in its model's space. */
public final class AnchorEdits {
  private static final int DECIMALS = 4;

  private AnchorEdits() {}

  public static List<Vec3> of(SceneObject object) {
    return object.component(Cuttable.class).map(Cuttable::anchors).orElse(List.of());
  }

  public static List<Vec3> inWorld(SceneObject object) {
    return of(object).stream().map(object.placement().toWorld()::point).toList();
  }

  /** The anchor that would be at a point of the world. */
  public static Vec3 at(SceneObject object, Vec3 point) {
    return object.placement().toWorld().inverse().point(point).rounded(DECIMALS);
  }

  /** Makes the object cuttable and solid, if it is not yet. Its first anchor fixes it in place. */
  public static SceneObject add(SceneObject object, List<Vec3> anchors) {
    SceneObject held =
        object
            .component(Body.class)
            .filter(
                body ->
                    body.motion() == Body.Motion.DYNAMIC
                        && of(object).isEmpty()
                        && !anchors.isEmpty()
                        && !object.has(Guide.class))
            .map(body -> object.with(Descriptor.with(body, "motion", Body.Motion.FIXED)))
            .orElse(object);
    return with(held, Stream.concat(of(object).stream(), anchors.stream()).distinct().toList());
  }

  /** {@code moves} says where some of them go. */
  public static SceneObject move(SceneObject object, Map<Vec3, Vec3> moves) {
    return with(
        object, of(object).stream().map(anchor -> moves.getOrDefault(anchor, anchor)).toList());
  }

  public static SceneObject remove(SceneObject object, Collection<Vec3> anchors) {
    return with(object, of(object).stream().filter(anchor -> !anchors.contains(anchor)).toList());
  }

  /** The object in a prefab that an instance, or a part of one, follows. */
  public static Optional<SceneObject> original(Resolution now, Id part) {
    return now.instanceOf(part)
        .flatMap(instance -> now.project().find(instance.inwards(part), SceneObject.class));
  }

  /**
   * Gives a part's anchors to its prefab, and so to every instance. Its other overrides stay its
   * own.
   */
  public static Resolution applyToPrefab(Resolution now, Id id) {
    SceneObject part = now.project().find(id, SceneObject.class).orElseThrow();
    SceneObject original = original(now, id).orElseThrow();
    SceneObject given = with(original, of(part));
    // With its anchors as the prefab has them, the part follows the prefab's next change.
    Resolution reverted =
        original.has(Cuttable.class)
            ? now.after(project -> project.with(with(part, of(original))))
            : now;
    Resolution applied = reverted.after(project -> project.with(given));
    return applied.after(project -> project.with(with(part, of(part))));
  }

  private static SceneObject with(SceneObject object, List<Vec3> anchors) {
    return Fixes.completed(
        object.with(
            object.component(Cuttable.class).orElseGet(Cuttable::new).withAnchors(anchors)));
  }
}
