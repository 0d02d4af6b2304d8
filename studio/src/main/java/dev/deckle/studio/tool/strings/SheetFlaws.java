package dev.deckle.studio.tool.strings;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.validation.TranslationChecks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The warnings about every cell of some of a sheet's languages. */
@SuppressWarnings("ReferenceEquality") // An edit shares what it does not change.
public final class SheetFlaws {
  private final StringSheet sheet;
  private final Map<String, Map<Integer, List<Flaw>>> flaws = new HashMap<>();

  /** Before anything is checked. */
  public SheetFlaws(StringSheet sheet) {
    this.sheet = sheet;
  }

  /**
   * Checks only the cells that have changed, unless a screen or a font may have. That can take
   * seconds.
   */
  public SheetFlaws next(StringSheet now, List<String> tags, TranslationChecks checks) {
    SheetFlaws next = new SheetFlaws(now);
    boolean sameGame = sheet.project().differsInStringsAlone(now.project());
    for (String tag : tags) {
      Map<Integer, List<Flaw>> known = sameGame ? flaws.get(tag) : null;
      Map<Integer, List<Flaw>> found = new HashMap<>();
      for (int row = 0; row < now.keys().size(); row++) {
        StringKey key = now.keys().get(row);
        int old = now.isAlignedWith(sheet) ? row : sheet.rowOf(key.id());
        List<Flaw> own =
            known != null
                    && old >= 0
                    && sheet.keys().get(old) == key
                    && sheet.source(old) == now.source(row)
                    && sheet.cell(old, tag) == now.cell(row, tag)
                ? known.getOrDefault(old, List.of())
                : checks.of(now.project(), key, now.source(row), tag, now.cell(row, tag));
        if (!own.isEmpty()) {
          found.put(row, own);
        }
      }
      next.flaws.put(tag, found);
    }
    return next;
  }

  public boolean covers(String tag) {
    return flaws.containsKey(tag);
  }

  public List<Flaw> of(Id key, String tag) {
    return flaws.getOrDefault(tag, Map.of()).getOrDefault(sheet.rowOf(key), List.of());
  }

  public Tally tally(String tag) {
    Set<Integer> rows = flaws.getOrDefault(tag, Map.of()).keySet();
    return new Tally(rows.size(), rows.stream().mapToInt(sheet::words).sum());
  }
}
