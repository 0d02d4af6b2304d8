package dev.deckle.studio.exchange.strings;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.Plurals;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** gettext's way of picking a plural form, a C expression of n, to and from CLDR's categories. */
final class PluralFormula {
  private static final Pattern RELATION = Pattern.compile("(\\w)(?: % (\\d+))? (!?=) ([\\d.,]+)");
  private static final Pattern TOKEN = Pattern.compile("\\d{1,9}|[=!<>]=|&&|\\|\\||\\S");
  private static final int LONGEST = 1_000;

  /** Loosest first. */
  private static final List<List<String>> OPERATORS =
      List.of(
          List.of("||"),
          List.of("&&"),
          List.of("==", "!="),
          List.of("<", ">", "<=", ">="),
          List.of("+", "-"),
          List.of("*", "/", "%"));

  private final Deque<String> tokens;

  private PluralFormula(String formula) {
    tokens =
        TOKEN
            .matcher(formula)
            .results()
            .map(MatchResult::group)
            .collect(Collectors.toCollection(ArrayDeque::new));
  }

  /** A Plural-Forms header that numbers a language's categories in their order. */
  static String header(String tag) {
    List<Plural> forms = Plurals.of(tag).forms();
    Map<String, String> rules = new HashMap<>();
    for (String rule :
        PluralRules.forLocale(ULocale.forLanguageTag(tag)).toString().split(";", -1)) {
      String[] parts = rule.replaceFirst("@.*", "").split(":", 2);
      rules.put(parts[0].strip(), parts[1].strip());
    }
    StringBuilder formula = new StringBuilder();
    for (int index = 0; index < forms.size() - 1; index++) {
      String condition = inC(rules.getOrDefault(forms.get(index).keyword(), ""));
      if (!condition.isEmpty()) {
        formula.append(condition).append(" ? ").append(index).append(" : ");
      }
    }
    return "nplurals=" + forms.size() + "; plural=(" + formula + (forms.size() - 1) + ");";
  }

  /**
   * Which msgstr each category takes, by trying numbers. Empty where the header has no formula that
   * can be read.
   */
  static Optional<Map<Plural, Integer>> indices(String header, String tag) {
    Matcher stated =
        Pattern.compile(
                "nplurals\\s*=\\s*(\\d)\\s*;\\s*plural\\s*=([^;]{1," + LONGEST + "})(;.*)?",
                Pattern.CASE_INSENSITIVE)
            .matcher(header.strip());
    if (!stated.matches()) {
      return Optional.empty();
    }
    Plurals plurals = Plurals.of(tag);
    Map<Plural, Map<Integer, Integer>> votes = new EnumMap<>(Plural.class);
    try {
      LongUnaryOperator formula = parse(stated.group(2));
      // Files disagree with CLDR about 0 more than about any other number, so it has least say.
      LongStream.concat(LongStream.range(0, 200), LongStream.of(1_000_000))
          .forEach(
              number ->
                  votes
                      .computeIfAbsent(plurals.formOf((double) number, 0), form -> new TreeMap<>())
                      .merge((int) formula.applyAsLong(number), number == 0 ? 1 : 2, Integer::sum));
    } catch (IllegalArgumentException | ArithmeticException unreadable) {
      return Optional.empty();
    }
    Map<Plural, Integer> indices = new EnumMap<>(Plural.class);
    votes.forEach(
        (form, counts) ->
            indices.put(
                form, Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey()));
    // A form for millions that merely shares another's text is better left empty.
    Set<Integer> everyday = plurals.needed().stream().map(indices::get).collect(Collectors.toSet());
    indices
        .entrySet()
        .removeIf(
            each ->
                !plurals.needed().contains(each.getKey()) && everyday.contains(each.getValue()));
    // Those that no whole number reaches are for fractions.
    Iterator<Integer> spare =
        IntStream.range(0, Integer.parseInt(stated.group(1)))
            .filter(index -> votes.values().stream().noneMatch(counts -> counts.containsKey(index)))
            .iterator();
    plurals.forms().stream()
        .filter(form -> !votes.containsKey(form) && spare.hasNext())
        .forEach(form -> indices.put(form, spare.next()));
    return Optional.of(indices);
  }

