package dev.deckle.studio.tool.strings;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.strings.Placeholder;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.edit.Rewrite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What find and replace would do to one text. Its pieces show the change in place. */
public record Replacement(StringKey key, String tag, Plural form, List<Piece> pieces) {
  /** Placeholders are left alone, unless the search takes in the whole of one. */
  public static List<Replacement> in(
      StringSheet sheet, int[] rows, List<String> tags, Search search, String with) {
    List<Replacement> found = new ArrayList<>();
    for (int row : rows) {
      StringKey key = sheet.keys().get(row);
      for (String tag : tags) {
        for (Plural form : key.forms(tag)) {
          String text = key.text(sheet.cell(row, tag), form);
          if (search.isIn(text)) {
            Replacement one = new Replacement(key, tag, form, replace(text, search, with));
            if (!one.text().equals(text)) {
              found.add(one);
            }
          }
        }
      }
    }
    return found;
  }

  public static Project apply(Project project, List<Replacement> replacements) {
    Rewrite rewrite = new Rewrite(project);
    replacements.forEach(each -> rewrite.type(each.key, each.tag, Map.of(each.form, each.text())));
    return rewrite.done();
  }

  /** The text afterwards. */
  public String text() {
    return Piece.joined(
        pieces.stream().filter(piece -> piece.kind() != Piece.Kind.REMOVED).toList());
  }

  private static List<Piece> replace(String text, Search search, String with) {
    List<Placeholder> gaps = Placeholder.in(text);
    List<Piece> pieces = new ArrayList<>();
    int from = 0;
    for (int at = search.indexIn(text, 0);
        at >= 0;
        at = search.indexIn(text, Math.max(from, at + 1))) {
      int start = at;
      int end = at + search.text().length();
      if (gaps.stream().noneMatch(gap -> isInside(start, gap) || isInside(end, gap))) {
        Piece.add(pieces, text.substring(from, start), Piece.Kind.PLAIN);
        Piece.add(pieces, text.substring(start, end), Piece.Kind.REMOVED);
        Piece.add(pieces, with, Piece.Kind.ADDED);
        from = end;
      }
    }
    Piece.add(pieces, text.substring(from), Piece.Kind.PLAIN);
    return pieces;
  }

  private static boolean isInside(int at, Placeholder gap) {
    return at > gap.start() && at < gap.end();
  }
}
