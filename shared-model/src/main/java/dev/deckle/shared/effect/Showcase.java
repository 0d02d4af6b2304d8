package dev.deckle.shared.effect;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * An effect as its editor plays it, with no object to give it off.
 *
 * @param carried whether it is taken round a figure of eight, so that its trail shows
 */
public record Showcase(ParticleEffect effect, boolean carried) {
  private static final double SECONDS_A_LAP = 3;
  private static final int GLIMPSES = 24;

  /** The share of particles at each side that may stray out of {@link #bounds}. */
  private static final double STRAYS = 0.03;

  public Pose poseAt(double time) {
    double angle = 2 * Math.PI * time / SECONDS_A_LAP;
    return carried
        ? Pose.ORIGIN.movedBy(
            new Vec3(1.6 * Math.sin(angle), 1 + 0.5 * Math.sin(2 * angle), 0.5 * Math.cos(angle)))
        : Pose.ORIGIN;
  }

  /** Around where it starts and nearly all that it gives off. */
  public Bounds bounds() {
    Bounds bounds = Bounds.EMPTY.with(poseAt(0).position());
    double length = Math.max(effect.length(), carried ? SECONDS_A_LAP : 0);
    Specks specks = new Specks();
    for (Spray layer : effect.layers()) {
      Swarm swarm = new Swarm(layer, 0);
      List<Vec3> places = new ArrayList<>();
      for (int glimpse = 0; glimpse <= GLIMPSES; glimpse++) {
        double time = layer.delay() + length * glimpse / GLIMPSES;
        swarm.advance(time, poseAt(time), Double.POSITIVE_INFINITY, 1);
        swarm.describe(specks);
        for (int speck = 0; speck < specks.count(); speck += 1 + specks.count() / 50) {
          places.add(specks.vector(speck, Specks.PLACE));
        }
      }
      if (!places.isEmpty()) {
        Vec3 margin = Vec3.ONE.times(layer.look().size() / 4);
        bounds =
            bounds
                .with(quantile(places, STRAYS).minus(margin))
                .with(quantile(places, 1 - STRAYS).plus(margin));
      }
    }
    return bounds;
  }

  private static Vec3 quantile(List<Vec3> places, double share) {
    IntToDoubleFunction along =
        axis ->
            places.stream()
                .mapToDouble(place -> place.axis(axis))
                .sorted()
                .toArray()[(int) (share * places.size())];
    return new Vec3(along.applyAsDouble(0), along.applyAsDouble(1), along.applyAsDouble(2));
  }
}
