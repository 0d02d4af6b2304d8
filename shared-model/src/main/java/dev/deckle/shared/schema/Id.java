package dev.deckle.shared.schema;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** A stable, random identity. It survives renaming and is never shown to a designer. */
public record Id(String text) implements Comparable<Id> {
  public static final Pattern FORM = Pattern.compile("^[0-9a-z]{1,32}$");

  /**
   * What a reference may hold: an id, or a path down through prefab instances to one of their
   * parts.
   */
  public static final Pattern PATH = Pattern.compile("^[0-9a-z][0-9a-z.]{0,1000}$");

  private static final SecureRandom RANDOM = new SecureRandom();

  public static Id random() {
    return new Id(HexFormat.of().toHexDigits(RANDOM.nextLong()));
  }

  /** The id that this part of a prefab has in one instance. */
  public Id within(Id instance) {
    return new Id(instance.text + "." + text);
  }

  /** Whether it names a part of a prefab instance, which is not stored by itself. */
  public boolean isPart() {
    return text.indexOf('.') >= 0;
  }

  /** The stored instance that a part is in. Anything else is its own. */
  public Id outermost() {
    return isPart() ? new Id(text.substring(0, text.indexOf('.'))) : this;
  }

  /** A part's id in its instance's prefab. */
  public Id inner() {
    return new Id(text.substring(text.indexOf('.') + 1));
  }

  @Override
  public int compareTo(Id other) {
    return text.compareTo(other.text);
  }

  @Override
  public String toString() {
    return text;
  }
}
