package dev.deckle.studio.tool.stamp;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the places for a stamp's root.
 *
 * @param box round the stamp, from its root
 * @param plane the Z that the root keeps to; with none it stands on what is pointed at
 */
public record Stamping(
    Stamp stamp, Bounds box, Optional<Double> plane, Snapping snapping, Pieces pieces) {
  public static final int LONGEST_ROW = 200;

  /** A ray that meets a plane further from the origin than this is all but parallel to it. */
  private static final double FARTHEST = 50_000;

  /** Empty where the ray meets nothing to stamp on. */
  public Optional<Vec3> place(Ray ray) {
    return (plane.isPresent()
            ? meet(ray, Vec3.BACK.times(plane.get()))
                .map(point -> point.minus(box.centre()).withAxis(2, plane.get()))
            : standing(ray))
        .map(
            root ->
                snapping
                    .fit(boxAt(root), 0, otherAxis(), this::neighboursIn)
                    .minus(box.min())
                    .rounded(4));
  }

  /**
   * A straight row from a first place towards a ray, along whichever axis is nearer. It leaves out
   * where the same prefab is already.
   */
  public List<Vec3> row(Vec3 first, Vec3 grabbed, Ray to) {
    Vec3 way = meet(to, grabbed).map(point -> point.minus(grabbed)).orElse(Vec3.ZERO);
    int axis = Math.abs(way.x()) >= Math.abs(way.axis(otherAxis())) ? 0 : otherAxis();
    double step = snapping.step(box.size().axis(axis));
    Vec3 stride = Vec3.ZERO.withAxis(axis, Math.copySign(step, way.axis(axis)));
    int count = (int) Math.min(LONGEST_ROW, 1 + Math.round(Math.abs(way.axis(axis)) / step));
    Bounds last = boxAt(first.plus(stride.times(count - 1)));
    List<Bounds> twins =
        pieces.meeting(boxAt(first).with(last.min()).with(last.max())).stream()
            .filter(this::isCopy)
            .map(Pieces.Piece::box)
            .toList();
    return IntStream.range(0, count)
        .mapToObj(i -> first.plus(stride.times(i)).rounded(4))
        .filter(
            place ->
                twins.stream()
                    .noneMatch(twin -> twin.centre().distance(boxAt(place).centre()) < 0.01))
        .toList();
  }

  /** Where a ray meets the plane that a row through some point lies in. */
  public Optional<Vec3> meet(Ray ray, Vec3 through) {
    return ray.meet(new Plane(through, plane.isPresent() ? Vec3.BACK : Vec3.UP))
        .filter(point -> point.length() < FARTHEST);
  }

  public Bounds boxAt(Vec3 root) {
    return new Bounds(box.min().plus(root), box.max().plus(root));
  }

  /** Grass and the like are in nobody's way but their own. */
  private List<Bounds> neighboursIn(Bounds region) {
    return pieces.meeting(region).stream()
        .filter(
            piece -> isCopy(piece) || piece.parts().stream().anyMatch(part -> part.has(Body.class)))
        .map(Pieces.Piece::box)
        .toList();
  }

  private boolean isCopy(Pieces.Piece piece) {
    return piece.prefab().equals(Optional.of(Ref.to(stamp.prefab())));
  }

  private int otherAxis() {
    return plane.isPresent() ? 1 : 2;
  }

  /**
   * On the surface, or on the ground where there is none. Against the side of a piece, it stands
   * beside that.
   */
  private Optional<Vec3> standing(Ray ray) {
    return pieces
        .nearest(ray, any -> true)
        .map(this::footOn)
        .or(() -> meet(ray, Vec3.ZERO))
        .map(foot -> foot.minus(box.centre().withAxis(1, box.min().y())));
  }

  private Vec3 footOn(Pieces.Hit hit) {
    Bounds other = hit.piece().box();
    Vec3 point = hit.point();
    if (point.y() < other.max().y() - Snapping.TOUCH) {
      for (int axis : List.of(0, 2)) {
        double out = point.axis(axis) - other.centre().axis(axis);
        if (Math.abs(out) > other.size().axis(axis) / 2 - Snapping.TOUCH) {
          double storey = Math.max(0.05, box.size().y());
          return point
              .withAxis(axis, point.axis(axis) + Math.copySign(box.size().axis(axis) / 2, out))
              .withAxis(
                  1,
                  other.min().y()
                      + storey * Math.floor(Math.max(0, point.y() - other.min().y()) / storey));
        }
      }
    }
    return point;
  }
}
