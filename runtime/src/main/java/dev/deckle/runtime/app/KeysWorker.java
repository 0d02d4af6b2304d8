package dev.deckle.runtime.app;

import dev.deckle.runtime.platform.loop.Keyboard;
import dev.deckle.shared.protocol.Messages;
import java.nio.file.Path;

/** Writes the keyboard's layout to the file that is its argument. */
public final class KeysWorker {
  private KeysWorker() {}

  public static void main(String[] arguments) {
    Exit.after(
        "keyboard reader",
        () -> {
          Messages.write(Path.of(arguments[0]), Keyboard.labelsAlone());
          return 0;
        });
  }
}
