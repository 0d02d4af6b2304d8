package dev.deckle.shared.schema;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** A stable, random identity. It survives renaming and is never shown to a designer. */
public record Id(String text) implements Comparable<Id> {
  public static final Pattern FORM = Pattern.compile("^[0-9a-z]{1,32}$");
  private static final SecureRandom RANDOM = new SecureRandom();

  public static Id random() {
    return new Id(HexFormat.of().toHexDigits(RANDOM.nextLong()));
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
