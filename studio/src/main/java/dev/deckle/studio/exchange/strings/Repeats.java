package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.schema.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** Makes one row of each key. */
final class Repeats {
  private Repeats() {}

  /**
   * A key that stands for different strings in different scopes gets its scope before it,
   * everywhere, so that their order does not matter.
   *
   * @param differ whether two rows in different scopes are different strings
   */
  static List<Row> settle(List<Row> rows, BiPredicate<Row, Row> differ, Warnings warnings) {
    Map<String, Row> seen = new HashMap<>();
    Set<String> shared = new HashSet<>();
    for (Row row : rows) {
      seen.merge(
          Stamp.essence(row.key()),
          row,
          (first, later) -> {
            if (!first.scope().equals(later.scope()) && differ.test(first, later)) {
              shared.add(Stamp.essence(row.key()));
            }
            return first.joined(later);
          });
    }
    Map<String, Row> byKey = new LinkedHashMap<>();
    for (Row row : rows) {
      Row named = row;
      if (shared.contains(Stamp.essence(row.key()))) {
        named = row.named(row.scope() + "/" + row.key());
        warnings.add(
            Words.quoted(row.key()),
            "The key is used in more than one part of the file, so each has its part's name put before it.");
      }
      byKey.merge(
          Stamp.essence(named.key()),
          named,
          (first, later) -> {
            if (first.scope().equals(later.scope()) && isRepeat(first, later)) {
              warnings.add(
                  later.where(),
                  "The key "
                      + Words.quoted(later.key())
                      + " is repeated"
                      + (first.contradicts(later)
                          ? ", with another text. The first is used. Give each a key of its own."
                          : "."));
            }
            return first.joined(later);
          });
    }
    return List.copyOf(byKey.values());
  }

  /** A plural string rightly has a row for each form. */
  private static boolean isRepeat(Row first, Row later) {
    return !later.plural()
        || later.cells().stream().anyMatch(cell -> first.cell(cell.tag(), cell.form()).isPresent());
  }
}
