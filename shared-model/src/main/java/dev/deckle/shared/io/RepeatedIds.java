package dev.deckle.shared.io;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds the files to leave out so that every id means one thing, as editing and merging need. */
final class RepeatedIds {
  private RepeatedIds() {}

  /**
   * Of two files that share an id, the original is the one in use, or else has the shorter name.
   */
  static Map<String, Refusal> in(Project project, Project inUse) {
    Comparator<String> originalsFirst =
        Comparator.comparing((String file) -> !file.equals(Layout.SETTINGS))
            .thenComparing(file -> !project.part(file).equals(inUse.parts().get(file)))
            .thenComparingInt(String::length)
            .thenComparing(Comparator.naturalOrder());
    Map<String, List<Found>> byFile = new TreeMap<>(originalsFirst);
    byFile.putAll(project.everythingNamed().stream().collect(Collectors.groupingBy(Found::file)));
    Map<Id, Found> seen = new HashMap<>();
    Map<String, Refusal> repeats = new TreeMap<>();
    byFile.forEach(
        (file, things) -> {
          for (Found thing : things) {
            Found first = seen.putIfAbsent(thing.value().id(), thing);
            if (first != null) {
              repeats.putIfAbsent(file, repeated(thing, first));
            }
          }
          if (repeats.containsKey(file)) {
            things.forEach(thing -> seen.remove(thing.value().id(), thing));
          }
        });
    return repeats;
  }

  private static Refusal repeated(Found repeat, Found first) {
    return new Refusal(
        new Place(
            repeat.file(),
            Words.label(repeat.value().getClass()) + " " + Words.quoted(repeat.value().name()),
            null),
        "It has a repeated id: the same id as "
            + Words.quoted(first.value().name())
            + " in "
            + first.file()
            + ". Remove one of them from its file, or change its id there.");
  }
}
