package dev.deckle.studio.edit;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.studio.document.Document;
import java.util.List;

/**
 * Fits a component that has just been added to the shape of its object, so that a door has its
 * hinge on its edge.
 */
public final class FirstValues {
  /** One side counts as much longer than another from this many times its length. */
  private static final double MUCH = 2.5;

  /** In kilograms for each cubic metre of the box round a thing, which is mostly air. */
  private static final double DENSITY = 250;

  private final Workpiece piece;
  private final Vec3 size;
  private final int thinnest;
  private final int longest;
  private final boolean isRod;
  private final boolean isFlat;

  private FirstValues(Workpiece piece) {
    this.piece = piece;
    size = piece.box().size();
    List<Integer> axes = piece.axesBySize();
    thinnest = axes.get(0);
    longest = axes.get(2);
    double between = size.axis(axes.get(1));
    isFlat = between > MUCH * size.axis(thinnest);
    isRod =
        size.axis(longest) > MUCH * between
            && size.axis(longest) / between > between / size.axis(thinnest);
  }

  /** Fits what {@code after} has and {@code before} had not. Both are as they are stored. */
  public static SceneObject fitted(SceneObject before, SceneObject after, Document document) {
    Mesh mesh = document.meshOf(after).orElse(null);
    if (mesh == null) {
      return after;
    }
    FirstValues first =
        new FirstValues(
            Workpiece.of(after.placed(document.family().inWorld(before).placement()), document));
    SceneObject fitted = after;
    for (Component added : after.components()) {
      if (!before.has(added.getClass())
          && added.equals(Descriptor.of(added.getClass()).defaults())) {
        fitted = first.fit(added, fitted, mesh);
      }
    }
    return fitted;
  }

  private SceneObject fit(Component added, SceneObject object, Mesh mesh) {
    if (added instanceof Hinge) {
      return object.with(hinge(mesh));
    }
    if (added instanceof Slider) {
      return object.with(slider());
    }
    if (added instanceof PushButton) {
      return object.with(
          Descriptor.with(
              added,
              "travel",
              along(thinnest)
                  .times(-Numbers.clamp(0.6 * size.axis(thinnest), 0.002, 0.05))
                  .rounded(3)));
    }
    if (added instanceof Socket) {
      return object.with(
          Descriptor.with(
              added,
              "point",
              piece.unscaled(
                  piece.box().centre().withAxis(thinnest, piece.box().max().axis(thinnest)))));
    }
    return added instanceof Holdable ? holdable(object) : object;
  }

  /** A disc is a wheel, a rod a lever, what lies flat a lid, and anything else a door. */
  private Hinge hinge(Mesh mesh) {
    Bounds box = piece.box();
    if (isDisc(mesh)) {
      return hinge(box.centre(), along(thinnest), 720);
    }
    if (isRod) {
      return hinge(
          endNearOrigin(longest),
          longest == 0 ? Vec3.BACK : longest == 1 ? Vec3.RIGHT : Vec3.RIGHT.negated(),
          60);
    }
    if (isFlat && thinnest == 1) {
      return hinge(box.centre().withAxis(2, box.min().z()), Vec3.RIGHT.negated(), 100);
    }
    int width = size.z() > size.x() + 1e-4 ? 2 : 0;
    Vec3 edge = endNearOrigin(width);
    return hinge(
        edge, edge.axis(width) < box.centre().axis(width) ? Vec3.UP : Vec3.UP.negated(), 100);
  }

  private Hinge hinge(Vec3 pivot, Vec3 axis, double most) {
    return Descriptor.with(
        Descriptor.with(Descriptor.with(new Hinge(), "pivot", piece.unscaled(pivot)), "axis", axis),
        "most",
        most);
  }

  /** A bolt slides along itself, a panel across itself, and a drawer out to its front. */
  private Slider slider() {
    int axis = isRod ? longest : isFlat && thinnest == 2 ? 0 : 2;
    return Descriptor.with(
        Descriptor.with(new Slider(), "axis", along(axis)),
        "most",
        Math.max(0.01, Numbers.round((isRod ? 0.4 : 0.8) * size.axis(axis), 2)));
  }

  /**
   * It is kept clear of the eyes. A Body that nobody has set up becomes loose, and as heavy as it
   * looks.
   */
  private SceneObject holdable(SceneObject object) {
    Holdable plain = new Holdable();
    double nearest =
        Numbers.clamp(
            Numbers.round(piece.box().diagonal() / 2 + 0.2, 2), plain.nearest(), plain.furthest());
    SceneObject held = object.with(Descriptor.with(plain, "nearest", nearest));
    double mass =
        Numbers.clamp(Numbers.round(DENSITY * size.x() * size.y() * size.z(), 2), 0.05, 30);
    // What is anchored stays until it is cut free.
    Body.Motion motion = AnchorEdits.of(object).isEmpty() ? Body.Motion.DYNAMIC : Body.Motion.FIXED;
    return object.components().contains(new Body())
        ? held.with(Descriptor.with(Descriptor.with(new Body(), "motion", motion), "mass", mass))
        : held;
  }

  /** An artist puts a door's origin on its hinge. */
  private Vec3 endNearOrigin(int axis) {
    Bounds box = piece.box();
    return box.centre()
        .withAxis(
            axis,
            (box.centre().axis(axis) < -0.1 * size.axis(axis) ? box.max() : box.min()).axis(axis));
  }

  private boolean isDisc(Mesh mesh) {
    double radius = size.axis(longest) / 2;
    return isFlat
        && size.axis(piece.axesBySize().get(1)) > 1.8 * radius
        && mesh.points().stream()
            .allMatch(
                point ->
                    point
                            .times(piece.scale())
                            .minus(piece.box().centre())
                            .without(along(thinnest))
                            .length()
                        < 1.1 * radius);
  }

  private static Vec3 along(int axis) {
    return Vec3.ZERO.withAxis(axis, 1);
  }
}
