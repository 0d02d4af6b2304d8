package dev.deckle.studio.tool.strings;

import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Placeholder;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.Plurals;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A stretch of text that is shown in one way. */
public record Piece(String text, Kind kind) {
  /** A {@code SPACE} is a sign that stands for something invisible. */
  public enum Kind {
    PLAIN,
    QUIET,
    PLACEHOLDER,
    SPACE,
    FOUND,
    REMOVED,
    ADDED
  }

  /**
   * Marks a text's placeholders, what a search finds in it, and the spaces that the eye would miss.
   */
  public static List<Piece> marking(String text, Search search) {
    Kind[] kinds = new Kind[text.length()];
    Arrays.fill(kinds, Kind.PLAIN);
    Placeholder.in(text)
        .forEach(gap -> Arrays.fill(kinds, gap.start(), gap.end(), Kind.PLACEHOLDER));
    for (int at = search.indexIn(text, 0); at >= 0; at = search.indexIn(text, at + 1)) {
      Arrays.fill(kinds, at, at + search.text().length(), Kind.FOUND);
    }
    List<Piece> pieces = new ArrayList<>();
    int from = 0;
    for (int at = 0; at < text.length(); at++) {
      String sign = sign(text, at);
      if (!sign.isEmpty() || kinds[at] != kinds[from]) {
        add(pieces, text.substring(from, at), kinds[from]);
        add(pieces, sign, text.charAt(at) == '\n' ? Kind.QUIET : Kind.SPACE);
        from = sign.isEmpty() ? at : at + 1;
      }
    }
    if (from < text.length()) {
      add(pieces, text.substring(from), kinds[from]);
    }
    return pieces;
  }

  /** A plural has a line for each of its forms, after that form's example numbers. */
  public static List<Piece> marking(
      StringKey key, String tag, Translation translation, Search search) {
    if (!key.plural()) {
      return marking(translation.shown(Plural.OTHER), search);
    }
    List<Piece> pieces = new ArrayList<>();
    Plurals plurals = Plurals.of(tag);
    for (Plural form : plurals.forms()) {
      String text = translation.text(form);
      if (!text.isEmpty() || plurals.needed().contains(form)) {
        add(
            pieces,
            (pieces.isEmpty() ? "" : "\n") + Words.label(form) + ": " + (text.isEmpty() ? "—" : ""),
            Kind.QUIET);
        pieces.addAll(marking(text, search));
      }
    }
    return pieces;
  }

  public static String joined(List<Piece> pieces) {
    return pieces.stream().map(Piece::text).collect(Collectors.joining());
  }

  /** Lengthens the last piece where it is of the same kind. */
  static void add(List<Piece> pieces, String text, Kind kind) {
    int last = pieces.size() - 1;
    if (last >= 0 && pieces.get(last).kind == kind) {
      pieces.set(last, new Piece(pieces.get(last).text + text, kind));
    } else if (!text.isEmpty()) {
      pieces.add(new Piece(text, kind));
    }
  }

  /** Empty for a character that can stand for itself. */
  private static String sign(String text, int at) {
    char letter = text.charAt(at);
    return switch (letter) {
      case ' ' -> isBlank(text, at - 1) || isBlank(text, at + 1) ? "␣" : "";
      case '\n' -> "↵\n";
      case '\t' -> "⇥";
      case '\u00a0', '\u202f' -> "·";
      case '\u200b', '\ufeff' -> "¦";
      default -> Character.isISOControl(letter) ? "¦" : "";
    };
  }

  private static boolean isBlank(String text, int at) {
    return at < 0 || at >= text.length() || Character.isWhitespace(text.charAt(at));
  }
}
