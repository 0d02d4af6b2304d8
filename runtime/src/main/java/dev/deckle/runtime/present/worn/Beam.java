package dev.deckle.runtime.present.worn;

import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Ray;
import org.jspecify.annotations.Nullable;

/** The ray from a hand that points at a menu, a sign or a side-on level. */
public final class Beam {
  private static final Colour LIGHT = new Colour(0xbff3ff);
  private static final Colour RIM = new Colour(0x10202c);

  /** In metres: how much of it the hand hides, and how long it is while it meets nothing. */
  private static final double IN_HAND = 0.1;

  private static final double STUB = 0.6;

  /** The spot's radius for each metre. */
  private static final double SPOT = 0.009;

  private final Strands rim;
  private final Strands light;

  public Beam(DrawnSpace space, Materials materials) {
    rim = new Strands(space, materials, false);
    light = new Strands(space, materials, false);
  }

  /**
   * {@code met} is how far along the ray it meets something, or null. Its spot has a rim, to show
   * on any colour.
   */
  public void show(@Nullable Ray ray, @Nullable Double met) {
    rim.begin();
    light.begin();
    if (ray != null && met == null) {
      light.line(ray.at(IN_HAND), 0.003, ray.at(STUB), 0);
    } else if (ray != null && met != null) {
      light.line(ray.at(Math.min(IN_HAND, met)), 0.002, ray.at(met), Math.max(0.002, 0.004 * met));
      rim.ring(ray.at(met), ray.direction(), SPOT * met, 1.2 * SPOT * met);
      light.ring(ray.at(met), ray.direction(), SPOT * met, 0.5 * SPOT * met);
    }
    rim.end(RIM);
    light.end(LIGHT);
  }
}
