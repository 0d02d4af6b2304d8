package dev.deckle.studio.tool;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One thing to take hold of on the selection.
 *
 * @param axis 0 to 2; for a plane or a ring, the one at right angles to it
 * @param line what is drawn and can be hit, in the world
 */
public record Handle(Kind kind, int axis, Pose frame, List<Vec3> line) {
  /** How large the handles look, in pixels. */
  public static final double SIZE = 85;

  private static final double GRAB = 8;
  private static final int RING_POINTS = 48;
  private static final List<Vec3> AXES = List.of(Vec3.RIGHT, Vec3.UP, Vec3.BACK);

  /** What dragging it does. */
  public enum Kind {
    ARROW,
    PLANE,
    RING,
    STRETCH,
    RESIZE
  }

  /** The handles of some kinds at a frame, less those that the view makes unusable. */
  public static List<Handle> of(List<Kind> kinds, Pose frame, Lens lens) {
    double size = SIZE * lens.metresPerPixel(frame.position());
    Vec3 view = frame.position().minus(lens.orbit().pose().position()).unit();
    List<Handle> handles = new ArrayList<>();
    for (Kind kind : kinds) {
      for (int axis = 0; axis < (kind == Kind.RESIZE ? 1 : 3); axis++) {
        double headOn = Math.abs(frame.rotation().turn(AXES.get(axis)).dot(view));
        boolean usable =
            kind == Kind.PLANE
                ? headOn > 0.2
                : (kind != Kind.ARROW && kind != Kind.STRETCH) || headOn < 0.985;
        if (usable) {
          handles.add(
              new Handle(
                  kind,
                  axis,
                  frame,
                  shape(kind, axis).stream()
                      .map(point -> frame.toWorld(point.times(size)))
                      .toList()));
        }
      }
    }
    return handles;
  }

  /** The nearest that is within reach of the pointer. */
  public static Optional<Handle> under(Pixel pixel, List<Handle> handles, Lens lens) {
    return handles.stream()
        .filter(handle -> handle.distance(pixel, lens) <= GRAB)
        .min(Comparator.comparingDouble(handle -> handle.distance(pixel, lens)));
  }

  public Vec3 direction() {
    return frame.rotation().turn(AXES.get(axis));
  }

  private double distance(Pixel pixel, Lens lens) {
    if (kind == Kind.PLANE || kind == Kind.RESIZE) {
      // Never quite zero, so that an arrow which crosses a patch can still be taken.
      return lens.project(Bounds.around(line).centre())
          .map(middle -> Math.max(GRAB / 2, middle.distance(pixel) - GRAB))
          .orElse(Double.POSITIVE_INFINITY);
    }
    return IntStream.range(1, line.size())
        .mapToObj(i -> lens.project(line.get(i - 1), line.get(i)))
        .filter(ends -> !ends.isEmpty())
        .mapToDouble(ends -> pixel.distanceToSegment(ends.get(0), ends.get(1)))
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  private static List<Vec3> shape(Kind kind, int axis) {
    Vec3 along = AXES.get(axis);
    Vec3 u = AXES.get((axis + 1) % 3);
    Vec3 v = AXES.get((axis + 2) % 3);
    Vec3 corner = u.plus(v).times(0.25);
    return switch (kind) {
      case ARROW, STRETCH -> List.of(along.times(0.15), along);
      case PLANE ->
          List.of(
              corner,
              corner.plus(u.times(0.22)),
              corner.plus(u.plus(v).times(0.22)),
              corner.plus(v.times(0.22)));
      case RING ->
          IntStream.rangeClosed(0, RING_POINTS)
              .mapToObj(i -> Quat.around(along, 360.0 * i / RING_POINTS).turn(u))
              .toList();
      case RESIZE -> List.of(Vec3.ZERO);
    };
  }
}
