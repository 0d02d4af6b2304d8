package dev.deckle.shared.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UserFoldersTest {
  private static final Path HOME = Path.of("/users/zoe");

  @Test
  void onWindowsSavesRoamAndLogsStayOnTheMachine() {
    UserFolders.Places places =
        UserFolders.Places.onWindows(
            Map.of("APPDATA", "/server/zoe", "LOCALAPPDATA", "/disk/zoe"), HOME);

    assertThat(Path.of(places.dataDir())).isEqualTo(Path.of("/server/zoe/Deckle/data"));
    assertThat(Path.of(places.dataLocalDir())).isEqualTo(Path.of("/disk/zoe/Deckle/data"));
  }

  @Test
  void onWindowsAnEmptyEnvironmentGivesTheUsualFolders() {
    UserFolders.Places places = UserFolders.Places.onWindows(Map.of("APPDATA", ""), HOME);

    assertThat(Path.of(places.configDir()))
        .isEqualTo(HOME.resolve("AppData/Roaming/Deckle/config"));
    assertThat(Path.of(places.cacheDir())).isEqualTo(HOME.resolve("AppData/Local/Deckle/cache"));
  }
}
