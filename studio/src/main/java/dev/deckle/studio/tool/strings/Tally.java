package dev.deckle.studio.tool.strings;

/** Some strings, and the words of their source texts, which is what translators are paid by. */
public record Tally(int strings, int words) {
  public static final Tally NONE = new Tally(0, 0);

  public Tally plus(Tally other) {
    return new Tally(strings + other.strings, words + other.words);
  }

  /** Chinese and Japanese have no spaces, and are counted by the character. */
  static int wordsIn(String text) {
    int words = 0;
    boolean inWord = false;
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (WordDiff.standsAlone(letter)) {
        words++;
        inWord = false;
      } else if (Character.isWhitespace(letter)) {
        inWord = false;
      } else if (!inWord && Character.isLetterOrDigit(letter)) {
        words++;
        inWord = true;
      }
    }
    return words;
  }
}