  static LongUnaryOperator parse(String formula) {
    PluralFormula parser = new PluralFormula(formula + ";");
    LongUnaryOperator whole = parser.choice();
    parser.expect(";");
    return whole;
  }

  /**
   * For whole numbers, where n and i are the number and the operands for fractions are 0. Empty if
   * none of them meets it.
   */
  private static String inC(String rule) {
    List<String> alternatives = new ArrayList<>();
    for (String alternative : rule.split(" or ", -1)) {
      List<String> conditions = new ArrayList<>();
      boolean possible = true;
      for (Matcher relation = RELATION.matcher(alternative); relation.find(); ) {
        String operand = relation.group(2) == null ? "n" : "n%" + relation.group(2);
        String within =
            Arrays.stream(relation.group(4).split(",", -1))
                .map(range -> range.split("\\.\\.", -1))
                .map(
                    ends ->
                        ends.length == 1
                            ? operand + "==" + ends[0]
                            : operand + ">=" + ends[0] + " && " + operand + "<=" + ends[1])
                .collect(Collectors.joining(" || "));
        String condition =
            relation.group(3).equals("!=")
                ? "!(" + within + ")"
                : within.contains("||") ? "(" + within + ")" : within;
        if (relation.group(1).matches("[ni]")) {
          conditions.add(condition);
        } else {
          possible &= parse(condition).applyAsLong(0) != 0;
        }
      }
      if (possible) {
        alternatives.add(conditions.isEmpty() ? "1" : String.join(" && ", conditions));
      }
    }
    return String.join(" || ", alternatives);
  }

  private LongUnaryOperator choice() {
    LongUnaryOperator condition = binary(0);
    if (!take("?")) {
      return condition;
    }
    LongUnaryOperator then = choice();
    expect(":");
    LongUnaryOperator otherwise = choice();
    return n -> (condition.applyAsLong(n) != 0 ? then : otherwise).applyAsLong(n);
  }

  private LongUnaryOperator binary(int level) {
    if (level == OPERATORS.size()) {
      return operand();
    }
    LongUnaryOperator sofar = binary(level + 1);
    while (!tokens.isEmpty() && OPERATORS.get(level).contains(tokens.peek())) {
      String operator = tokens.pop();
      LongUnaryOperator left = sofar;
      LongUnaryOperator right = binary(level + 1);
      sofar = n -> apply(operator, left.applyAsLong(n), right.applyAsLong(n));
    }
    return sofar;
  }

  private LongUnaryOperator operand() {
    if (take("!")) {
      return operand().andThen(value -> value == 0 ? 1 : 0);
    }
    if (take("(")) {
      LongUnaryOperator inner = choice();
      expect(")");
      return inner;
    }
    if (take("n")) {
      return n -> n;
    }
    long constant = Long.parseLong(tokens.pop());
    return n -> constant;
  }

  private static long apply(String operator, long left, long right) {
    return switch (operator) {
      case "+" -> left + right;
      case "-" -> left - right;
      case "*" -> left * right;
      case "/" -> left / right;
      case "%" -> left % right;
      default -> holds(operator, left, right) ? 1 : 0;
    };
  }

  private static boolean holds(String operator, long left, long right) {
    return switch (operator) {
      case "||" -> left != 0 || right != 0;
      case "&&" -> left != 0 && right != 0;
      case "==" -> left == right;
      case "!=" -> left != right;
      case "<" -> left < right;
      case ">" -> left > right;
      case "<=" -> left <= right;
      default -> left >= right;
    };
  }

  private boolean take(String token) {
    return token.equals(tokens.peek()) && tokens.remove(token);
  }

  private void expect(String token) {
    if (!take(token)) {
      throw new IllegalArgumentException("Expected " + token);
    }
  }
}
