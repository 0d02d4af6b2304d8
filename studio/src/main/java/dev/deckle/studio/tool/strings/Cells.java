package dev.deckle.studio.tool.strings;

import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Cells as spreadsheets put them on the clipboard: tabs between them, and quotes round those that
 * need it.
 */
public final class Cells {
  private static final Pattern FORM =
      Pattern.compile("(?:\\A|\\n)(zero|one|two|few|many|other): ", Pattern.CASE_INSENSITIVE);

  private Cells() {}

  public static String print(List<List<String>> rows) {
    return rows.stream()
        .map(row -> row.stream().map(Cells::quoted).collect(Collectors.joining("\t")))
        .collect(Collectors.joining("\n"));
  }

  /**
   * A CSV reader would take the quotes off "Halt!", which some spreadsheets copy bare. Here they
   * only go where the cell could not have been copied without them.
   */
  public static List<List<String>> read(String clipboard) {
    String text = clipboard.replace("\r\n", "\n").replace('\r', '\n');
    List<List<String>> rows = new ArrayList<>();
    List<String> row = new ArrayList<>();
    int at = 0;
    while (at < text.length() || !row.isEmpty()) {
      int end = quotedEnd(text, at);
      if (end < 0) {
        end = at;
        while (!endsCell(text, end)) {
          end++;
        }
        row.add(text.substring(at, end));
      } else {
        row.add(text.substring(at + 1, end - 1).replace("\"\"", "\""));
      }
      if (end == text.length() || text.charAt(end) == '\n') {
        rows.add(row);
        row = new ArrayList<>();
      }
      at = end + 1;
    }
    return rows;
  }

  /** A plural is a line for each form, such as "few: 3 monety". */
  public static String text(StringKey key, Translation translation) {
    return key.plural()
        ? translation.texts().entrySet().stream()
            .map(form -> form.getKey().keyword() + ": " + form.getValue())
            .collect(Collectors.joining("\n"))
        : translation.shown(Plural.OTHER);
  }

  /** The forms in such a text that a language has. One that names no form is its most general. */
  public static Map<Plural, String> forms(StringKey key, String tag, String text) {
    Matcher match = FORM.matcher(text);
    if (!key.plural() || !match.lookingAt()) {
      return Map.of(Plural.OTHER, text);
    }
    Map<Plural, String> forms = new EnumMap<>(Plural.class);
    for (boolean more = true; more; ) {
      Plural form = Plural.named(match.group(1)).orElseThrow();
      int from = match.end();
      more = match.find();
      forms.put(form, text.substring(from, more ? match.start() : text.length()));
    }
    forms.keySet().retainAll(key.forms(tag));
    return forms;
  }

  private static String quoted(String cell) {
    return needsQuotes(cell) ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
  }

  private static boolean needsQuotes(String cell) {
    return cell.contains("\n") || cell.contains("\t") || cell.contains("\"");
  }

  private static boolean endsCell(String text, int at) {
    return at == text.length() || text.charAt(at) == '\t' || text.charAt(at) == '\n';
  }

  /** Just past the closing quote, or -1 where the cell is not quoted. */
  private static int quotedEnd(String text, int start) {
    if (!text.startsWith("\"", start)) {
      return -1;
    }
    int quote = text.indexOf('"', start + 1);
    while (quote >= 0 && text.startsWith("\"\"", quote)) {
      quote = text.indexOf('"', quote + 2);
    }
    return quote >= 0 && endsCell(text, quote + 1) && needsQuotes(text.substring(start + 1, quote))
        ? quote + 1
        : -1;
  }
}
