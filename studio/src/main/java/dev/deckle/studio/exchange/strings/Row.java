package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.strings.Plural;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a file has for one key.
 *
 * @param scope the sheet or the inner file, within which keys should not repeat
 * @param where its place in the file, in words
 */
record Row(
    String key,
    String scope,
    String where,
    boolean plural,
    Map<Detail, String> details,
    List<Cell> cells,
    Stamp stamp) {
  Row {
    key = Cell.withPlainLineEnds(key);
  }

  Row named(String name) {
    return new Row(name, scope, where, plural, details, cells, stamp);
  }

  Optional<Cell> cell(String tag, Plural form) {
    return cells.stream().filter(cell -> cell.isIn(tag, form)).findFirst();
  }

  String text(String tag, Plural form) {
    return cell(tag, form).map(Cell::text).orElse("");
  }

  String detail(Detail detail) {
    return details.getOrDefault(detail, "");
  }

  /** Whether the two have different texts for one language and form. */
  boolean contradicts(Row other) {
    return cells.stream()
        .anyMatch(
            cell ->
                other
                    .cell(cell.tag(), cell.form())
                    .filter(same -> !same.text().equals(cell.text()))
                    .isPresent());
  }

  /** Takes from a later row whatever this one lacks. */
  Row joined(Row later) {
    Map<Detail, String> both = new HashMap<>(later.details);
    both.putAll(details);
    return new Row(
        key,
        scope,
        where,
        plural || later.plural,
        both,
        Stream.concat(
                cells.stream(),
                later.cells.stream().filter(cell -> cell(cell.tag(), cell.form()).isEmpty()))
            .toList(),
        stamp.joined(later.stamp));
  }
}
