package dev.deckle.studio.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Names the launcher after the game. */
final class LinuxGame implements Finishing {
  @Override
  public String finish(Path game, Branding branding) throws IOException {
    String launcher = branding.stem() + ".sh";
    Files.move(game.resolve("launcher"), game.resolve(launcher));
    return launcher;
  }
}
