package dev.deckle.studio.edit;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names for new things. */
public final class Names {
  private Names() {}

  /** The wanted name, or where a neighbour has it, the first of "Name 2", "Name 3" that is free. */
  public static String unique(String wanted, List<? extends Named> neighbours) {
    Set<String> taken = neighbours.stream().map(Named::name).collect(Collectors.toSet());
    String stem = wanted.replaceFirst(" \\d+$", "");
    return !taken.contains(wanted)
        ? wanted
        : Stream.iterate(2, n -> n + 1)
            .map(n -> stem + " " + n)
            .filter(name -> !taken.contains(name))
            .findFirst()
            .orElseThrow();
  }

  /** Names for many more of a kind, which count on from the highest number that a neighbour has. */
  public static List<String> series(String stem, int count, List<? extends Named> neighbours) {
    Pattern numbered = Pattern.compile(Pattern.quote(stem) + "(?: (\\d{1,9}))?");
    int highest =
        neighbours.stream()
            .map(each -> numbered.matcher(each.name()))
            .filter(Matcher::matches)
            .mapToInt(name -> name.group(1) == null ? 1 : Integer.parseInt(name.group(1)))
            .max()
            .orElse(0);
    return IntStream.rangeClosed(highest + 1, highest + count)
        .mapToObj(n -> n == 1 ? stem : stem + " " + n)
        .toList();
  }

  public static <T extends Named> T renamed(T original, String name) {
    return Descriptor.with(original, "name", name);
  }

  /** Why something cannot take a name, if it cannot. Only assets of one kind need to differ. */
  public static Optional<String> obstacle(String name, Named thing, Project project) {
    if (name.isBlank()) {
      return Optional.of("Type a name.");
    }
    return project.all(Asset.class).stream()
        .filter(
            other ->
                other.getClass() == thing.getClass()
                    && !other.id().equals(thing.id())
                    && other.name().strip().equalsIgnoreCase(name.strip()))
        .findFirst()
        .map(
            other ->
                "Another "
                    + Words.noun(other.getClass())
                    + " is called "
                    + Words.quoted(other.name())
                    + ".");
  }
}
