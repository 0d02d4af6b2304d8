package dev.deckle.runtime.sim;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;

/** Where in the world a piece has vanished, and when. The size is in metres. */
public record Puff(Vec3 at, double size, Colour colour, long tick) {
  /** How long one lasts. */
  public static final int TICKS = 36;
}
