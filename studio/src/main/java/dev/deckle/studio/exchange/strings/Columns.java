package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each column of one sheet holds, judged by its heading, its neighbours and its cells. */
final class Columns {
  private static final Pattern NUMBER = Pattern.compile("\\s*-?[\\d.,]+\\s*");
  private final Intake intake;
  private final Headings headings;
  private final Grid.Line header;
  private final List<Grid.Line> body;
  private final List<Role> roles = new ArrayList<>();
  private final int key;

  Columns(Intake intake, Headings headings, Grid.Line header, List<Grid.Line> body) {
    this.intake = intake;
    this.headings = headings;
    this.header = header;
    this.body = body;
    int width =
        Math.max(
            header.cells().size(),
            body.stream().mapToInt(line -> line.cells().size()).max().orElse(0));
    for (int column = 0; column < width; column++) {
      Role own = headings.role(header.cell(column));
      // "No" over numbers is not Norwegian.
      roles.add(
          chosen(column).orElse(own.tag().equals("no") && isNumbers(column) ? Role.UNKNOWN : own));
    }
    if (!roles.contains(Role.language(intake.source))) {
      unknown()
          .filter(column -> Headings.isOriginal(header.cell(column)))
          .findFirst()
          .ifPresent(column -> roles.set(column, Role.language(intake.source)));
    }
    leaveOutSeconds();
    key = findKey();
  }

  int width() {
    return roles.size();
  }

  Role role(int column) {
    return roles.get(column);
  }

  /** Negative where there is none. */
  int of(Role.Kind kind) {
    return kind == Role.Kind.KEY ? key : roles.indexOf(Role.of(kind));
  }

  boolean hasLanguage() {
    return roles.stream().anyMatch(role -> role.kind() == Role.Kind.LANGUAGE);
  }

  String heading(int column) {
    return header.cell(column).isBlank()
        ? "Column " + Grid.columnName(column)
        : header.cell(column).strip();
  }

  /** All but those with no heading and nothing in them. */
  List<StringFile.Column> list() {
    return IntStream.range(0, width())
        .filter(column -> !header.cell(column).isBlank() || cells(column).findAny().isPresent())
        .mapToObj(
            column ->
                new StringFile.Column(
                    heading(column), role(column), cells(column).findFirst().orElse("")))
        .toList();
  }

  private Optional<Role> chosen(int column) {
    return headings.chosen(heading(column));
  }

  /** Of two columns for one thing, the chosen one counts, or else the first. */
  private void leaveOutSeconds() {
    Set<Role> taken = new HashSet<>();
    IntStream.range(0, width())
        .boxed()
        .sorted(Comparator.comparing(column -> chosen(column).isEmpty()))
        .forEach(
            column -> {
              if (role(column).kind() != Role.Kind.SKIP && !taken.add(role(column))) {
                roles.set(column, Role.UNKNOWN);
              }
            });
  }

  private int findKey() {
    if (roles.contains(Role.KEY)) {
      return roles.indexOf(Role.KEY);
    }
    OptionalInt found =
        unknown()
            .filter(
                column ->
                    Headings.isLikeAKey(header.cell(column))
                        || (header.cell(column).isBlank() && isMostlyFilled(column)))
            .boxed()
            .min(Comparator.comparing(this::isNumbers))
            .stream()
            .mapToInt(column -> column)
            .findFirst();
    if (found.isPresent()) {
      roles.set(found.getAsInt(), Role.KEY);
      return found.getAsInt();
    }
    int first = IntStream.range(0, width()).filter(this::isMostlyFilled).findFirst().orElse(-1);
    int guess =
        first >= 0 && role(first).equals(Role.UNKNOWN)
            ? first
            : roles.indexOf(Role.language(intake.source));
    if (guess >= 0 && hasLanguage()) {
      intake.warnings.add(
          "",
          "No column is headed Key, so the keys are taken from "
              + Words.quoted(heading(guess))
              + ".");
    }
    if (guess >= 0 && role(guess).equals(Role.UNKNOWN)) {
      roles.set(guess, Role.KEY);
    }
    return guess;
  }

  private IntStream unknown() {
    return IntStream.range(0, width()).filter(column -> role(column).equals(Role.UNKNOWN));
  }

  private Stream<String> cells(int column) {
    return body.stream().map(line -> line.cell(column)).filter(cell -> !cell.isBlank());
  }

  private boolean isMostlyFilled(int column) {
    return cells(column).count() * 2 >= body.size();
  }

  private boolean isNumbers(int column) {
    return cells(column).findAny().isPresent() && cells(column).allMatch(NUMBER.asMatchPredicate());
  }
}
