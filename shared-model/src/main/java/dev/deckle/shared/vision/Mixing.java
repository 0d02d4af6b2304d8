package dev.deckle.shared.vision;

import dev.deckle.shared.math.Vec3;

/** A matrix that makes one colour from another in linear light. Each field is a row. */
public record Mixing(Vec3 red, Vec3 green, Vec3 blue) {
  public static final Mixing NONE = new Mixing(Vec3.RIGHT, Vec3.UP, Vec3.BACK);

  static Mixing of(double... rows) {
    return new Mixing(
        new Vec3(rows[0], rows[1], rows[2]),
        new Vec3(rows[3], rows[4], rows[5]),
        new Vec3(rows[6], rows[7], rows[8]));
  }

  Vec3 apply(Vec3 light) {
    return new Vec3(red.dot(light), green.dot(light), blue.dot(light));
  }

  /** From nothing at 0 to the whole of it at 1. */
  Mixing at(double share) {
    return new Mixing(
        NONE.red.towards(red, share),
        NONE.green.towards(green, share),
        NONE.blue.towards(blue, share));
  }
}
