package dev.deckle.studio.ui;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * One entry of a list to choose from.
 *
 * @param detail a quieter second line, or empty
 */
public record Offer(String label, String detail, @Nullable Ikon icon, Runnable choose) {
  /** Whether each of the words is somewhere in it. */
  boolean mentions(String words) {
    String all = (label + " " + detail).toLowerCase(Locale.ROOT);
    return Stream.of(words.toLowerCase(Locale.ROOT).split(" ")).allMatch(all::contains);
  }
}
