package dev.deckle.shared.expression;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.StringKey;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads a stored expression, checking types as it goes. From loosest to tightest: or, and, not,
 * comparisons, sums, products, signs.
 */
final class Parser {
  private static final int DEEPEST = 32;
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\{[0-9a-z.]+}|\\d+(?:\\.\\d+)?|\\.\\d+|last spawned|[\\p{L}_][\\p{L}\\p{N}_]*|\"[^\"]*\"?|[<>!=]=|\\S");

  private final Deque<String> tokens;
  private final Glossary glossary;

  /**
   * False within a table's cell or a starting value, so that a table cannot lead back to itself.
   */
  private final boolean readsTables;

  private int depth;

  Parser(Expression expression, Glossary glossary, boolean readsTables) {
    if (expression.text().length() > Formula.LONGEST) {
      throw new Formula.Mistake("It is too long. Keep parts of it in variables.");
    }
    tokens =
        TOKEN
            .matcher(expression.text())
            .results()
            .map(MatchResult::group)
            .collect(Collectors.toCollection(ArrayDeque::new));
    this.glossary = glossary;
    this.readsTables = readsTables;
  }

  Formula whole() {
    if (tokens.isEmpty()) {
      throw new Formula.Mistake("It is empty. Type a value.");
    }
    Formula formula = or();
    if (!tokens.isEmpty()) {
      throw new Formula.Mistake(
          "Nothing joins " + quoted(tokens.element()) + " to what comes before it.");
    }
    return formula;
  }

  private Formula or() {
    if (++depth > DEEPEST) {
      throw new Formula.Mistake("It has more than " + DEEPEST + " brackets inside each other.");
    }
    Formula formula = and();
    while (take("or")) {
      formula = Operators.logic(formula, and(), Boolean::logicalOr);
    }
    depth--;
    return formula;
  }

  private Formula and() {
    Formula formula = not();
    while (take("and")) {
      formula = Operators.logic(formula, not(), Boolean::logicalAnd);
    }
    return formula;
  }

  private Formula not() {
    int nots = 0;
    while (take("not")) {
      nots++;
    }
    Formula formula = comparison();
    return nots == 0
        ? formula
        : Operators.logic(formula, Formula.of(Type.YES_OR_NO, nots % 2 == 1), Boolean::logicalXor);
  }

  private Formula comparison() {
    Formula left = sum();
    for (Comparison comparison : Comparison.values()) {
      if (take(comparison.sign()) || (comparison == Comparison.EQUAL && take("=="))) {
        return Operators.compare(left, comparison, sum());
      }
    }
    return left;
  }

  private Formula sum() {
    Formula formula = product();
    while (true) {
      if (take("+")) {
        formula = Operators.arithmetic(formula, product(), Double::sum);
      } else if (take("-")) {
        formula = Operators.arithmetic(formula, product(), (one, another) -> one - another);
      } else {
        return formula;
      }
    }
  }

  private Formula product() {
    Formula formula = signed();
    while (true) {
      if (take("*")) {
        formula = Operators.arithmetic(formula, signed(), (one, another) -> one * another);
      } else if (take("/")) {
        formula = Operators.arithmetic(formula, signed(), (one, another) -> one / another);
      } else if (take("%")) {
        formula =
            Operators.arithmetic(
                formula, signed(), (one, another) -> one - another * Math.floor(one / another));
      } else {
        return formula;
      }
    }
  }

  private Formula signed() {
    boolean negative = take("-");
    Formula formula = simple();
    while (take(".")) {
      formula = member(formula.require(Type.OBJECT));
    }
    return negative ? Operators.arithmetic(formula, number -> -number) : formula;
  }

  private Formula simple() {
    String token = next();
    if (token.equals("(")) {
      Formula inner = or();
      expect(")");
      return inner;
    }
    if (token.matches("\\.?\\d.*")) {
      return Formula.of(Type.NUMBER, Operators.finite(Double.parseDouble(token)));
    }
    if (token.length() > 1 && token.startsWith("{")) {
      return reference(named(token));
    }
    Builtin builtin =
        Arrays.stream(Builtin.values())
            .filter(each -> each.word().equalsIgnoreCase(token))
            .findFirst()
            .orElseThrow(() -> unknown(token));
    List<Formula> given = new ArrayList<>();
    if (!builtin.parameters().isEmpty() && take("(")) {
      do {
        given.add(or());
      } while (take(","));
      expect(")");
    }
    return builtin.call(given, glossary);
  }

  private Formula reference(Named named) {
    if (named instanceof Variable variable) {
      return Formula.live(variable.type(), facts -> facts.value(variable, facts.self()));
    }
    if (named instanceof ConstantTable table && readsTables) {
      return take("[") ? cell(table) : Formula.of(Type.of(Type.Kind.TABLE), table.id());
    }
    Type type =
        named instanceof Option
            ? new Type(Type.Kind.CHOICE, List.of(named.id()))
            : named instanceof Thing
                ? Type.OBJECT
                : named instanceof StringKey
                    ? Type.STRING
                    : named instanceof Tag
                        ? Type.of(Type.Kind.TAG)
                        : named instanceof Curve
                            ? Type.of(Type.Kind.CURVE)
                            : named instanceof InputAction ? Type.of(Type.Kind.INPUT) : null;
    if (type == null) {
      throw new Formula.Mistake(
          "The "
              + Words.noun(named.getClass())
              + " "
              + Words.quoted(named.name())
              + " cannot be used here.");
    }
    return Formula.of(type, named.id());
  }

  private Formula member(Formula object) {
    String token = next();
    if (token.startsWith("{")
        && named(token) instanceof Variable variable
        && variable.scope() == Variable.Scope.OBJECT) {
      return Formula.live(
          variable.type(), facts -> facts.value(variable, (Id) object.value(facts)));
    }
    Readout readout =
        Arrays.stream(Readout.values())
            .filter(each -> each.name().equalsIgnoreCase(token))
            .findFirst()
            .orElseThrow(
                () ->
                    new Formula.Mistake(
                        "An object has no "
                            + quoted(token)
                            + ". After the dot, use a variable that belongs to each object, or a word such as speed or exists."));
    boolean number = readout.type().equals(Type.NUMBER);
    return Formula.live(
        readout.type(),
        facts -> {
          double value = facts.read((Id) object.value(facts), readout);
          return number ? (Object) value : (Object) (value != 0);
        });
  }

  /** A row number past either end gives the nearest row. */
  private Formula cell(ConstantTable table) {
    int named =
        table.rows().stream()
            .map(row -> Expression.of(row).text())
            .toList()
            .indexOf(String.valueOf(tokens.peek()));
    Formula row =
        named >= 0 && take(tokens.element())
            ? Formula.of(Type.NUMBER, named + 1.0)
            : or().require(Type.NUMBER);
    expect("]");
    String token = take(".") ? next() : "";
    ConstantTable.Column column =
        table.columns().stream()
            .filter(each -> Expression.of(each).text().equals(token))
            .findFirst()
            .orElseThrow(
                () ->
                    new Formula.Mistake(
                        "After the row, name a column of "
                            + Words.quoted(table.name())
                            + ", as in Prices[2].cost."));
    List<Object> values =
        table.rows().stream()
            .map(each -> Formula.fixed(each.cell(column), column.type(), glossary))
            .toList();
    return Formula.live(
        column.type(),
        facts ->
            values.isEmpty()
                ? column.type().blank()
                : values.get(
                    (int) Numbers.clamp(Math.floor(row.number(facts)), 1, values.size()) - 1));
  }

  private Named named(String token) {
    return glossary
        .named(new Id(token.replaceAll("[{}]", "")))
        .orElseThrow(
            () ->
                new Formula.Mistake(
                    "Something that it names has been deleted. Name another, or bring it back."));
  }

  private Formula.Mistake unknown(String token) {
    return new Formula.Mistake(
        token.matches("[\\p{L}_\"].*")
            ? "Nothing is called "
                + quoted(token)
                + ". Check the spelling, or make it under Variables."
            : "Expected a value, but found " + quoted(token) + ".");
  }

  private String quoted(String token) {
    return Words.quoted(
        token.length() > 1 && token.startsWith("{")
            ? named(token).name()
            : token.replace("\"", ""));
  }

  private boolean take(String wanted) {
    boolean there = wanted.equalsIgnoreCase(tokens.peek());
    if (there) {
      tokens.pop();
    }
    return there;
  }

  private void expect(String wanted) {
    if (!take(wanted)) {
      throw new Formula.Mistake("A " + wanted + " is missing.");
    }
  }

  private String next() {
    if (tokens.isEmpty()) {
      throw new Formula.Mistake("It stops too soon. Add a value at the end.");
    }
    return tokens.pop();
  }
}
