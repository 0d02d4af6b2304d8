package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Plural;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the strings in the sheets of a table. */
final class TableReader {
  private final Intake intake;
  private final Headings headings;
  private final Map<String, StringFile.Column> seen = new LinkedHashMap<>();
  private final List<Row> rows = new ArrayList<>();

  TableReader(Intake intake, Headings headings) {
    this.intake = intake;
    this.headings = headings;
  }

  List<Row> read(List<Grid> grids) {
    for (Grid grid : grids) {
      Optional<Grid.Line> header = headings.header(grid.lines());
      if (header.isPresent()) {
        read(grid, header.get());
      } else if (!grid.lines().isEmpty()) {
        intake.warnings.add(
            Words.quoted(grid.name()), "The sheet has no row of headings, and is left out.");
      }
    }
    if (seen.isEmpty()) {
      throw intake.refusal(
          "",
          "It has no row of headings. Begin it with one such as key, en, fr, separated by commas, semicolons or tabs.");
    }
    for (String named : intake.hints.columns().keySet()) {
      if (seen.keySet().stream().noneMatch(heading -> Headings.same(heading, named))) {
        throw intake.refusal(
            "",
            "It has no column "
                + Words.quoted(named)
                + ". Use one of: "
                + String.join(", ", seen.keySet())
                + ".");
      }
    }
    String language = intake.hints.language();
    if (language != null
        && seen.values().stream().noneMatch(column -> column.role().tag().equals(language))) {
      intake.warnings.add(
          "",
          "No column is headed Text or Translation, so none is read as "
              + Role.language(language).label()
              + ".");
    }
    return Repeats.settle(rows, Row::contradicts, intake.warnings);
  }

  /** Sheets that share a heading share its column. */
  List<StringFile.Column> columns() {
    return List.copyOf(seen.values());
  }

  private void read(Grid grid, Grid.Line header) {
    int at = grid.lines().indexOf(header);
    grid.lines()
        .subList(0, at)
        .forEach(
            line ->
                intake.warnings.add(
                    grid.where(line), "It comes before the headings, and is left out."));
    List<Grid.Line> body = new ArrayList<>();
    for (Grid.Line line : grid.lines().subList(at + 1, grid.lines().size())) {
      if (grid.name().isEmpty()
          && line.cells().stream().skip(header.cells().size()).anyMatch(cell -> !cell.isBlank())) {
        intake.warnings.add(
            grid.where(line),
            "It has more cells than there are headings, and is left out. Put a text that has a separator in quotation marks.");
      } else if (!line.cells().equals(header.cells())) {
        body.add(line);
      }
    }
    Columns columns = new Columns(intake, headings, header, body);
    for (StringFile.Column column : columns.list()) {
      seen.merge(
          column.heading(), column, (first, later) -> first.sample().isEmpty() ? later : first);
      if (column.role().equals(Role.UNKNOWN)) {
        warnOf(column);
      }
    }
    if (columns.of(Role.Kind.KEY) < 0 && columns.hasLanguage()) {
      intake.warnings.add(
          grid.where(header), "No column holds keys, so nothing under it is read. Head one Key.");
    } else if (columns.hasLanguage()) {
      body.forEach(line -> read(grid, columns, line));
    }
  }

  private void warnOf(StringFile.Column column) {
    Role meant = headings.role(column.heading());
    intake.warnings.add(
        "",
        "The column "
            + Words.quoted(column.heading())
            + (meant.equals(Role.UNKNOWN)
                ? " is not clearly a language"
                : " is not the only one for " + meant.label() + ", or does not look like it")
            + ", and is left out. To use it, say what it holds: "
            + Hints.how("--column \"" + column.heading() + "=LOCALE\"", "Columns"));
  }

  private void read(Grid grid, Columns columns, Grid.Line line) {
    String key = line.cell(columns.of(Role.Kind.KEY));
    String where = grid.where(line);
    String formName = line.cell(columns.of(Role.Kind.FORM)).strip();
    Optional<Plural> form = Plural.named(formName);
    if (form.isEmpty() && !formName.isEmpty()) {
      intake.warnings.add(
          where,
          Words.quoted(formName)
              + " is not a plural form, so the row is left out. Use zero, one, two, few, many or other.");
      return;
    }
    List<Cell> cells = cells(columns, line, form.orElse(Plural.OTHER));
    Map<Detail, String> details = new EnumMap<>(Detail.class);
    for (Detail detail : Detail.values()) {
      String text = line.cell(columns.of(Role.Kind.valueOf(detail.name())));
      if (!text.isBlank()) {
        details.put(detail, text);
      }
    }
    Stamp stamp = Stamp.read(line.cell(columns.of(Role.Kind.BASE)), key);
    boolean hasText = cells.stream().anyMatch(cell -> !cell.text().isBlank());
    if (key.isBlank() && !stamp.isPresent()) {
      if (hasText) {
        intake.warnings.add(where, "It has texts but no key, and is left out.");
      }
    } else if (!hasText && details.isEmpty() && !stamp.isPresent()) {
      intake.warnings.add(
          where, "It has no text in any language, so it is taken for a title and left out.");
    } else {
      // Spaces around a name are a slip, but a key that is itself the text keeps them.
      boolean exact =
          stamp.isPresent()
              || key.strip().contains(" ")
              || cells.stream().anyMatch(cell -> cell.text().equals(Cell.withPlainLineEnds(key)));
      rows.add(
          new Row(
              exact ? key : key.strip(),
              grid.name(),
              where,
              form.isPresent(),
              details,
              cells,
              stamp));
    }
  }

  private List<Cell> cells(Columns columns, Grid.Line line, Plural form) {
    List<Cell> cells = new ArrayList<>();
    for (int column = 0; column < columns.width(); column++) {
      Role role = columns.role(column);
      if (role.kind() == Role.Kind.LANGUAGE && !line.cell(column).isEmpty()) {
        cells.add(new Cell(role.tag(), form, line.cell(column), Cell.Use.TEXT, null));
      }
    }
    if (cells.stream().noneMatch(cell -> cell.tag().equals(intake.source))) {
      // A new key with only an en-US text still needs an en one.
      cells.stream()
          .filter(cell -> intake.isLikeSource(cell.tag()))
          .findFirst()
          .filter(like -> !intake.languages.contains(like.tag()))
          .ifPresent(
              like ->
                  cells.add(new Cell(intake.source, form, like.text(), Cell.Use.STAND_IN, null)));
    }
    return cells;
  }
}
