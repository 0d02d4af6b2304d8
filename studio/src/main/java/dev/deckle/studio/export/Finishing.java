package dev.deckle.studio.export;

import java.io.IOException;
import java.nio.file.Path;

/** Makes a copy of one platform's player image into a game. */
public interface Finishing {
  /**
   * Finishes the launcher, and returns its path from {@code game}, with forward slashes.
   *
   * @param game a copy of the image, with the project in data/project
   */
  String finish(Path game, Branding branding) throws IOException;

  /** Whole lines for the read-me, on what may keep the game from starting on this platform. */
  default String advice() {
    return "";
  }
}
