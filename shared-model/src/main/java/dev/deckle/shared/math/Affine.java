package dev.deckle.shared.math;

/** Any mix of moving, turning, scaling and mirroring: where the three axes and the origin go. */
public record Affine(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
  public static final Affine NONE = new Affine(Vec3.RIGHT, Vec3.UP, Vec3.BACK, Vec3.ZERO);

  public static Affine of(Pose pose, Vec3 scale) {
    Quat rotation = pose.rotation();
    return new Affine(
        rotation.turn(Vec3.RIGHT).times(scale.x()),
        rotation.turn(Vec3.UP).times(scale.y()),
        rotation.turn(Vec3.BACK).times(scale.z()),
        pose.position());
  }

  public static Affine scaling(Vec3 scale) {
    return of(Pose.ORIGIN, scale);
  }

  /** Applies {@code first}, and then this. */
  public Affine times(Affine first) {
    return new Affine(
        direction(first.x), direction(first.y), direction(first.z), point(first.origin));
  }

  public Vec3 point(Vec3 local) {
    return origin.plus(direction(local));
  }

  public Vec3 direction(Vec3 local) {
    return x.times(local.x()).plus(y.times(local.y())).plus(z.times(local.z()));
  }

  /** Keeps a unit normal at right angles to its surface, and on the outside of it. */
  public Vec3 normal(Vec3 local) {
    Vec3 turned =
        y.cross(z)
            .times(local.x())
            .plus(z.cross(x).times(local.y()))
            .plus(x.cross(y).times(local.z()))
            .unit();
    return mirrors() ? turned.negated() : turned;
  }

  public boolean mirrors() {
    return determinant() < 0;
  }

  /** Not finite where a scale is zero. */
  public Affine inverse() {
    double factor = 1 / determinant();
    Vec3 a = y.cross(z).times(factor);
    Vec3 b = z.cross(x).times(factor);
    Vec3 c = x.cross(y).times(factor);
    return new Affine(
        new Vec3(a.x(), b.x(), c.x()),
        new Vec3(a.y(), b.y(), c.y()),
        new Vec3(a.z(), b.z(), c.z()),
        new Vec3(a.dot(origin), b.dot(origin), c.dot(origin)).negated());
  }

  private double determinant() {
    return x.dot(y.cross(z));
  }
}
