package dev.deckle.shared.screen;

import dev.deckle.shared.math.Colour;

/** One thing drawn over the world. Later layers cover earlier ones. */
public sealed interface Layer {
  /** A colour over the whole picture. */
  record Tint(Colour colour, double opacity) implements Layer {}

  /**
   * Centred text.
   *
   * @param height of its middle, as a share of the picture's height from the bottom
   * @param size of its letters, as a share of the picture's height
   */
  record Caption(String text, double height, double size, Colour colour, double opacity)
      implements Layer {}
}
