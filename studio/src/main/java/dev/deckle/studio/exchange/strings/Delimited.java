package dev.deckle.studio.exchange.strings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** CSV and TSV. */
final class Delimited {
  /** What a spreadsheet would run as a formula, however many apostrophes already guard it. */
  private static final Pattern FORMULA = Pattern.compile("'*+[=+@-]");

  private Delimited() {}

  static Grid read(Intake intake, Headings headings) throws IOException {
    String text = intake.text(Files.readAllBytes(intake.file), UTF_8);
    CSVFormat dialect = dialect(text, headings);
    List<Grid.Line> lines = new ArrayList<>();
    long broken = parse(text, dialect, Intake.MOST_ROWS + 1, lines);
    if (broken > 0 && dialect.getDelimiterString().equals("\t")) {
      // Many programs write tabs with no quoting at all.
      intake.warnings.add(
          "row " + broken,
          "Its quotation marks do not enclose whole cells, so all of them are read as text.");
      lines.clear();
      parse(text, dialect.builder().setQuote(null).get(), Intake.MOST_ROWS + 1, lines);
    } else if (broken > 0) {
      throw intake.refusal(
          "row " + broken,
          "A quotation mark is not closed, or has text after it. Put the whole cell in quotation marks, and double those inside it.");
    }
    intake.countRows(lines.size());
    if (lines.stream().anyMatch(line -> line.cells().size() > Intake.MOST_COLUMNS)) {
      throw intake.refusal(
          "",
          "It has more columns than the limit of "
              + Intake.MOST_COLUMNS
              + ". Remove those that are not needed.");
    }
    if (dialect.getIgnoreSurroundingSpaces()) {
      intake.warnings.add(
          "",
          "It has a space after each separator, so spaces around a cell are dropped unless they are in quotation marks.");
    }
    return new Grid("", lines);
  }

  /** With a byte-order mark, without which Excel misreads UTF-8. */
  static byte[] write(List<List<String>> lines, char separator) throws IOException {
    StringBuilder text = new StringBuilder("\ufeff");
    try (CSVPrinter printer =
        new CSVPrinter(text, CSVFormat.RFC4180.builder().setDelimiter(separator).get())) {
      for (List<String> line : lines) {
        printer.printRecord(
            line.stream()
                .map(cell -> FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell)
                .toList());
      }
    }
    return text.toString().getBytes(UTF_8);
  }

  /** The separator is the one that makes most sense of the header. */
  private static CSVFormat dialect(String text, Headings headings) throws IOException {
    CSVFormat best = CSVFormat.RFC4180;
    int bestScore = -1;
    for (char separator : new char[] {',', ';', '\t'}) {
      CSVFormat plain = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
      List<Grid.Line> top = new ArrayList<>();
      parse(
          text,
          plain.builder().setTrailingData(true).setLenientEof(true).get(),
          Headings.LINES_SEARCHED,
          top);
      List<String> header = headings.header(top).map(Grid.Line::cells).orElse(List.of());
      int score = headings.understood(header) * Intake.MOST_COLUMNS + header.size();
      if (score > bestScore) {
        bestScore = score;
        boolean padded =
            header.size() > 1
                && header.stream().skip(1).allMatch(cell -> cell.isEmpty() || cell.startsWith(" "));
        best = plain.builder().setIgnoreSurroundingSpaces(padded).get();
      }
    }
    return best;
  }

  /** Returns the number of the row that could not be read, or 0. */
  private static long parse(String text, CSVFormat dialect, int most, List<Grid.Line> lines)
      throws IOException {
    long number = 0;
    try (CSVParser parser = CSVParser.parse(text, dialect)) {
      for (Iterator<CSVRecord> records = parser.iterator();
          lines.size() < most && records.hasNext(); ) {
        Grid.Line line =
            new Grid.Line(++number, records.next().stream().map(Delimited::unguarded).toList());
        if (line.filled() > 0) {
          lines.add(line);
        }
      }
      return 0;
    } catch (UncheckedIOException malformed) {
      return number + 1;
    }
  }

  private static String unguarded(String cell) {
    return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
  }
}
