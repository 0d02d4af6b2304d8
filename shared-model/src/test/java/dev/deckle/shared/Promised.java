package dev.deckle.shared;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a release offers, a fact to a line. Lines may be added, and none is ever taken away. */
public final class Promised {
  private static final Pattern BOUND = Pattern.compile("(.* (minimum|maximum) )(.*)");

  private Promised() {}

  /**
   * Today's outline is left in the build's folder, to be copied over the frozen one for a release.
   */
  public static void assertKeeps(Path frozen, NavigableSet<String> today) throws IOException {
    Path written =
        Files.write(Path.of("target").resolve(frozen.getFileName()).toAbsolutePath(), today);
    assertThat(frozen).as("A new format starts with a copy of %s", written).exists();
    assertThat(
            Files.readAllLines(frozen).stream()
                .filter(line -> !today.contains(line) && !isWidened(line, today)))
        .as("What a release offered, and is gone")
        .isEmpty();
  }

  private static boolean isWidened(String line, NavigableSet<String> today) {
    Matcher bound = BOUND.matcher(line);
    return bound.matches()
        && today.subSet(bound.group(1), true, bound.group(1) + "~", false).stream()
            .map(
                now ->
                    Double.parseDouble(now.substring(bound.end(1)))
                        - Double.parseDouble(bound.group(3)))
            .allMatch(rise -> bound.group(2).equals("maximum") ? rise >= 0 : rise <= 0);
  }
}
