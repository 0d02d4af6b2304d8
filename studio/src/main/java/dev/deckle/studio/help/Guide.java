package dev.deckle.studio.help;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One page of the docs. */
record Guide(Path file, String text, List<Block> blocks) {
  /** A page, and the anchor of one of its headings, or nothing for its top. */
  record Spot(Path file, String anchor) {}

  static Guide read(Path file) {
    try {
      String text = Files.readString(file);
      return new Guide(file, text, Markdown.read(text));
    } catch (IOException missing) {
      throw unreadable(file, missing);
    }
  }

  /** In the order of their titles. */
  static List<Guide> allIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".md"))
          .map(Guide::read)
          .sorted(
              Comparator.comparing(
                  guide -> guide.title().replaceFirst("^(The|A) ", ""),
                  String.CASE_INSENSITIVE_ORDER))
          .toList();
    } catch (IOException missing) {
      throw unreadable(folder, missing);
    }
  }

  String title() {
    return !blocks.isEmpty() && blocks.get(0) instanceof Block.Heading heading
        ? heading.text()
        : String.valueOf(file.getFileName());
  }

  boolean mentions(String typed) {
    String lower = text.toLowerCase(Locale.ROOT);
    return Stream.of(typed.toLowerCase(Locale.ROOT).split(" ", -1)).allMatch(lower::contains);
  }

  /** Empty unless the link is to a page of the docs. */
  Optional<Spot> follow(String link) {
    String[] parts = link.split("#", 2);
    String anchor = parts.length > 1 ? parts[1] : "";
    if (link.startsWith("#")) {
      return Optional.of(new Spot(file, anchor));
    }
    return parts[0].endsWith(".md") && !link.contains(":")
        ? Optional.of(new Spot(beside(parts[0]), anchor))
        : Optional.empty();
  }

  Path beside(String link) {
    return file.resolveSibling(link).normalize();
  }

  /** Which block is the heading with that anchor. */
  OptionalInt find(String anchor) {
    return IntStream.range(0, blocks.size())
        .filter(
            index ->
                blocks.get(index) instanceof Block.Heading heading
                    && heading.anchor().equals(anchor))
        .findFirst();
  }

  /** Which block first holds these words, or else the top. */
  int firstMention(String words) {
    String lower = words.toLowerCase(Locale.ROOT);
    return IntStream.range(0, blocks.size())
        .filter(index -> blocks.get(index).text().toLowerCase(Locale.ROOT).contains(lower))
        .findFirst()
        .orElse(0);
  }

  private static Refusal unreadable(Path place, IOException why) {
    return new Refusal(
        Place.of(place),
        "The guide cannot be read: " + Refusal.cause(why) + ". Install Deckle again.");
  }
}
