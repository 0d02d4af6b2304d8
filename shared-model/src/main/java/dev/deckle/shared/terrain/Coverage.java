package dev.deckle.shared.terrain;

import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Estimates what a terrain's scatter comes to, without making its chunks. */
public record Coverage(Land land) {
  private static final int TRIED = 4000;

  /** In metres. Further land is much like this. */
  private static final double LOOKED_AT = 20_000;

  /** Whether any ground was found that a row could stand on. */
  public boolean hasGroundFor(Scatter row) {
    double length = row.ends() ? Math.min(LOOKED_AT, row.until() - row.from()) : LOOKED_AT;
    double width = row.spread() * land.terrain().chunking().width();
    // Two steps with no common measure spread the points evenly.
    return IntStream.range(0, TRIED)
        .anyMatch(
            i -> {
              double distance = row.from() + length * ((0.5 + i * 0.5698402910) % 1);
              Plane ground =
                  land.facetAt(
                      new Vec3(width * ((0.5 + i * 0.7548776662) % 1 - 0.5), 0, -distance));
              return row.suits(
                  distance,
                  ground.point().y(),
                  Math.toDegrees(StrictMath.acos(ground.normal().y())));
            });
  }

  /** The most objects that the scatter asks for on the chunks that exist at one time. */
  public long mostAtATime(ToIntFunction<Scatter> objectsInEach) {
    Terrain terrain = land.terrain();
    double length = terrain.chunking().count() * terrain.chunking().depth();
    // The fullest stretch begins where a row does, or ends where one does.
    return Math.round(
        terrain.scatter().stream()
            .flatMapToDouble(row -> DoubleStream.of(row.from(), row.until() - length))
            .map(
                start ->
                    terrain.scatter().stream()
                        .mapToDouble(
                            row ->
                                objectsInEach.applyAsInt(row)
                                    * row.density()
                                    / 100
                                    * lengthOf(row, start, start + length))
                        .sum())
            .max()
            .orElse(0));
  }

  private static double lengthOf(Scatter row, double start, double end) {
    return Math.max(
        0, (row.ends() ? Math.min(end, row.until()) : end) - Math.max(start, row.from()));
  }
}
