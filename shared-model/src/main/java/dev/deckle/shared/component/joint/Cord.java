package dev.deckle.shared.component.joint;

import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** The line that a rope or a spring is drawn along, in the Scene view and the game alike. */
public final class Cord {
  private static final int ROPE_STRETCHES = 16;
  private static final int COILS = 10;
  private static final int STRETCHES_IN_A_COIL = 10;

  private Cord() {}

  /** As many points for every pose of one kind of joint. */
  public static List<Vec3> line(Joint joint, Vec3 from, Vec3 to, double length) {
    return joint.kind() == Joint.Kind.SPRING
        ? coil(from, to, 2.5 * joint.thickness())
        : rope(from, to, length);
  }

  /** A parabola that sags as far as the slack allows. */
  private static List<Vec3> rope(Vec3 from, Vec3 to, double length) {
    double low = 0;
    double high = length > from.distance(to) ? length : 0;
    while (high - low > 1e-3) {
      double sag = (low + high) / 2;
      List<Vec3> line = sagging(from, to, sag);
      if (IntStream.range(1, line.size())
              .mapToDouble(i -> line.get(i).distance(line.get(i - 1)))
              .sum()
          > length) {
        high = sag;
      } else {
        low = sag;
      }
    }
    return sagging(from, to, low);
  }

  private static List<Vec3> sagging(Vec3 from, Vec3 to, double sag) {
    return IntStream.rangeClosed(0, ROPE_STRETCHES)
        .mapToObj(
            i -> {
              double share = (double) i / ROPE_STRETCHES;
              return from.towards(to, share).minus(Vec3.UP.times(4 * sag * share * (1 - share)));
            })
        .toList();
  }

  private static List<Vec3> coil(Vec3 from, Vec3 to, double radius) {
    Vec3 along = to.minus(from).unit();
    Vec3 out = along.perpendicular().times(radius);
    int stretches = COILS * STRETCHES_IN_A_COIL;
    return IntStream.rangeClosed(0, stretches)
        .mapToObj(
            i -> {
              double taper = Math.min(1, 2.0 * Math.min(i, stretches - i) / STRETCHES_IN_A_COIL);
              return from.towards(to, (double) i / stretches)
                  .plus(Quat.around(along, 360.0 * i / STRETCHES_IN_A_COIL).turn(out).times(taper));
            })
        .toList();
  }
}
