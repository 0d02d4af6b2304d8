package dev.deckle.shared.strings;

/**
 * What takes the place of a placeholder.
 *
 * @param number what it counts as for a plural, or NaN
 * @param decimals how many of that number's decimals the text shows
 */
public record Filling(String text, double number, int decimals) {
  public Filling(String text) {
    this(text, Double.NaN, 0);
  }

  public boolean isNumber() {
    return !Double.isNaN(number);
  }
}
