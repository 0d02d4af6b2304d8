package dev.deckle.shared.io;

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
}
