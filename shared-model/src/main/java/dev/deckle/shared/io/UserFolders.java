package dev.deckle.shared.io;

import dev.deckle.shared.schema.Id;
import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** Where Deckle keeps what belongs to the user and to no project. */
public final class UserFolders {
  private static final ProjectDirectories PLACES = ProjectDirectories.from("dev", "", "Deckle");

  private UserFolders() {}

  public static Path settings() {
    return Path.of(PLACES.configDir);
  }

  public static Path logs() {
    return Path.of(PLACES.dataLocalDir, "logs");
  }

  /** Where the controllers' bindings are put for a VR runtime to read. */
  public static Path headset() {
    return Path.of(PLACES.cacheDir, "headset");
  }

  /** Where an installed studio keeps what shortens its player's start. */
  public static Path classArchives() {
    return Path.of(PLACES.cacheDir, "classes");
  }

  /** Where a player's save and settings for one game are. */
  public static Path ofGame(Id project) {
    return Path.of(PLACES.dataDir, "games", "game-" + project);
  }
}
