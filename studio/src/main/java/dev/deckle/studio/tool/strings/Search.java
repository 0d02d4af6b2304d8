package dev.deckle.studio.tool.strings;

/** Some text to look for, exactly as it was typed: no character in it is special. */
public record Search(String text, boolean matchCase, boolean wholeWords) {
  public static final Search NONE = new Search("");

  public Search(String text) {
    this(text, false, false);
  }

  public boolean isIn(String searched) {
    return indexIn(searched, 0) >= 0;
  }

  /** -1 where it is not there, and an empty search is nowhere. */
  public int indexIn(String searched, int from) {
    if (text.isEmpty()) {
      return -1;
    }
    // Folding the case of every letter would take most of a search's time.
    char first = text.charAt(0);
    char lower = Character.toLowerCase(Character.toUpperCase(first));
    char upper = Character.toUpperCase(first);
    for (int at = from; at + text.length() <= searched.length(); at++) {
      char letter = searched.charAt(at);
      if ((letter == first || letter == lower || letter == upper)
          && searched.regionMatches(!matchCase, at, text, 0, text.length())
          && !(wholeWords
              && (isLetter(searched, at - 1) || isLetter(searched, at + text.length())))) {
        return at;
      }
    }
    return -1;
  }

  private static boolean isLetter(String text, int at) {
    return at >= 0 && at < text.length() && WordDiff.isOfWord(text.charAt(at));
  }
}
