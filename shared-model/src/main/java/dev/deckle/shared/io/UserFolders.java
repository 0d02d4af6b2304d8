package dev.deckle.shared.io;

import dev.deckle.shared.schema.Id;
import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.Map;

/** Where Deckle keeps what belongs to the user and to no project. */
public final class UserFolders {
  private static final Places PLACES =
      System.getProperty("os.name").startsWith("Windows")
          ? Places.onWindows(System.getenv(), Path.of(System.getProperty("user.home")))
          : Places.of(ProjectDirectories.from("dev", "", "Deckle"));

  record Places(String configDir, String dataDir, String dataLocalDir, String cacheDir) {
    static Places of(ProjectDirectories found) {
      return new Places(found.configDir, found.dataDir, found.dataLocalDir, found.cacheDir);
    }

    /** The library would start PowerShell to ask, which is slow, and which some machines forbid. */
    static Places onWindows(Map<String, String> environment, Path home) {
      Path roaming =
          deckleIn(environment.getOrDefault("APPDATA", ""), home.resolve("AppData/Roaming"));
      Path local =
          deckleIn(environment.getOrDefault("LOCALAPPDATA", ""), home.resolve("AppData/Local"));
      return new Places(
          roaming.resolve("config").toString(),
          roaming.resolve("data").toString(),
          local.resolve("data").toString(),
          local.resolve("cache").toString());
    }

    private static Path deckleIn(String named, Path usual) {
      return (named.isBlank() ? usual : Path.of(named)).resolve("Deckle");
    }
  }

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

  static Path natives() {
    return Path.of(PLACES.cacheDir, "natives");
  }

  /** Where a player's save and settings for one game are. */
  public static Path ofGame(Id project) {
    return Path.of(PLACES.dataDir, "games", "game-" + project);
  }
}
