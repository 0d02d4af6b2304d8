package dev.deckle.studio.ui;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.protocol.KeyLabels;
import dev.deckle.shared.protocol.Messages;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Finds where on the keyboard a key is. JavaFX only says what is printed on it, so a child process
 * reads the layout. There is one keyboard, so there is one answer for the whole studio.
 */
public final class KeyPlaces {
  private static final long FRESH_NANOS = 30_000_000_000L;
  private static final int MOST_INPUTS = 3;
  private static volatile KeyLabels labels = KeyLabels.QWERTY;
  private static long askedAt = System.nanoTime() - FRESH_NANOS;

  private KeyPlaces() {}

  /** Reads the layout in the background, unless that was done a moment ago. */
  public static void refresh(Installation installation) {
    if (System.nanoTime() - askedAt >= FRESH_NANOS) {
      askedAt = System.nanoTime();
      Jobs.inBackground(() -> labels = read(installation).orElse(labels));
    }
  }

  /** The keys that move the player and the first of the game's own, by what is printed on them. */
  public static String playing(
      Player.View view, boolean canJump, boolean canCrouch, List<InputAction> inputs) {
    Predicate<InputAction.Button> free =
        key -> inputs.stream().noneMatch(input -> input.button() == key);
    List<String> keys = new ArrayList<>();
    keys.add(
        view == Player.View.SIDE_ON
            ? printed(InputAction.Button.A, InputAction.Button.D) + " run"
            : printed(
                    InputAction.Button.W,
                    InputAction.Button.A,
                    InputAction.Button.S,
                    InputAction.Button.D)
                + " walk");
    if (canJump && free.test(InputAction.Button.SPACE)) {
      keys.add("Space jumps");
    }
    if (canCrouch && free.test(InputAction.Button.CTRL)) {
      keys.add("Ctrl crouches");
    }
    inputs.stream()
        .limit(MOST_INPUTS)
        .forEach(input -> keys.add(nameOf(input.button()) + " is " + Words.quoted(input.name())));
    return String.join(", ", keys) + ".";
  }

  /** Only letters and digits change with the layout. */
  private static String nameOf(InputAction.Button key) {
    return Words.label(key).length() == 1 ? printed(key) : Words.label(key);
  }

  /** What is printed on some keys. */
  public static String printed(InputAction.Button... places) {
    return Stream.of(places).map(labels::on).collect(Collectors.joining(" "));
  }

  public static Optional<InputAction.Button> of(KeyEvent event) {
    KeyCode code = event.getCode();
    KeyLabels layout = labels;
    return switch (code) {
      case SPACE -> Optional.of(InputAction.Button.SPACE);
      case SHIFT -> Optional.of(InputAction.Button.SHIFT);
      case CONTROL -> Optional.of(InputAction.Button.CTRL);
      case TAB -> Optional.of(InputAction.Button.TAB);
      case ENTER -> Optional.of(InputAction.Button.ENTER);
      // The text changes with Shift and Ctrl, so it is only for keys whose code is no character.
      default ->
          code.isKeypadKey() || code.isFunctionKey() || code.isNavigationKey()
              ? Optional.empty()
              : code.isLetterKey() || code.isDigitKey()
                  ? layout.placeOf(code.getChar())
                  : layout.placeOf(event.getText());
    };
  }

  /** Where it fails, keys go by their letters, and Play says what is wrong with the player. */
  private static Optional<KeyLabels> read(Installation installation) {
    try (Scratch scratch = new Scratch()) {
      Path result = scratch.file("keys.json");
      scratch.run(
          installation.runtime("KeysWorker", List.of(result.toString())),
          Place.of("The keyboard"),
          "Its layout could not be read.");
      return Optional.of(Messages.read(result, KeyLabels.class));
    } catch (IOException | Refusal unread) {
      return Optional.empty();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }
}
