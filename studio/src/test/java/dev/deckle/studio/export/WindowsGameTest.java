package dev.deckle.studio.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.studio.export.windows.LoadedProgram;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsGameTest {
  @Test
  void theLauncherAndItsSettingsShareTheGamesNameAndBothProgramsGetItsTitle(@TempDir Path game)
      throws IOException {
    Files.write(game.resolve("launcher.exe"), LoadedProgram.specimen());
    Files.write(
        Files.createDirectories(game.resolve("data/java/bin")).resolve("javaw.exe"),
        LoadedProgram.specimen());
    Files.writeString(
        Files.createDirectory(game.resolve("app")).resolve("launcher.cfg"), "[Application]");
    Branding branding =
        new Branding(
            "Моя игра: 2?",
            "1.0",
            size -> new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB));

    assertThat(new WindowsGame().finish(game, branding)).isEqualTo("моя-игра-2.exe");

    assertThat(Contents.of(game))
        .containsExactlyInAnyOrder(
            "моя-игра-2.exe", "app/моя-игра-2.cfg", "data/java/bin/javaw.exe");
    for (String program : List.of("моя-игра-2.exe", "data/java/bin/javaw.exe")) {
      byte[] version = new LoadedProgram(Files.readAllBytes(game.resolve(program))).resource(16, 1);
      assertThat(new String(version, StandardCharsets.UTF_16LE)).contains("Моя игра: 2?");
    }
  }
}
