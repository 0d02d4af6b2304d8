package dev.deckle.shared.terrain;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Descriptor;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The ground of a terrain. Its own space has the origin in the middle at sea level, and distance
 * runs along -Z. The ground is a grid of triangles, numbered from distance zero, so two chunks that
 * share a point work it out from the same numbers. Any thread may ask.
 */
public final class Land {
  /** The furthest distance that a designer can name, in metres. The land itself goes on. */
  public static final double FURTHEST = 1e9;

  private static final int HALVINGS = 20;

  private final Terrain terrain;
  private final List<Key> maskKeys;
  private final int columns;
  private final double cellWidth;
  private final double cellDepth;

  /** By column, with one more beyond each edge. */
  private final double[] mask;

  private final long[] octaveSeeds;
  private final List<Landmark> levelled;
  private final double[] levels;

  Land(Terrain terrain, List<Key> maskKeys) {
    this.terrain = terrain;
    this.maskKeys = maskKeys;
    Chunking chunking = terrain.chunking();
    columns = chunking.columns();
    cellWidth = chunking.width() / columns;
    cellDepth = chunking.depth() / chunking.rows();
    Curve curve = new Curve(terrain.id(), "", maskKeys);
    mask =
        IntStream.rangeClosed(-1, columns + 1)
            .mapToDouble(
                column ->
                    Math.max(
                        0,
                        curve.valueAt(
                            Numbers.clamp(
                                (double) column / columns, 0, Math.min(1, curve.duration())))))
            .toArray();
    octaveSeeds =
        LongStream.range(0, terrain.relief().octaves())
            .map(octave -> Perlin.hash(terrain.seed(), octave + 1, 1))
            .toArray();
    levelled =
        terrain.landmarks().stream()
            .filter(each -> each.levelled() && each.clearing() > 0)
            .toList();
    levels =
        levelled.stream()
            .mapToDouble(
                each ->
                    natural(
                        (int)
                            Numbers.clamp(
                                Math.rint(each.across() / cellWidth + columns / 2.0), 0, columns),
                        each.distance()))
            .toArray();
  }

  public Terrain terrain() {
    return terrain;
  }

  /** Whether another has the same ground, with the same things on it. */
  public boolean matches(Land other) {
    return maskKeys.equals(other.maskKeys)
        && terrain.equals(
            Descriptor.with(
                Descriptor.with(other.terrain, "bands", terrain.bands()), "name", terrain.name()));
  }

  /** Whether there is ground over or under a point. */
  public boolean covers(Vec3 point) {
    return Math.abs(point.x()) <= terrain.chunking().width() / 2;
  }

  /**
   * Of the very triangle that is drawn and collides there. Beyond an edge, it is as at the edge.
   */
  public double heightAt(Vec3 point) {
    return facetAt(point).point().y();
  }

  /** The plane of that triangle, through the ground's point over or under this one. */
  public Plane facetAt(Vec3 point) {
    double across = Numbers.clamp(point.x() / cellWidth + columns / 2.0, 0, columns);
    int column = Math.min((int) across, columns - 1);
    long far = (long) Math.ceil(-point.z() / cellDepth);
    double u = across - column;
    double v = far + point.z() / cellDepth;
    double farRight = corner(column + 1, far);
    double nearLeft = corner(column, far - 1);
    boolean first = u + v <= 1;
    double third = first ? corner(column, far) : corner(column + 1, far - 1);
    double rightwards = first ? farRight - third : third - nearLeft;
    double backwards = first ? nearLeft - third : third - farRight;
    double height =
        first
            ? third + u * rightwards + v * backwards
            : third + (u - 1) * rightwards + (v - 1) * backwards;
    return new Plane(
        point.withAxis(1, height), new Vec3(-rightwards / cellWidth, 1, -backwards / cellDepth));
  }

  /**
   * The share of a straight way that a point goes before it is less than some metres over the
   * ground. However long the way, no ridge is jumped.
   */
  public OptionalDouble firstTouch(Vec3 from, Vec3 to, double clearance) {
    DoublePredicate touches =
        share -> {
          Vec3 point = from.towards(to, share);
          return covers(point) && point.y() - clearance < heightAt(point);
        };
    int steps =
        (int)
            Math.ceil(
                2 * to.minus(from).horizontal().length() / Math.min(cellWidth, cellDepth) + 1e-9);
    for (int step = 1; step <= steps; step++) {
      if (touches.test((double) step / steps)) {
        double free = (step - 1.0) / steps;
        double gap = 1.0 / steps;
        for (int i = 0; i < HALVINGS; i++) {
          gap /= 2;
          free += touches.test(free + gap) ? 0 : gap;
        }
        return OptionalDouble.of(free);
      }
    }
    return OptionalDouble.empty();
  }

  /** The chunk that begins so many chunks down the land. */
  public LandChunk chunk(long index) {
    int rows = terrain.chunking().rows();
    int stride = columns + 3;
    float[] bordered = new float[stride * (rows + 3)];
    for (int row = -1; row <= rows + 1; row++) {
      for (int column = -1; column <= columns + 1; column++) {
        bordered[(row + 1) * stride + column + 1] = corner(column, (index + 1) * rows - row);
      }
    }
    float[] heights = new float[(columns + 1) * (rows + 1)];
    float[] normals = new float[3 * heights.length];
    for (int i = 0; i < heights.length; i++) {
      int at = (i / (columns + 1) + 1) * stride + i % (columns + 1) + 1;
      double x = (bordered[at - 1] - bordered[at + 1]) / (2 * cellWidth);
      double z = (bordered[at - stride] - bordered[at + stride]) / (2 * cellDepth);
      double length = Math.sqrt(x * x + 1 + z * z);
      heights[i] = bordered[at];
      normals[3 * i] = (float) (x / length);
      normals[3 * i + 1] = (float) (1 / length);
      normals[3 * i + 2] = (float) (z / length);
    }
    return new LandChunk(index, terrain.chunking(), heights, normals, Strewing.over(this, index));
  }

  /**
   * The height of a point of the grid, which is so many cells from the left edge and from distance
   * zero.
   */
  private float corner(int column, long row) {
    double height = natural(column, row * cellDepth);
    for (int i = 0; i < levels.length; i++) {
      double out =
          levelled.get(i).distanceTo((column - columns / 2.0) * cellWidth, row * cellDepth)
              / levelled.get(i).clearing();
      double keep = Numbers.clamp(out - 1, 0, 1);
      height = keep == 1 ? height : levels[i] + (height - levels[i]) * keep * keep * (3 - 2 * keep);
    }
    return (float) height;
  }

  private double natural(int column, double distance) {
    Relief relief = terrain.relief();
    double x = (column - columns / 2.0) * cellWidth / relief.hillSize();
    double y = distance / relief.hillSize();
    double sum = 0;
    double total = 0;
    double strength = 1;
    for (long seed : octaveSeeds) {
      // Each octave is shifted, or they would all be zero at the same points.
      x += 0.37;
      y += 0.71;
      sum += strength * Perlin.at(seed, x, y);
      total += strength;
      strength *= relief.roughness();
      x *= relief.fineness();
      y *= relief.fineness();
    }
    return relief.height() * Math.max(0, 1 + relief.hilliness() * sum / total) * mask[column + 1]
        - terrain.seaLevel();
  }
}
