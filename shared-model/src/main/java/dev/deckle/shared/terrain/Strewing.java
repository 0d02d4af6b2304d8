package dev.deckle.shared.terrain;

import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * Settles what stands on a chunk. Each row of the scatter has chance of its own, so changing one
 * moves nothing of the others.
 */
final class Strewing {
  /** How many places are tried for each instance. */
  private static final int TRIES = 8;

  /** Each size needs shapes of its own, so there are only this many. */
  private static final int SIZES = 3;

  private Strewing() {}

  static List<Planting> over(Land land, long index) {
    Terrain terrain = land.terrain();
    List<Planting> plantings = new ArrayList<>();
    for (int i = 0; i < terrain.landmarks().size(); i++) {
      Landmark landmark = terrain.landmarks().get(i);
      if (landmark.prefab() != null && terrain.chunking().indexAt(landmark.distance()) == index) {
        Vec3 ground = land.facetAt(new Vec3(landmark.across(), 0, -landmark.distance())).point();
        plantings.add(
            new Planting(
                new Id(Planting.LANDMARK_ID + i),
                landmark.prefab(),
                new Placement(
                    ground.plus(Vec3.UP.times(landmark.lift())),
                    Vec3.UP.times(landmark.turn()),
                    Vec3.ONE),
                Planting.LANDMARK));
      }
    }
    Map<Id, Integer> uses = new HashMap<>();
    for (int each = 0; each < terrain.scatter().size(); each++) {
      int row = each;
      Scatter scatter = terrain.scatter().get(row);
      Ref<Prefab> prefab = scatter.prefab();
      if (prefab != null) {
        Random chance =
            new Random(
                Perlin.hash(
                        terrain.seed(),
                        index,
                        31L * prefab.id().text().hashCode()
                            + uses.merge(prefab.id(), 1, Integer::sum))
                    >>> 16);
        int count =
            (int) (scatter.density() * terrain.chunking().depth() / 100 + chance.nextDouble());
        for (int i = 0; i < count; i++) {
          groundFor(scatter, land, index, chance)
              .ifPresent(
                  ground ->
                      plantings.add(
                          new Planting(
                              new Id(Planting.STREWN_ID + index + "x" + plantings.size()),
                              prefab,
                              placed(scatter, ground, chance),
                              row)));
        }
      }
    }
    return List.copyOf(plantings);
  }

  private static Optional<Plane> groundFor(Scatter scatter, Land land, long index, Random chance) {
    Chunking chunking = land.terrain().chunking();
    for (int i = 0; i < TRIES; i++) {
      double across = (chance.nextDouble() - 0.5) * scatter.spread() * chunking.width();
      double distance = (index + chance.nextDouble()) * chunking.depth();
      Plane ground = land.facetAt(new Vec3(across, 0, -distance));
      if (scatter.suits(
              distance, ground.point().y(), Math.toDegrees(StrictMath.acos(ground.normal().y())))
          && land.terrain().landmarks().stream()
              .allMatch(each -> each.distanceTo(across, distance) >= each.clearing())) {
        return Optional.of(ground);
      }
    }
    return Optional.empty();
  }

  private static Placement placed(Scatter scatter, Plane ground, Random chance) {
    double lift = scatter.lift() + scatter.extraLift() * chance.nextDouble();
    double size = 1 + scatter.sizeVariety() * (2.0 * chance.nextInt(SIZES) / (SIZES - 1) - 1);
    double turn = 360 * chance.nextDouble();
    Vec3 axis = Vec3.UP.cross(ground.normal());
    Quat lean =
        scatter.leans()
            ? Quat.around(axis.unit(), Math.toDegrees(StrictMath.asin(axis.length())))
            : Quat.NONE;
    return new Placement(
        ground.point().plus(Vec3.UP.times(lift)),
        lean.times(Quat.around(Vec3.UP, scatter.turned() ? turn : 0)).degrees(),
        Vec3.ONE.times(size));
  }
}
