package dev.deckle.runtime.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.text.FontFile;
import dev.deckle.shared.text.Typesetter;
import java.util.List;
import org.junit.jupiter.api.Test;

class AlertWindowTest {
  @Test
  void aLongPathIsBrokenOnlyBetweenItsFolders() {
    String path =
        "C:\\Users\\Someone With A Long Name\\AppData\\Local\\Deckle\\data\\logs\\player-crash-2026-01-01-120000.log";
    String broken =
        AlertWindow.brokenAtFolders(
            path, new Typesetter(List.of(), none -> FontFile.builtIn(), "en"), 15);
    assertThat(broken.lines()).hasSize(2).first().asString().endsWith("\\");
    assertThat(broken.replace("\n", "")).isEqualTo(path);
  }
}
