package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A file of strings that has been read, with one row for each key. */
public final class StringFile {
  /** A table's column, and what it was taken for. */
  public record Column(String heading, Role role, String sample) {}

  final Intake intake;
  final List<Row> rows;
  private final List<Column> columns;

  private StringFile(Intake intake, List<Row> rows, List<Column> columns) {
    this.intake = intake;
    this.columns = columns;
    intake.countRows(rows.size());
    for (Row row : rows) {
      if (row.key().length() > Intake.LONGEST_TEXT
          || row.cells().stream().anyMatch(cell -> cell.text().length() > Intake.LONGEST_TEXT)) {
        throw intake.refusal(
            row.where(),
            "A text is longer than the limit of "
                + Intake.LONGEST_TEXT
                + " letters. Split it, or look for a quotation mark that is not closed.");
      }
    }
    this.rows = rows;
  }

  /** Refuses a file that is missing, too large, of another kind, or damaged. */
  public static StringFile read(Path file, Hints hints, Project project) {
    Intake intake = new Intake(file, hints, project);
    Format format =
        Format.of(file)
            .orElseThrow(
                () ->
                    intake.refusal(
                        "",
                        "Its ending is not that of a file of strings. Save it as one of: "
                            + String.join(", ", Format.allEndings())
                            + "."));
    try {
      if (Files.size(file) > Intake.MOST_MEGABYTES * 1_000_000L) {
        throw intake.refusal(
            "",
            "It is larger than the limit of "
                + Intake.MOST_MEGABYTES
                + " MB. Split it into smaller files.");
      }
      if (format.isTable()) {
        Headings headings = new Headings(intake);
        TableReader table = new TableReader(intake, headings);
        List<Row> rows =
            table.read(
                format == Format.XLSX
                    ? Workbooks.read(intake)
                    : List.of(Delimited.read(intake, headings)));
        return new StringFile(intake, rows, table.columns());
      }
      byte[] content = Files.readAllBytes(file);
      return new StringFile(
          intake,
          format == Format.PO || format == Format.POT
              ? PoReader.read(intake, content)
              : XliffReader.read(intake, content),
          List.of());
    } catch (IOException failure) {
      throw intake.refusal(
          "", "It cannot be read: " + Refusal.cause(failure) + ". Check its name and folder.");
    }
  }

  /** Empty unless it is a table. */
  public List<Column> columns() {
    return columns;
  }
}
