package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Thing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a stored expression into what a designer reads, and what they type back into one. */
public final class Spelling {
  private static final int MOST_GUESSES = 256;
  private static final Pattern PLAIN_NAME =
      Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*+( [\\p{L}\\p{N}_]++)*+");
  private static final Pattern PIECE =
      Pattern.compile("\"[^\"]*\"|\\d+(\\.\\d+)?|[\\p{L}_][\\p{L}\\p{N}_]*|(?s:.)");

  private Spelling() {}

  /** A name as it is typed: in quotes, unless it is only words. */
  public static String of(Named named) {
    String name = plain(named);
    return PLAIN_NAME.matcher(name).matches() ? name : "\"" + name + "\"";
  }

  public static String shown(Expression expression, Glossary glossary) {
    return Expression.REFERENCE
        .matcher(expression.text())
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    glossary
                        .named(new Id(match.group(1)))
                        .map(Spelling::of)
                        .orElse("\"(deleted)\"")));
  }

  /**
   * Finds what each name stands for. Where several things share one, the first reading that passes
   * the check wins.
   *
   * @param known what may be named, the likeliest first
   * @param check throws a {@link Formula.Mistake} for a reading that is wrong
   */
  public static Expression bind(
      String typed, List<? extends Named> known, Consumer<Expression> check) {
    String text =
        typed
            .strip()
            .replace('“', '"')
            .replace('”', '"')
            .replace("≥", ">=")
            .replace("≤", "<=")
            .replace("≠", "!=")
            .replace('×', '*')
            .replace('−', '-');
    if (text.length() > Formula.LONGEST) {
      return new Expression(text);
    }
    List<List<String>> pieces =
        pieces(text.matches("-?\\d+,\\d+") ? text.replace(',', '.') : text, known);
    Expression first = reading(pieces, 0);
    long readings =
        pieces.stream()
            .mapToLong(List::size)
            .reduce(1, (product, size) -> Math.min(MOST_GUESSES, product * size));
    for (int guess = 0; guess < readings; guess++) {
      Expression reading = reading(pieces, guess);
      if (passes(reading, check)) {
        return reading;
      }
    }
    return first;
  }

  /** Binds a name that an expression held before anything was called that. */
  public static Expression takingUp(Expression expression, Named declared) {
    if (isWord(plain(declared))) {
      return expression;
    }
    return new Expression(
        Pattern.compile(
                "(?iu)(?<![\\p{L}\\p{N}_{])"
                    + Pattern.quote(of(declared))
                    + "(?![\\p{L}\\p{N}_}])(?![0-9a-z.]*})")
            .matcher(expression.text())
            .replaceAll(Expression.of(declared).text()));
  }

  private static boolean passes(Expression reading, Consumer<Expression> check) {
    try {
      check.accept(reading);
      return true;
    } catch (Formula.Mistake wrong) {
      return false;
    }
  }

  private static Expression reading(List<List<String>> pieces, int guess) {
    StringBuilder text = new StringBuilder();
    int left = guess;
    for (List<String> meanings : pieces) {
      text.append(meanings.get(left % meanings.size()));
      left /= meanings.size();
    }
    return new Expression(text.toString());
  }

  /** Each stretch of the text, with all that it could mean. */
  private static List<List<String>> pieces(String text, List<? extends Named> known) {
    List<List<String>> pieces = new ArrayList<>();
    Matcher matcher = PIECE.matcher(text);
    for (int at = 0; at < text.length() && matcher.find(at); ) {
      String piece = matcher.group();
      int start = at;
      if (PLAIN_NAME.matcher(piece).matches()) {
        int longest =
            Stream.concat(
                    known.stream().map(Spelling::plain), Stream.of(Builtin.LAST_SPAWNED.word()))
                .filter(name -> startsWith(text, start, name))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        piece = text.substring(at, at + Math.max(longest, piece.length()));
      }
      at += piece.length();
      boolean called = isWord(piece) && text.substring(at).stripLeading().startsWith("(");
      pieces.add(called ? List.of(piece) : meanings(piece, known));
    }
    return pieces;
  }

  private static boolean startsWith(String text, int at, String name) {
    int end = at + name.length();
    return text.regionMatches(true, at, name, 0, name.length())
        && PLAIN_NAME.matcher(name).matches()
        && (end == text.length()
            || !(Character.isLetterOrDigit(text.charAt(end)) || text.charAt(end) == '_'));
  }

  private static List<String> meanings(String piece, List<? extends Named> known) {
    boolean quoted = piece.length() > 1 && piece.startsWith("\"");
    String name = quoted ? piece.substring(1, piece.length() - 1) : piece;
    if (!quoted && !PLAIN_NAME.matcher(piece).matches()) {
      return List.of(piece);
    }
    List<Named> matching =
        known.stream()
            .filter(each -> plain(each).equalsIgnoreCase(name))
            .sorted(Comparator.comparing(each -> !plain(each).equals(name)))
            .<Named>map(each -> each)
            .toList();
    // Of several objects with one name, only the first is worth trying.
    Set<Class<?>> tried = new HashSet<>();
    List<String> meanings =
        new ArrayList<>(
            matching.stream()
                .filter(each -> !(each instanceof Thing) || tried.add(Thing.class))
                .map(each -> Expression.of(each).text())
                .toList());
    boolean builtIn = Arrays.stream(Builtin.values()).anyMatch(each -> each.word().equals(piece));
    meanings.add(
        builtIn && matching.stream().noneMatch(Variable.class::isInstance) ? 0 : meanings.size(),
        piece);
    return meanings.size() > 1 && !isWord(piece)
        ? meanings.subList(0, meanings.size() - 1)
        : meanings;
  }

  private static boolean isWord(String piece) {
    return Stream.of(
            Arrays.stream(Builtin.values()).map(Builtin::word),
            Arrays.stream(Readout.values()).map(Readout::name),
            Stream.of("and", "or", "not"))
        .flatMap(words -> words)
        .anyMatch(piece::equalsIgnoreCase);
  }

  private static String plain(Named named) {
    return named.name().strip().replaceAll("[\"“”]", "'");
  }
}
