package dev.deckle.studio.tool;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** What dragging a handle from one pixel to another does to a placement. */
public record HandleDrag(Handle handle, Pixel start, Lens lens) {
  /** The steps that snapping takes: metres, degrees, and shares of the size. */
  private static final double MOVE_STEP = 0.25;

  private static final double TURN_STEP = 15;
  private static final double SCALE_STEP = 0.25;

  /** A ray that meets a plane further away than this is all but parallel to it. */
  private static final double FARTHEST = 1000;

  private static final double LEAST_SCALE = 0.001;

  /** A change, with its amount in words. */
  public record Change(UnaryOperator<Placement> apply, String words) {}

  /** Empty where the pointer is somewhere that means nothing. */
  public Optional<Change> to(Pixel now, boolean snap) {
    Vec3 axis = handle.direction();
    return switch (handle.kind()) {
      case ARROW ->
          travel(new Plane(pivot(), lens.ray(start).direction().without(axis)), now)
              .map(offset -> move(axis.times(offset.dot(axis)), snap));
      case PLANE -> travel(new Plane(pivot(), axis), now).map(offset -> move(offset, snap));
      case RING -> angle(now).map(degrees -> turn(Numbers.snap(degrees, snap ? TURN_STEP : 0.1)));
      case STRETCH ->
          travel(new Plane(pivot(), lens.ray(start).direction().without(axis)), now)
              .map(
                  offset ->
                      scale(
                          1 + offset.dot(axis) / (Handle.SIZE * lens.metresPerPixel(pivot())),
                          snap));
      case RESIZE ->
          Optional.of(scale(1 + (now.x() - start.x() + start.y() - now.y()) / Handle.SIZE, snap));
    };
  }

  private Vec3 pivot() {
    return handle.frame().position();
  }

  private Optional<Vec3> travel(Plane plane, Pixel now) {
    return lens.ray(start)
        .meet(plane)
        .flatMap(from -> lens.ray(now).meet(plane).map(to -> to.minus(from)))
        .filter(offset -> offset.length() < FARTHEST);
  }

  /** Snapping puts the pivot on the grid, along the axes that move. */
  private Change move(Vec3 offset, boolean snap) {
    Quat toFrame = handle.frame().rotation().inverse();
    Vec3 from = toFrame.equals(Quat.NONE.inverse()) ? pivot() : Vec3.ZERO;
    Vec3 local = toFrame.turn(offset);
    for (int i = 0; snap && i < 3; i++) {
      if ((i == handle.axis()) == (handle.kind() == Handle.Kind.ARROW)) {
        local =
            local.withAxis(i, Numbers.snap(from.axis(i) + local.axis(i), MOVE_STEP) - from.axis(i));
      }
    }
    Vec3 moved = handle.frame().rotation().turn(local);
    return new Change(
        placement -> placement.at(placement.position().plus(moved).rounded(3)),
        Numbers.brief(moved.length(), 2) + " m");
  }

  private Optional<Double> angle(Pixel now) {
    Vec3 axis = handle.direction();
    Vec3 view = lens.ray(start).direction();
    if (Math.abs(view.dot(axis)) < 0.2) {
      // Seen edge on, the ring is rolled like a wheel by its near side.
      Vec3 tangent = view.cross(axis).unit();
      return travel(new Plane(pivot(), view), now)
          .map(
              offset ->
                  Math.toDegrees(
                      offset.dot(tangent) / (Handle.SIZE * lens.metresPerPixel(pivot()))));
    }
    Plane plane = new Plane(pivot(), axis);
    return lens.ray(start)
        .meet(plane)
        .map(point -> point.minus(pivot()))
        .flatMap(
            from ->
                lens.ray(now)
                    .meet(plane)
                    .map(point -> point.minus(pivot()))
                    .map(to -> Math.toDegrees(Math.atan2(from.cross(to).dot(axis), from.dot(to)))));
  }

  private Change turn(double degrees) {
    Quat turn = Quat.around(handle.direction(), degrees);
    return new Change(
        placement ->
            degrees == 0
                ? placement
                : new Placement(
                    pivot().plus(turn.turn(placement.position().minus(pivot()))).rounded(3),
                    turn.times(placement.pose().rotation()).degrees().rounded(2),
                    placement.scale()),
        Numbers.brief(degrees, 1) + "°");
  }

  private Change scale(double wanted, boolean snap) {
    double step = snap ? SCALE_STEP : 0.01;
    double factor = Math.max(step, Numbers.snap(wanted, step));
    boolean evenly = handle.kind() == Handle.Kind.RESIZE;
    Vec3 axis = handle.direction();
    return new Change(
        placement -> {
          Vec3 arm = placement.position().minus(pivot());
          // An object cannot be sheared, so it stretches along whichever of its own axes lies
          // nearest.
          Vec3 local = placement.pose().rotation().inverse().turn(axis);
          int nearest =
              IntStream.range(0, 3)
                  .boxed()
                  .max(Comparator.comparingDouble(i -> Math.abs(local.axis(i))))
                  .orElseThrow();
          Vec3 scale = placement.scale();
          for (int i = 0; i < 3; i++) {
            if (evenly || i == nearest) {
              scale =
                  scale.withAxis(
                      i,
                      Math.copySign(
                          Math.max(LEAST_SCALE, Math.abs(scale.axis(i) * factor)), scale.axis(i)));
            }
          }
          return new Placement(
              placement
                  .position()
                  .plus((evenly ? arm : axis.times(arm.dot(axis))).times(factor - 1))
                  .rounded(3),
              placement.rotation(),
              scale.rounded(4));
        },
        "× " + Numbers.brief(factor, 2));
  }
}
