package dev.deckle.studio.edit;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.handling.Spring;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.studio.document.Document;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An object that hands work on, in the world's space.
 *
 * @param box round its model, in its own space at its final size
 */
public record Workpiece(SceneObject object, Bounds box) {
  private static final Bounds TOKEN = Bounds.centred(Vec3.ONE.times(0.1));

  public static Workpiece of(SceneObject inWorld, Document document) {
    return new Workpiece(
        inWorld,
        document
            .meshOf(inWorld)
            .map(
                mesh ->
                    Bounds.around(
                        mesh.bounds().corners().stream()
                            .map(inWorld.placement().scale()::times)
                            .toList()))
            .orElse(TOKEN));
  }

  public static boolean isHandled(SceneObject object) {
    return object.has(Interactive.class) || object.has(Socket.class);
  }

  public Pose pose() {
    return object.placement().pose();
  }

  public Vec3 scale() {
    return object.placement().scale();
  }

  public Vec3 middle() {
    return pose().toWorld(box.centre());
  }

  public double mass() {
    return object.component(Body.class).orElseGet(Body::new).mass();
  }

  /** How it moves. A button moves as a short, quick slider does. */
  public Optional<Guide> guide() {
    return object
        .component(Guide.class)
        .or(
            () ->
                object
                    .component(PushButton.class)
                    .map(
                        button ->
                            new Slider(
                                button.travel(),
                                0,
                                button.travel().length(),
                                button.reach(),
                                new Spring(12, 1),
                                0,
                                button.latches() ? 2 : 0,
                                1,
                                !button.latches(),
                                false)));
  }

  /** The object with some other motion in the place of {@link #guide}. */
  public SceneObject guidedBy(Guide guide) {
    return object.has(Guide.class)
        ? object.with(guide)
        : object.with(
            Descriptor.with(
                object.component(PushButton.class).orElseThrow(),
                "travel",
                guide.direction().times(Math.max(0.001, guide.most())).rounded(4)));
  }

  /** Where its guide puts it at some value. */
  public Pose poseAt(double value) {
    return guide().map(guide -> pose().toWorld(guide.displaced(value, scale()))).orElse(pose());
  }

  /**
   * From its final size to its model's, in which points are stored. A scale of zero leaves a point
   * as it is.
   */
  public Vec3 unscaled(Vec3 point) {
    Vec3 stored = point.times(new Vec3(1 / scale().x(), 1 / scale().y(), 1 / scale().z()));
    return (Double.isFinite(stored.length()) ? stored : point).rounded(4);
  }

  /** Its axes by number, from the one in which it is thinnest. Of equals, Z comes first. */
  public List<Integer> axesBySize() {
    return Stream.of(2, 0, 1)
        .sorted(Comparator.comparingDouble(axis -> Numbers.round(box.size().axis(axis), 4)))
        .toList();
  }

  /**
   * Its hinge on the opposite edge, opening to the same side; from there in its middle; and from
   * there on the first edge.
   */
  public Hinge onNextEdge(Hinge hinge) {
    int across =
        axesBySize().stream()
            .max(
                Comparator.comparingDouble(
                    axis -> box.size().axis(axis) * (1 - Math.abs(hinge.direction().axis(axis)))))
            .orElseThrow();
    Vec3 pivot = hinge.pivot().times(scale());
    double share = (pivot.axis(across) - box.min().axis(across)) / box.size().axis(across);
    Vec3 next = share < 0.25 ? box.max() : share > 0.75 ? box.centre() : box.min();
    return Descriptor.with(
        Descriptor.with(hinge, "pivot", unscaled(pivot.withAxis(across, next.axis(across)))),
        "axis",
        share < 0.25 || share > 0.75 ? hinge.axis().negated() : hinge.axis());
  }
}
