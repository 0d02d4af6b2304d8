package dev.deckle.shared.protocol;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What the keyboard's layout prints on each key. A button is a place, named as on a QWERTY
 * keyboard.
 */
public record KeyLabels(Map<InputAction.Button, String> labels) {
  public static final KeyLabels QWERTY = new KeyLabels(Map.of());

  /** The first code point after the Latin letters. */
  private static final int NOT_LATIN = 0x250;

  public String on(InputAction.Button place) {
    return labels.getOrDefault(place, Words.label(place)).toUpperCase(Locale.ROOT);
  }

  /**
   * The place of a key that a toolkit knows only by what is printed on it. Toolkits name the
   * digits, and the keys of other scripts, as QWERTY does.
   */
  public Optional<InputAction.Button> placeOf(String label) {
    List<InputAction.Button> places = List.of(InputAction.Button.values());
    return places.stream()
        .filter(place -> on(place).equalsIgnoreCase(label))
        .findFirst()
        .or(
            () ->
                places.stream()
                    .filter(
                        place ->
                            Words.label(place).equalsIgnoreCase(label)
                                && (Character.isDigit(label.charAt(0))
                                    || on(place).charAt(0) >= NOT_LATIN))
                    .findFirst());
  }
}
