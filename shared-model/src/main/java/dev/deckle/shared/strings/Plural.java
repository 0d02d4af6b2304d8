package dev.deckle.shared.strings;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The CLDR plural categories, in their usual order. Each language uses some of them. */
@Label("Plural form")
public enum Plural {
  @Doc("For none, in languages such as Arabic and Latvian.")
  ZERO,
  @Doc("For 1, and in some languages for 0, 21 or 101.")
  ONE,
  @Doc("For 2, in languages such as Arabic and Slovene.")
  TWO,
  @Doc("For numbers such as 2, 3 and 22 in Polish.")
  FEW,
  @Doc("For numbers such as 5 and 11 in Polish.")
  MANY,
  @Doc("For every other number. All languages have it.")
  OTHER;

  /** As CLDR and other tools spell it, such as {@code few}. */
  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** In any letter case. */
  public static Optional<Plural> named(String keyword) {
    return Arrays.stream(values())
        .filter(form -> form.name().equalsIgnoreCase(keyword))
        .findFirst();
  }
}
