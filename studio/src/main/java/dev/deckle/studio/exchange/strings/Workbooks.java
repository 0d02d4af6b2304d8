package dev.deckle.studio.exchange.strings;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.problem.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;

/** XLSX. */
final class Workbooks {
  static final int MOST_UNPACKED_MEGABYTES = 400;

  /**
   * How the format writes a character that XML cannot hold. The library leaves this to its callers.
   */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private static final Pattern TO_ESCAPE =
      Pattern.compile("_(?=x\\p{XDigit}{4}_)|[\\x00-\\x08\\x0b-\\x1f\\ufffe\\uffff]");
  private static final Set<String> PLAIN_FORMATS = Set.of("general", "@", "0", "");

  private Workbooks() {}

  static List<Grid> read(Intake intake) {
    try {
      boolean styled;
      try (ZipFile archive = new ZipFile(intake.file.toFile())) {
        limitUnpackedSize(intake, archive);
        // A workbook need not have styles, but the library fails if it is asked for them.
        styled = archive.stream().anyMatch(entry -> entry.getName().matches(".*styles[^/]*\\.xml"));
      }
      try (ReadableWorkbook book =
          new ReadableWorkbook(intake.file.toFile(), new ReadingOptions(styled, true))) {
        List<Grid> grids = new ArrayList<>();
        int rows = 0;
        for (Sheet sheet : book.getSheets().toList()) {
          Grid grid = read(intake, sheet, rows);
          rows += grid.lines().size();
          grids.add(grid);
        }
        return grids;
      }
    } catch (Refusal refusal) {
      throw refusal;
    } catch (IOException | RuntimeException damaged) {
      throw intake.refusal(
          "",
          "It is damaged, has a password, or is not an XLSX workbook. Open it in a spreadsheet program, and save it as XLSX with no password.");
    }
  }

  /** Every cell is a string, in a column that keeps what is typed into it as text. */
  static byte[] write(List<List<String>> lines) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "Deckle", "1.0")) {
      Worksheet sheet = book.newWorksheet("Strings");
      int last = lines.get(0).size() - 1;
      for (int column = 0; column <= last; column++) {
        sheet.width(
            column,
            column == 0 ? 28 : lines.get(0).get(column).matches("form|limit|speaker") ? 12 : 44);
        for (int row = 0; row < lines.size(); row++) {
          String text = lines.get(row).get(column);
          if (!text.isEmpty()) {
            sheet.value(
                row,
                column,
                TO_ESCAPE
                    .matcher(text)
                    .replaceAll(
                        found ->
                            String.format(Locale.ROOT, "_x%04X_", (int) found.group().charAt(0))));
          }
        }
      }
      sheet
          .range(0, 0, lines.size() - 1, last - 1)
          .style()
          .format("@")
          .wrapText(true)
          .verticalAlignment("top")
          .set();
      sheet.range(0, 0, 0, last).style().bold().set();
      // The merge base is no concern of the translator's.
      sheet.hideColumn(last);
      sheet.freezePane(1, 1);
    }
    return bytes.toByteArray();
  }

  private static Grid read(Intake intake, Sheet sheet, int rowsBefore) throws IOException {
    Grid grid = new Grid(sheet.getName(), new ArrayList<>());
    try (var rows = sheet.openStream()) {
      rows.forEach(
          row -> {
            List<String> cells = new ArrayList<>();
            Grid.Line line = new Grid.Line(row.getRowNum(), cells);
            for (int column = 0; column < row.getCellCount(); column++) {
              String text =
                  row.hasCell(column)
                      ? text(row.getCell(column), grid.where(line), intake.warnings)
                      : "";
              if (!text.isEmpty()) {
                if (column >= Intake.MOST_COLUMNS) {
                  throw intake.refusal(
                      grid.where(line),
                      "It has more columns than the limit of "
                          + Intake.MOST_COLUMNS
                          + ". Remove those that are not needed.");
                }
                cells.addAll(Collections.nCopies(column - cells.size(), ""));
                cells.add(text);
              }
            }
            if (line.filled() > 0) {
              grid.lines().add(line);
              intake.countRows(rowsBefore + grid.lines().size());
            }
          });
    }
    return grid;
  }

  private static String text(org.dhatim.fastexcel.reader.Cell cell, String row, Warnings warnings) {
    Object value = cell.getValue();
    boolean formatted =
        value instanceof BigDecimal
            && !PLAIN_FORMATS.contains(
                requireNonNullElse(cell.getDataFormatString(), "").toLowerCase(Locale.ROOT));
    boolean failed =
        cell.getType() == CellType.ERROR
            || (cell.getType() == CellType.FORMULA
                && String.valueOf(value).matches("#(N/A|[A-Z/0]+[!?])"));
    if (formatted || failed) {
      warnings.add(
          row + ", column " + Grid.columnName(cell.getColumnIndex()),
          "The cell holds "
              + (formatted ? "a date or a formatted number" : "a formula's error")
              + ", not a text, and is left out. Format it as text, and type it again.");
      return "";
    }
    if (value instanceof BigDecimal number) {
      // A spreadsheet shows 15 digits, and stores 1.1 with more.
      return Math.abs(number.scale()) > 400
          ? number.toString()
          : (number.scale() > 0 ? number.round(new MathContext(15)).stripTrailingZeros() : number)
              .toPlainString();
    }
    if (value instanceof Boolean truth) {
      return truth ? "TRUE" : "FALSE";
    }
    return value == null
        ? ""
        : ESCAPE
            .matcher(value.toString())
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(found.group(1), 16))));
  }

  /** The sizes that an archive states may be untrue, so its bytes are counted. */
  private static void limitUnpackedSize(Intake intake, ZipFile archive) throws IOException {
    long left = MOST_UNPACKED_MEGABYTES * 1_000_000L;
    for (ZipEntry entry : archive.stream().toList()) {
      try (InputStream content = archive.getInputStream(entry)) {
        left -= entry.getSize() > left ? entry.getSize() : content.skip(left + 1);
      }
      if (left < 0) {
        throw intake.refusal(
            "",
            "It unpacks to more than the limit of "
                + MOST_UNPACKED_MEGABYTES
                + " MB. Split it into smaller files.");
      }
    }
  }
}
