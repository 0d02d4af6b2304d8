package dev.deckle.shared.strings;

import java.util.BitSet;

/**
 * The source language with accents, in brackets and longer by two fifths, as in "[Þļååý]". Words
 * that stay plain are not in the table, and a lost bracket shows a widget that is too tight.
 */
public final class PseudoLanguage {
  /** The tag that Android and browsers use for it. */
  public static final String TAG = "en-XA";

  public static final String NAME = "Pseudo-language";

  static final Texts.Rewording REWORDING = (key, text) -> of(text);

  private static final String PLAIN = "ACDEGHIJKLNORSTUWYZacdeghijklnorstuwyz";
  private static final String ACCENTED = "ÅÇÐÉĜĤÎĴĶĻÑÖŘŠŢÛŴÝŽåçðéĝĥîĵķļñöřšţûŵýž";
  private static final String VOWELS = "aeiouyаеиоуыэюяαεηιουω";
  private static final double GROWTH = 0.4;

  private PseudoLanguage() {}

  public static boolean is(String tag) {
    return tag.equalsIgnoreCase(TAG);
  }

  /**
   * Placeholders are left as they are. Words grow by their vowels, so that lines still break where
   * they would.
   */
  public static String of(String text) {
    BitSet kept = new BitSet();
    Placeholder.in(text).forEach(gap -> kept.set(gap.start(), gap.end()));
    StringBuilder made = new StringBuilder("[");
    double owed = 0;
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (kept.get(i)) {
        made.append(letter);
        continue;
      }
      char accented = PLAIN.indexOf(letter) < 0 ? letter : ACCENTED.charAt(PLAIN.indexOf(letter));
      made.append(accented);
      owed += GROWTH;
      for (; owed >= 1 && VOWELS.indexOf(Character.toLowerCase(letter)) >= 0; owed--) {
        made.append(accented);
      }
    }
    return made.append("~".repeat((int) owed)).append(']').toString();
  }
}
