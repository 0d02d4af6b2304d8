package dev.deckle.studio.edit;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.expression.Builtin;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Option;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Spelling;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Thing;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Helps with typing one expression: what its names mean, what is wrong, and what may come next.
 *
 * @param known what may be named there, the likeliest first
 * @param check throws a {@link Formula.Mistake} for an expression that does not fit there
 */
public record Completion(List<Named> known, Consumer<Expression> check) {
  private static final int MOST = 60;
  private static final Pattern WORD_START =
      Pattern.compile("\"(?=[^\"]*$)|(?<![\\p{L}\\p{N}_\"])[\\p{L}_](?=[\\p{L}\\p{N}_ ]*$)");

  /**
   * Something that may be typed.
   *
   * @param from where the text that it replaces starts; that ends at the caret
   * @param meaning a {@link Named}, a {@link Builtin} or a {@link Readout}
   */
  public record Suggestion(int from, String text, Object meaning) {
    public boolean isTypedIn(String typed) {
      return text.equalsIgnoreCase(typed.substring(from));
    }
  }

  /** For an expression in the thing that has the id {@code subject}. */
  public static Completion in(Project project, Id subject, Consumer<Expression> check) {
    Settings settings = project.settings();
    List<ConstantTable> tables = project.all(ConstantTable.class);
    return new Completion(
        Stream.<List<? extends Named>>of(
                settings.variables(),
                settings.variables().stream()
                    .filter(variable -> variable.uses("options"))
                    .flatMap(variable -> variable.options().stream())
                    .toList(),
                settings.tags(),
                settings.inputs(),
                tables,
                tables.stream().flatMap(table -> table.rows().stream()).toList(),
                tables.stream().flatMap(table -> table.columns().stream()).toList(),
                project.all(Curve.class),
                Candidates.of(project, Thing.class, subject),
                project.stringKeys())
            .<Named>flatMap(List::stream)
            .toList(),
        check);
  }

  public Expression bind(String typed) {
    return Spelling.bind(typed, known, check);
  }

  public Optional<String> mistake(Expression expression) {
    try {
      check.accept(expression);
      return Optional.empty();
    } catch (Formula.Mistake mistake) {
      return Optional.of(mistake.getMessage());
    }
  }

  /** What may be typed at the end of some text. With nothing typed yet, only what fits is given. */
  public List<Suggestion> after(String typed) {
    if (typed.isBlank()) {
      return startingAt(typed, typed.length()).stream().filter(this::fits).limit(MOST).toList();
    }
    // A name may have spaces in it, so the longest stretch that begins one is taken.
    return Stream.concat(
            WORD_START.matcher(typed).results().map(MatchResult::start),
            typed.matches("(?s).*(?<!\\d)\\.|.*[(\\[]")
                ? Stream.of(typed.length())
                : Stream.empty())
        .map(from -> startingAt(typed, from))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of())
        .stream()
        .sorted(
            Comparator.comparing((Suggestion each) -> !each.isTypedIn(typed))
                .thenComparing(each -> each.from == 0 && !fits(each)))
        .limit(MOST)
        .toList();
  }

  /** The word at the end of some text, where it could name a new variable. */
  public Optional<String> newName(String typed) {
    Matcher word =
        Pattern.compile(
                "(?:^|[-+*/%(,<>=]|\\b(?:and|or|not) )\\s*((?:(?!\\b(?:and|or|not)\\b)[\\p{L}\\p{N}_ ])+)$")
            .matcher(typed);
    return Optional.of(word)
        .filter(Matcher::find)
        .map(found -> found.group(1).strip())
        .filter(
            name ->
                name.matches("[\\p{L}_].*")
                    && meanings("").noneMatch(meaning -> spelling(meaning).equalsIgnoreCase(name)));
  }

  private boolean fits(Suggestion suggestion) {
    if (suggestion.meaning instanceof Builtin builtin && !builtin.parameters().isEmpty()) {
      return mistake(builtin == Builtin.PRESSED ? new Expression("yes") : Expression.of(1))
              .isEmpty()
          && mistake(new Expression("time")).isEmpty();
    }
    return mistake(
            suggestion.meaning instanceof Named named
                ? Expression.of(named)
                : new Expression(suggestion.text))
        .isEmpty();
  }

  private List<Suggestion> startingAt(String typed, int from) {
    String start = typed.substring(from).replace("\"", "");
    return meanings(typed.substring(0, from).stripTrailing())
        .map(meaning -> new Suggestion(from, spelling(meaning), meaning))
        .filter(
            each -> each.text.replace("\"", "").regionMatches(true, 0, start, 0, start.length()))
        .toList();
  }

  /** What makes sense after some text. */
  private Stream<Object> meanings(String before) {
    Optional<ConstantTable> table =
        Lists.ofType(known, ConstantTable.class).stream()
            .filter(
                each ->
                    Pattern.compile(
                            "(?iu)"
                                + Pattern.quote(Spelling.of(each))
                                + "\\s*\\[([^\\[\\]]*]\\.)?$")
                        .matcher(before)
                        .find())
            .findFirst();
    if (table.isPresent() && before.endsWith(".")) {
      return table.get().columns().stream().map(Object.class::cast);
    }
    if (before.endsWith(".")) {
      return Stream.concat(
          Lists.ofType(known, Variable.class).stream()
              .filter(variable -> variable.scope() == Variable.Scope.OBJECT),
          Arrays.stream(Readout.values()));
    }
    Class<?> argument =
        before.endsWith("count(")
            ? Tag.class
            : before.endsWith("pressed(")
                ? InputAction.class
                : before.endsWith("curve(")
                    ? Curve.class
                    : before.endsWith("rows(") ? ConstantTable.class : null;
    if (argument != null) {
      return known.stream().filter(argument::isInstance).map(Object.class::cast);
    }
    Predicate<Named> early = each -> each instanceof Variable || each instanceof Option;
    return Stream.<Stream<?>>of(
            table.stream().flatMap(each -> each.rows().stream()),
            known.stream().filter(early),
            Arrays.stream(Builtin.values()),
            known.stream()
                .filter(early.negate())
                .filter(
                    each ->
                        !(each instanceof ConstantTable.Row
                            || each instanceof ConstantTable.Column)))
        .flatMap(some -> some);
  }

  private static String spelling(Object meaning) {
    if (meaning instanceof Builtin builtin) {
      return builtin.word() + (builtin.parameters().isEmpty() ? "" : "(");
    }
    return meaning instanceof Named named
        ? Spelling.of(named)
        : ((Readout) meaning).name().toLowerCase(Locale.ROOT);
  }
}
