package dev.deckle.runtime.app;

import dev.deckle.runtime.platform.embedded.EmbeddedPlayer;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The player, as the studio's Game view starts it. Its argument is the folder that the two share.
 */
public final class EmbeddedMain {
  private EmbeddedMain() {}

  public static void main(String[] arguments) {
    // jME changes letter case by the default locale, which breaks under Turkish.
    Locale.setDefault(Locale.ROOT);
    Exit.after(
        "player",
        () -> {
          EmbeddedPlayer.serve(Path.of(arguments[0]));
          return 0;
        });
  }
}
