package dev.deckle.studio.edit;

import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.validation.Fixes;
import java.util.List;

/** Changes an object's anchors. Points come in the world's space, and are kept in the model's. */
public final class AnchorEdits {
  private static final int DECIMALS = 4;

  private AnchorEdits() {}

  public static List<Vec3> inWorld(SceneObject object) {
    return anchors(object).stream().map(object.placement().toWorld()::point).toList();
  }

  /** Makes the object cuttable and solid, if it is not yet. */
  public static SceneObject add(SceneObject object, Vec3 point) {
    return with(object, Lists.plus(anchors(object), local(object, point)));
  }

  public static SceneObject move(SceneObject object, int index, Vec3 point) {
    return with(object, Lists.with(anchors(object), index, local(object, point)));
  }

  public static SceneObject remove(SceneObject object, int index) {
    return with(object, Lists.without(anchors(object), index));
  }

  private static List<Vec3> anchors(SceneObject object) {
    return object.component(Cuttable.class).map(Cuttable::anchors).orElse(List.of());
  }

  private static Vec3 local(SceneObject object, Vec3 point) {
    return object.placement().toWorld().inverse().point(point).rounded(DECIMALS);
  }

  private static SceneObject with(SceneObject object, List<Vec3> anchors) {
    return Fixes.completed(
        object.with(
            object.component(Cuttable.class).orElseGet(Cuttable::new).withAnchors(anchors)));
  }
}
