package dev.deckle.studio.exchange.strings;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Respells what gettext allows and the PO library would reject or misread. Every line keeps its
 * number.
 */
final class PoLines {
  private static final String STRING = "\"((?:[^\"\\\\]|\\\\.)*+)\"";
  private static final Pattern ONE_STRING = Pattern.compile(STRING, Pattern.DOTALL);

  /** A keyword, any number of strings, and a comment, all optional. */
  private static final Pattern LINE =
      Pattern.compile(
          "\\s*+(msg[a-z_]++(?:\\[\\d++])?)?\\s*+(?<strings>(?:" + STRING + "\\s*+)*+)(?:#.*)?",
          Pattern.DOTALL);

  private static final Pattern ESCAPE =
      Pattern.compile("\\\\\\\\|\\\\([abfv]|[01][0-7]{2}|[0-7]{1,2}(?![0-7])|x[0-7]\\p{XDigit})");
  private static final Pattern PREVIOUS = Pattern.compile("\\s*#~?\\s?\\|");

  private PoLines() {}

  static String plain(String text) {
    return text.lines().map(PoLines::line).collect(Collectors.joining("\n"));
  }

  private static String line(String line) {
    if (PREVIOUS.matcher(line).lookingAt()) {
      return "";
    }
    if (line.startsWith("#~")) {
      return "#~ " + line(line.replaceFirst("^(#~\\s*)++", ""));
    }
    Matcher parts = LINE.matcher(line);
    if (!parts.matches() || (parts.group(1) == null && parts.group("strings").isEmpty())) {
      return line;
    }
    return requireNonNullElse(parts.group(1), "")
        + ONE_STRING
            .matcher(parts.group("strings"))
            .results()
            .map(string -> ESCAPE.matcher(string.group(1)).replaceAll(PoLines::unescaped))
            .collect(Collectors.joining("", " \"", "\""));
  }

  /** The library knows only the escapes for quotes, backslashes, tabs and line ends. */
  private static String unescaped(MatchResult found) {
    String escape = found.group(1);
    if (escape == null) {
      return "$0";
    }
    int named = "abfv".indexOf(escape);
    String letter =
        Character.toString(
            named >= 0
                ? "\u0007\b\f\u000b".charAt(named)
                : escape.startsWith("x")
                    ? Integer.parseInt(escape.substring(1), 16)
                    : Integer.parseInt(escape, 8));
    return Matcher.quoteReplacement(
        letter
            .replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("\n", "\\n")
            .replace("\r", "\\r"));
  }
}
