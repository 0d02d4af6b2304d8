package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.schema.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What is worth knowing about a file. A fault that comes up often is told once, with its first few
 * places.
 */
final class Warnings {
  private static final int PLACES_NAMED = 8;
  private static final int MOST = 200;
  private final Path file;
  private final Map<String, Set<String>> places = new LinkedHashMap<>();

  Warnings(Path file) {
    this.file = file;
  }

  void add(String where, String message) {
    places.computeIfAbsent(message, first -> new LinkedHashSet<>()).add(where);
  }

  List<Problem> list() {
    List<Problem> problems = new ArrayList<>();
    places.entrySet().stream()
        .limit(MOST)
        .forEach(
            each ->
                problems.add(
                    Problem.warning(
                        new Place(file.toString(), named(each.getValue()), null), each.getKey())));
    if (places.size() > MOST) {
      problems.add(
          Problem.warning(
              Place.of(file),
              "There are " + Words.count(places.size() - MOST, "more warning") + "."));
    }
    return problems;
  }

  private static String named(Set<String> all) {
    return all.stream().limit(PLACES_NAMED).collect(Collectors.joining("; "))
        + (all.size() > PLACES_NAMED ? " and " + (all.size() - PLACES_NAMED) + " more" : "");
  }
}
