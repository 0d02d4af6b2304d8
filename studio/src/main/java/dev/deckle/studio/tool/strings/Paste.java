package dev.deckle.studio.tool.strings;

import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.strings.Translation;
import dev.deckle.studio.edit.Rewrite;
import dev.deckle.studio.edit.StringEdits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a block of cells into the table, from the top left of the selection. A block that starts in
 * the keys' column finds its rows by key, and adds the keys that are new. An empty cell erases
 * nothing.
 */
public final class Paste {
  private final Worklist worklist;
  private final Spot corner;
  private final Project project;
  private final Spot end;
  private int filled;
  private int replaced;
  private int added;
  private int leftOut;

  public Paste(Worklist worklist, List<List<String>> copied) {
    this.worklist = worklist;
    corner = worklist.rowCount() == 0 ? new Spot(0, 0) : worklist.first();
    List<List<String>> block = spread(copied);
    Project keyed = worklist.sheet().project();
    List<StringKey> keys = new ArrayList<>();
    if (corner.column() == 0) {
      block = block.stream().filter(row -> isNamed(row)).toList();
      keyed = findKeys(keyed, block, keys);
    } else {
      IntStream.range(corner.row(), Math.min(worklist.rowCount(), corner.row() + block.size()))
          .forEach(row -> keys.add(worklist.key(row)));
    }
    Rewrite rewrite = new Rewrite(keyed);
    for (int row = 0; row < block.size(); row++) {
      for (int at = corner.column() == 0 ? 1 : 0; at < block.get(row).size(); at++) {
        put(
            rewrite,
            row < keys.size() ? keys.get(row) : null,
            corner.column() + at,
            block.get(row).get(at));
      }
    }
    project = rewrite.done();
    end =
        corner.column() == 0
            ? corner
            : corner.plus(
                block.size() - 1, block.stream().mapToInt(List::size).max().orElse(1) - 1);
  }

  public Project project() {
    return project;
  }

  /** The far corner of what was pasted, where that is one block. */
  public Spot end() {
    return end;
  }

  /** How many texts fell beyond the last row or column, or had no key. */
  public int leftOut() {
    return leftOut;
  }

  public String inWords() {
    List<String> done = new ArrayList<>();
    if (added > 0) {
      done.add("added " + Words.count(added, "key"));
    }
    if (filled > 0) {
      done.add("filled in " + Words.count(filled, "text"));
    }
    if (replaced > 0) {
      done.add("replaced " + Words.count(replaced, "text"));
    }
    return done.isEmpty()
        ? "The paste changed nothing."
        : "The paste " + String.join(", ", done) + ".";
  }

  /** One cell fills a whole selection. */
  private List<List<String>> spread(List<List<String>> copied) {
    return copied.size() == 1 && copied.get(0).size() == 1 && corner.column() > 0
        ? Collections.nCopies(
            worklist.last().row() - corner.row() + 1,
            Collections.nCopies(
                worklist.last().column() - corner.column() + 1, copied.get(0).get(0)))
        : copied;
  }

  private boolean isNamed(List<String> row) {
    if (row.get(0).isBlank()) {
      leftOut += (int) row.stream().filter(text -> !text.isBlank()).count();
    }
    return !row.get(0).isBlank();
  }

  private Project findKeys(Project before, List<List<String>> block, List<StringKey> found) {
    List<StringKey> all = new ArrayList<>(before.stringKeys());
    Map<String, StringKey> byName = new HashMap<>();
    all.forEach(key -> byName.putIfAbsent(key.name(), key));
    for (List<String> row : block) {
      found.add(
          byName.computeIfAbsent(
              row.get(0).strip(),
              name -> {
                added++;
                all.add(new StringKey(Id.random(), name, ""));
                return all.get(all.size() - 1);
              }));
    }
    return added == 0
        ? before
        : StringEdits.addLanguage(before, worklist.sheet().sourceTag())
            .with(Layout.STRING_KEYS, new StringKeys(all));
  }

  private void put(Rewrite rewrite, @Nullable StringKey key, int column, String text) {
    if (text.isEmpty()) {
      return;
    }
    if (key == null || column > worklist.columns().size()) {
      leftOut++;
      return;
    }
    String tag = worklist.tag(column);
    Translation old = rewrite.cell(key, tag);
    if (!rewrite.type(key, tag, Cells.forms(key, tag, text)).cell(key, tag).equals(old)) {
      filled += old.isEmpty() ? 1 : 0;
      replaced += old.isEmpty() ? 0 : 1;
    }
  }
}
