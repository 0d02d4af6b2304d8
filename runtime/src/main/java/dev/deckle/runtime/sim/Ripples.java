package dev.deckle.runtime.sim;

import dev.deckle.shared.math.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The newest rings on one entity's water. */
public final class Ripples {
  public static final int MOST = 12;

  /** One ring, which spreads from a point in the world. Its strength is from 0 to 1. */
  public record Ring(Vec3 at, long tick, double strength) {}

  private final Deque<Ring> rings = new ArrayDeque<>();

  public static Ripples on(Entity water) {
    return water.state(Ripples.class, Ripples::new);
  }

  public void add(Ring ring) {
    rings.add(ring);
    if (rings.size() > MOST) {
      rings.pop();
    }
  }

  public List<Ring> rings() {
    return List.copyOf(rings);
  }
}
