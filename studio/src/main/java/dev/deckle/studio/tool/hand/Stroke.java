package dev.deckle.studio.tool.hand;

import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import java.util.Optional;

/**
 * How far the pointer has gone along a slider's track or round a hinge's arc. It counts whole
 * turns.
 */
final class Stroke {
  /** A line that is seen more nearly end on than this sine is too touchy to follow. */
  private static final double END_ON = 0.1;

  private final GuidePath path;

  /**
   * On a track it is the point that is held, and on an arc the point of the axis that is level with
   * that.
   */
  private final Vec3 centre;

  private final Lens lens;
  private final Pixel start;
  private Pixel last;
  private double total;

  Stroke(GuidePath path, Vec3 held, Lens lens, Pixel start) {
    this.path = path;
    centre =
        path.guide() instanceof Hinge
            ? held.minus(held.minus(path.centre()).without(path.axis()))
            : held;
    this.lens = lens;
    this.start = start;
    last = start;
  }

  /** Metres along a line from one pixel to another. Seen end on, dragging down brings it nearer. */
  static Optional<Double> along(Ray line, Lens lens, Pixel from, Pixel to) {
    Vec3 view = lens.ray(from).direction();
    Vec3 normal = view.without(line.direction());
    if (normal.length() < END_ON) {
      return Optional.of(
          (from.y() - to.y()) * view.dot(line.direction()) * lens.metresPerPixel(line.origin()));
    }
    Plane plane = new Plane(line.origin(), normal);
    return lens.ray(from)
        .meet(plane)
        .flatMap(
            first ->
                lens.ray(to).meet(plane).map(second -> second.minus(first).dot(line.direction())));
  }

  /** In metres or degrees since its start. */
  double to(Pixel now) {
    if (path.guide() instanceof Slider) {
      total = along(new Ray(centre, path.axis()), lens, start, now).orElse(total);
    } else {
      Vec3 axis = path.axis();
      Vec3 view = lens.ray(start).direction();
      Plane plane = new Plane(centre, axis);
      // Seen edge on, the arc is rolled like a wheel by its near side.
      total +=
          (Math.abs(view.dot(axis)) < 2 * END_ON
                  ? along(new Ray(centre, view.cross(axis).unit()), lens, last, now)
                      .map(moved -> Math.toDegrees(moved / path.at(0).distance(path.centre())))
                  : lens.ray(last)
                      .meet(plane)
                      .flatMap(
                          from ->
                              lens.ray(now)
                                  .meet(plane)
                                  .map(to -> angle(from.minus(centre), to.minus(centre)))))
              .orElse(0.0);
    }
    last = now;
    return total;
  }

  private double angle(Vec3 from, Vec3 to) {
    return Math.toDegrees(Math.atan2(from.cross(to).dot(path.axis()), from.dot(to)));
  }
}
