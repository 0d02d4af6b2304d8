package dev.deckle.shared.vision;

/**
 * All that is done last to a picture: a player's correction, and then the eye that a designer looks
 * through.
 */
public record Sight(Mixing correction, Cones eye) {
  public static final Sight PLAIN = new Sight(Mixing.NONE, Cones.ALL);

  public Sight correctedFor(Vision kind, double strength) {
    return new Sight(kind.correction().at(strength), eye);
  }

  public Sight seenWith(Vision kind) {
    return new Sight(correction, kind.cones());
  }
}
