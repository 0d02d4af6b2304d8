package dev.deckle.shared.geometry.piece;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.BitSet;
import java.util.stream.Stream;

/**
 * The sums over a mesh that its centre of mass and its inertia come from. They are plain numbers,
 * since every triangle of every piece adds to them.
 */
final class Moments {
  /** Everything is measured from here, which keeps the numbers small. */
  private final Vec3 origin;

  private double weight;
  private double x;
  private double y;
  private double z;
  private double xx;
  private double yy;
  private double zz;
  private double xy;
  private double yz;
  private double zx;

  private Moments(Vec3 origin) {
    this.origin = origin;
  }

  static Moments of(Mesh mesh, BitSet sheets, double thickness) {
    Moments closed = new Moments(mesh.bounds().centre());
    Moments open = new Moments(closed.origin);
    int triangle = 0;
    for (Section section : mesh.sections()) {
      int[] indices = section.indices();
      for (int at = 0; at < indices.length; at += 3) {
        boolean sheet = sheets.get(triangle++);
        (sheet ? open : closed)
            .add(
                section.vertices(),
                indices[at] * Section.STRIDE,
                indices[at + 1] * Section.STRIDE,
                indices[at + 2] * Section.STRIDE,
                sheet);
      }
    }
    Moments both = new Moments(closed.origin);
    both.add(closed, Math.signum(closed.weight), 4);
    both.add(open, thickness, 3);
    return both;
  }

  Vec3 centre() {
    return origin.plus(mean());
  }

  /** The mean product of the distances from the centre along two directions. */
  double spread(Vec3 one, Vec3 other) {
    Vec3 weighed =
        new Vec3(
            new Vec3(xx, xy, zx).dot(one),
            new Vec3(xy, yy, yz).dot(one),
            new Vec3(zx, yz, zz).dot(one));
    return weighed.dot(other) / weight - mean().dot(one) * mean().dot(other);
  }

  boolean arePossibleIn(Bounds bounds) {
    double slack = 1e-6 * bounds.diagonal();
    return weight > slack * slack * bounds.diagonal()
        && bounds.distance(centre()) <= slack
        && Stream.of(Vec3.RIGHT, Vec3.UP, Vec3.BACK)
            .allMatch(axis -> spread(axis, axis) >= -slack * slack);
  }

  private Vec3 mean() {
    return new Vec3(x, y, z).times(1 / weight);
  }

  /** Adds a triangle of a sheet, or the tetrahedron between any other and the origin. */
  private void add(float[] numbers, int a, int b, int c, boolean sheet) {
    double ax = numbers[a] - origin.x();
    double ay = numbers[a + 1] - origin.y();
    double az = numbers[a + 2] - origin.z();
    double bx = numbers[b] - origin.x();
    double by = numbers[b + 1] - origin.y();
    double bz = numbers[b + 2] - origin.z();
    double cx = numbers[c] - origin.x();
    double cy = numbers[c + 1] - origin.y();
    double cz = numbers[c + 2] - origin.z();
    double nx = (by - ay) * (cz - az) - (bz - az) * (cy - ay);
    double ny = (bz - az) * (cx - ax) - (bx - ax) * (cz - az);
    double nz = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
    double size =
        sheet ? Math.sqrt(nx * nx + ny * ny + nz * nz) / 2 : (ax * nx + ay * ny + az * nz) / 6;
    double sx = ax + bx + cx;
    double sy = ay + by + cy;
    double sz = az + bz + cz;
    weight += size;
    x += size * sx;
    y += size * sy;
    z += size * sz;
    xx += size * (ax * ax + bx * bx + cx * cx + sx * sx);
    yy += size * (ay * ay + by * by + cy * cy + sy * sy);
    zz += size * (az * az + bz * bz + cz * cz + sz * sz);
    xy += size * (ax * ay + bx * by + cx * cy + sx * sy);
    yz += size * (ay * az + by * bz + cy * cz + sy * sz);
    zx += size * (az * ax + bz * bx + cz * cx + sz * sx);
  }

  /**
   * Adds the sums over shapes that have some number of corners, which is all that their formulas
   * differ by.
   */
  private void add(Moments sums, double density, int corners) {
    double first = density / corners;
    double second = first / (corners + 1);
    weight += density * sums.weight;
    x += first * sums.x;
    y += first * sums.y;
    z += first * sums.z;
    xx += second * sums.xx;
    yy += second * sums.yy;
    zz += second * sums.zz;
    xy += second * sums.xy;
    yz += second * sums.yz;
    zx += second * sums.zx;
  }
}
