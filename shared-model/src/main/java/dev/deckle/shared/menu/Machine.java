package dev.deckle.shared.menu;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * What the settings screen needs to know of the player's computer.
 *
 * @param size of the window, such as 1280x720
 * @param sizes those that the window can have
 * @param keyLabel what is printed on the key in a letter's or a digit's place
 */
public record Machine(
    String size, List<String> sizes, Function<InputAction.Button, String> keyLabel) {
  public static final String USUAL_SIZE = "1280x720";
  public static final Pattern SIZE = Pattern.compile("([1-9]\\d{1,3})x([1-9]\\d{1,3})");

  /** For a preview, and for a picture that is not in a window of its own. */
  public static final Machine PLAIN = new Machine(USUAL_SIZE, List.of(USUAL_SIZE), Words::label);
}
