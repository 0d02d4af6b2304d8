package dev.deckle.shared.geometry.piece;

import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.BitSet;
import java.util.List;

/**
 * How a piece's mass is spread.
 *
 * @param frame at the centre of mass, and turned to the axes that it can spin about steadily
 * @param inertia about each of those axes, in kg m² for each kilogram
 */
public record Balance(Pose frame, Vec3 inertia) {
  private static final List<Vec3> AXES = List.of(Vec3.RIGHT, Vec3.UP, Vec3.BACK);
  private static final int MOST_TURNS = 24;

  /** What is closed counts by its volume, and a sheet by its area times a thickness. */
  public static Balance of(Solid solid, double sheetThickness) {
    Mesh mesh = solid.mesh();
    Moments moments = Moments.of(mesh, solid.sheetTriangles(), sheetThickness);
    if (!moments.arePossibleIn(mesh.bounds())) {
      // Faces that are doubled or wound every way enclose nothing that can be weighed.
      BitSet all = new BitSet();
      all.set(0, mesh.triangleCount());
      moments = Moments.of(mesh, all, 1);
    }
    return moments.arePossibleIn(mesh.bounds())
        ? of(moments)
        : new Balance(Pose.ORIGIN.movedBy(mesh.bounds().centre()), Vec3.ZERO);
  }

  /** Jacobi's method: each turn squares up one pair of axes. */
  private static Balance of(Moments moments) {
    Quat axes = Quat.NONE;
    double total = AXES.stream().mapToDouble(axis -> moments.spread(axis, axis)).sum();
    for (int turn = 0, settled = 0; turn < MOST_TURNS && settled < 3; turn++) {
      Vec3 one = axes.turn(AXES.get((turn + 1) % 3));
      Vec3 other = axes.turn(AXES.get((turn + 2) % 3));
      double skew = moments.spread(one, other);
      if (Math.abs(skew) <= 1e-5 * total) {
        settled++;
      } else {
        double twice =
            StrictMath.atan(2 * skew / (moments.spread(one, one) - moments.spread(other, other)));
        axes = axes.times(Quat.around(AXES.get(turn % 3), Math.toDegrees(twice / 2)));
        settled = 0;
      }
    }
    double[] about =
        AXES.stream()
            .map(axes::turn)
            .mapToDouble(axis -> total - moments.spread(axis, axis))
            .toArray();
    return new Balance(new Pose(moments.centre(), axes), new Vec3(about[0], about[1], about[2]));
  }
}
