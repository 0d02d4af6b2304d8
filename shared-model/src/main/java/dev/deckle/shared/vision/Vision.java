package dev.deckle.shared.vision;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Words;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A kind of colour blindness, and its correction. That measures how much redder than green a colour
 * is, and how much bluer than yellow, and adds for each something that this eye can see, so greys
 * stay as they are. The amounts were fitted to part the colours that it confuses, while changing
 * the picture little and confusing no more than before.
 */
public enum Vision {
  PROTANOPIA("no red", Cones.NO_RED, new Vec3(-0.6, -0.35, -0.05), new Vec3(-0.65, 0.25, 0.15)),
  PROTANOMALY("weak red", Cones.WEAK_RED, new Vec3(0.15, -0.45, 0.05), new Vec3(-0.4, 0.2, 0.05)),
  DEUTERANOPIA(
      "no green", Cones.NO_GREEN, new Vec3(-0.7, -0.25, -0.1), new Vec3(-0.25, 0.15, 0.15)),
  DEUTERANOMALY("weak green", Cones.WEAK_GREEN, new Vec3(0, -0.4, 0.25), new Vec3(-0.3, 0.2, 0.05)),
  TRITANOPIA("no blue", Cones.NO_BLUE, new Vec3(-0.05, -0.2, -0.85), new Vec3(-0.3, -0.4, 0)),
  TRITANOMALY(
      "weak blue", Cones.NO_BLUE.partly(), new Vec3(0.15, -0.05, -0.15), new Vec3(0.1, -0.5, 0.45)),
  ACHROMATOPSIA(
      "no colour", Cones.NO_COLOUR, new Vec3(-0.7, -0.25, -0.2), new Vec3(-0.3, 0.15, 0.2)),
  ACHROMATOMALY(
      "weak colour",
      Cones.NO_COLOUR.partly(),
      new Vec3(0.5, -0.1, 0.05),
      new Vec3(-0.25, -0.3, 0.45));

  private final String gist;

  @SuppressWarnings("ImmutableEnumChecker") // Records of numbers.
  private final Cones cones;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Mixing correction;

  Vision(String gist, Cones cones, Vec3 forRed, Vec3 forBlue) {
    this.gist = gist;
    this.cones = cones;
    IntFunction<Vec3> row =
        channel ->
            Vec3.ZERO
                .withAxis(channel, 1)
                .plus(new Vec3(1, -1, 0).times(forRed.axis(channel)))
                .plus(new Vec3(-0.5, -0.5, 1).times(forBlue.axis(channel)));
    correction = new Mixing(row.apply(0), row.apply(1), row.apply(2));
  }

  /** The kind with a key, as the player's settings keep it. */
  public static Optional<Vision> withKey(String key) {
    return key.isEmpty()
        ? Optional.empty()
        : Stream.of(values()).filter(kind -> Words.key(kind).equals(key)).findFirst();
  }

  /** For example: Protanopia (no red). */
  public String inWords() {
    return Words.label(this) + " (" + gist + ")";
  }

  public Colour sees(Colour colour) {
    return Colour.ofLinear(cones.see(colour.linear()));
  }

  Cones cones() {
    return cones;
  }

  Mixing correction() {
    return correction;
  }
}
