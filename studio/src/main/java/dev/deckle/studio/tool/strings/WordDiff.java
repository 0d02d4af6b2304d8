package dev.deckle.studio.tool.strings;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What has changed between two texts, word by word. */
public final class WordDiff {
  /** Past this many pairs of words, the changed middle is shown as replaced whole. */
  private static final long MOST_PAIRS = 1_000_000;

  private WordDiff() {}

  /** Leaving out the added pieces gives {@code before}, and the removed ones, {@code after}. */
  public static List<Piece> of(String before, String after) {
    List<String> old = words(before);
    List<String> now = words(after);
    if ((long) old.size() * now.size() > MOST_PAIRS) {
      return List.of(new Piece(before, Piece.Kind.REMOVED), new Piece(after, Piece.Kind.ADDED));
    }
    int[][] common = commonLengths(old, now);
    List<Piece> pieces = new ArrayList<>();
    StringBuilder removed = new StringBuilder();
    StringBuilder added = new StringBuilder();
    int i = 0;
    int j = 0;
    while (i < old.size() || j < now.size()) {
      if (i < old.size() && j < now.size() && old.get(i).equals(now.get(j))) {
        boolean changing = removed.length() + added.length() > 0;
        boolean goesOn =
            i + 1 < old.size() && j + 1 < now.size() && !old.get(i + 1).equals(now.get(j + 1));
        if (changing && goesOn && old.get(i).equals(" ")) {
          // A phrase that was reworded reads better whole than word by word.
          removed.append(' ');
          added.append(' ');
        } else {
          flush(pieces, removed, added);
          Piece.add(pieces, old.get(i), Piece.Kind.PLAIN);
        }
        i++;
        j++;
      } else if (j == now.size() || (i < old.size() && common[i + 1][j] >= common[i][j + 1])) {
        removed.append(old.get(i++));
      } else {
        added.append(now.get(j++));
      }
    }
    flush(pieces, removed, added);
    return pieces;
  }

  /**
   * The share of two texts that is the same words in the same order, from 0 to 1, whatever their
   * case.
   */
  public static double likeness(String one, String other) {
    List<String> these =
        words(one.toLowerCase(Locale.ROOT)).stream().filter(word -> !word.isBlank()).toList();
    List<String> those =
        words(other.toLowerCase(Locale.ROOT)).stream().filter(word -> !word.isBlank()).toList();
    int letters = Stream.concat(these.stream(), those.stream()).mapToInt(String::length).sum();
    return letters == 0 || (long) these.size() * those.size() > MOST_PAIRS
        ? 0
        : 2.0 * commonLengths(these, those)[0][0] / letters;
  }

  /** Chinese characters and kana, which are written with no spaces between words. */
  static boolean standsAlone(char letter) {
    return letter >= '\u3040' && (letter <= '\u30ff' || Character.isIdeographic(letter));
  }

  static boolean isOfWord(char letter) {
    int type = Character.getType(letter);
    return !standsAlone(letter)
        && (Character.isLetterOrDigit(letter)
            || Character.isSurrogate(letter)
            || type == Character.NON_SPACING_MARK
            || type == Character.COMBINING_SPACING_MARK);
  }

  private static void flush(List<Piece> pieces, StringBuilder removed, StringBuilder added) {
    Piece.add(pieces, removed.toString(), Piece.Kind.REMOVED);
    Piece.add(pieces, added.toString(), Piece.Kind.ADDED);
    removed.setLength(0);
    added.setLength(0);
  }

  /** For each two ends of the lists, the most letters that their words have in common. */
  private static int[][] commonLengths(List<String> old, List<String> now) {
    int[][] common = new int[old.size() + 1][now.size() + 1];
    for (int i = old.size() - 1; i >= 0; i--) {
      for (int j = now.size() - 1; j >= 0; j--) {
        common[i][j] =
            old.get(i).equals(now.get(j))
                ? common[i + 1][j + 1] + old.get(i).length()
                : Math.max(common[i + 1][j], common[i][j + 1]);
      }
    }
    return common;
  }

  /** Every character that is no part of a word is one by itself. */
  private static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    int from = 0;
    for (int at = 1; at <= text.length(); at++) {
      if (at == text.length() || !isOfWord(text.charAt(at)) || !isOfWord(text.charAt(at - 1))) {
        words.add(text.substring(from, at));
        from = at;
      }
    }
    return words;
  }
}
