package dev.deckle.shared.text;

/** Gives the files of fonts, which are kept outside the project value. */
@FunctionalInterface
public interface Typefaces {
  /**
   * The same object for as long as the font's file is the same.
   *
   * @throws Refusal where the file is missing or damaged
   */
  FontFile fontOf(Typeface typeface);
}
