package dev.deckle.shared.effect;

import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.stream.IntStream;

/** A layer to start from. */
public enum SprayPreset {
  @Doc("A fountain of hot streaks.")
  SPARKS,
  @Doc("Glowing flames.")
  FIRE,
  @Doc("A slow, spreading column.")
  SMOKE,
  @Doc("One puff along the ground.")
  DUST,
  @Doc("One burst of coloured paper.")
  CONFETTI,
  @Doc("One burst, every way.")
  STARS,
  @Doc("A handful that flutters down.")
  LEAVES,
  @Doc("Lights that wander and blink.")
  FIREFLIES,
  @Doc("Streaks that fall from a sheet.")
  RAIN,
  @Doc("A band behind whatever moves.")
  RIBBON_TRAIL;

  /** A new layer, with an id of its own. */
  public Spray make() {
    return switch (this) {
      case SPARKS ->
          layer(
              true,
              round(Emission.Source.CONE, 0.05, 5, 35, 90, 0),
              new Travel(1.1, 0.5, 7, 0.6, 0, false),
              look(Sprite.Form.STREAKS, Sprite.Cutout.DISC, Sprite.Shading.BRIGHT, 0.04, 0, 0),
              life(Ageing.through(0, 1, 1, 0.4), fading(), 0xfff6c8, 0xffb02e, 0xe0400f));
      case FIRE ->
          layer(
              true,
              round(Emission.Source.CONE, 0.18, 0.7, 8, 60, 0),
              new Travel(0.9, 0.4, -1.8, 0.5, 0.12, false),
              look(Sprite.Form.PARTICLES, Sprite.Cutout.SOFT, Sprite.Shading.GLOWING, 0.6, 0, 0),
              life(
                  Ageing.through(0, 0.7, 0.25, 1, 1, 0.2),
                  passing(0.7),
                  0xffc95c,
                  0xff5e14,
                  0x8c1608));
      case SMOKE ->
          layer(
              true,
              round(Emission.Source.CONE, 0.1, 0.8, 10, 7, 0),
              new Travel(4.5, 0.3, -0.15, 0.3, 0.35, false),
              look(Sprite.Form.PARTICLES, Sprite.Cutout.SOFT, Sprite.Shading.LIT, 1.6, 0, 0),
              life(Ageing.through(0, 0.25, 1, 1), passing(0.5), 0xb9bcc2, 0xeef0f3));
      case DUST ->
          layer(
              false,
              round(Emission.Source.RING, 0.2, 3, 20, 0, 24),
              new Travel(0.9, 0.5, -0.6, 4, 0, false),
              look(Sprite.Form.PARTICLES, Sprite.Cutout.SOFT, Sprite.Shading.LIT, 0.7, 0, 0),
              life(Ageing.through(0, 0.4, 1, 1), passing(0.7), 0xe3d2b0));
      case CONFETTI ->
          layer(
              false,
              round(Emission.Source.CONE, 0.1, 11, 40, 0, 160),
              new Travel(4, 0.5, 3.5, 2.4, 0.35, false),
              look(
                  Sprite.Form.PARTICLES, Sprite.Cutout.SQUARE, Sprite.Shading.BRIGHT, 0.13, 540, 1),
              life(Ageing.through(0, 1, 1, 1), fading(), 0xff4f5e));
      case STARS ->
          layer(
              false,
              round(Emission.Source.SPHERE, 0.15, 5, 0, 0, 24),
              new Travel(1.2, 0.4, 1, 3.5, 0, false),
              look(Sprite.Form.PARTICLES, Sprite.Cutout.STAR, Sprite.Shading.BRIGHT, 0.35, 240, 0),
              life(Ageing.through(0, 0.2, 0.2, 1, 1, 0), fading(), 0xfff3b0, 0xffc02e));
      case LEAVES ->
          layer(
              false,
              round(Emission.Source.SPHERE, 0.9, 1.6, 60, 0, 45),
              new Travel(3.2, 0.4, 2.2, 2.2, 0.5, false),
              look(Sprite.Form.PARTICLES, Sprite.Cutout.LEAF, Sprite.Shading.LIT, 0.24, 260, 0.14),
              life(Ageing.through(0, 1, 1, 1), fading(), 0x8cc152));
      case FIREFLIES ->
          layer(
              true,
              new Emission(
                  Emission.Source.BOX, 0.1, new Vec3(4, 1.5, 4), 0.15, 180, 8, 0, List.of()),
              new Travel(5, 0.4, 0, 0, 0.6, false),
              look(
                  Sprite.Form.PARTICLES, Sprite.Cutout.SOFT, Sprite.Shading.GLOWING, 0.16, 0, 0.05),
              life(
                  Ageing.through(0, 1, 1, 1),
                  Ageing.through(0, 0, 0.2, 1, 0.5, 0.3, 0.75, 1, 1, 0),
                  0xe4ff7a));
      case RAIN ->
          layer(
              true,
              new Emission(Emission.Source.BOX, 0.1, new Vec3(6, 0, 6), -9, 1, 400, 0, List.of()),
              new Travel(0.8, 0.2, 0, 0, 0, false),
              look(Sprite.Form.STREAKS, Sprite.Cutout.DISC, Sprite.Shading.LIT, 0.015, 0, 0),
              life(Ageing.through(0, 1, 1, 1), passing(0.6), 0xcfe3ff));
      case RIBBON_TRAIL ->
          layer(
              true,
              new Emission(),
              new Travel(0.7, 0, 0, 0, 0, false),
              look(Sprite.Form.RIBBON, Sprite.Cutout.SOFT, Sprite.Shading.BRIGHT, 0.25, 0, 0),
              life(Ageing.through(0, 1, 1, 0), Ageing.through(0, 0.9, 1, 0), 0xd8fbff, 0x3aa0ff));
    };
  }

  private Spray layer(boolean loops, Emission emission, Travel motion, Sprite look, Ageing life) {
    return new Spray(Id.random(), Words.label(this), 0, 1, loops, emission, motion, look, life);
  }

  private static Emission round(
      Emission.Source shape, double radius, double speed, double spread, double rate, int burst) {
    return new Emission(
        shape,
        radius,
        Vec3.ONE,
        speed,
        spread,
        rate,
        0,
        burst == 0 ? List.of() : List.of(new Burst(burst, 0)));
  }

  private static Sprite look(
      Sprite.Form form,
      Sprite.Cutout outline,
      Sprite.Shading shading,
      double size,
      double spin,
      double hues) {
    return new Sprite(form, null, outline, shading, size, spin, hues);
  }

  private static List<Key> fading() {
    return Ageing.through(0, 1, 0.7, 1, 1, 0);
  }

  private static List<Key> passing(double most) {
    return Ageing.through(0, 0, 0.15, most, 1, 0);
  }

  /** The colours are spread evenly. */
  private static Ageing life(List<Key> size, List<Key> opacity, int... colours) {
    return new Ageing(
        size,
        opacity,
        IntStream.range(0, colours.length)
            .mapToObj(
                i ->
                    new ColourStop(
                        (double) i / Math.max(1, colours.length - 1), new Colour(colours[i])))
            .toList());
  }
}
