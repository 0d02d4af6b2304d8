package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.document.Document;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Works the export dialog with the real pointer and keys. Whole exports are tested with no window.
 */
@org.junit.jupiter.api.condition.EnabledOnOs(
    value = org.junit.jupiter.api.condition.OS.LINUX,
    architectures = "amd64")
class ExportingTest {
  @TempDir Path scratch;

  @Test
  void theChoicesAreSavedAndRememberedAndAFailedPlaythroughLeadsToItself() throws Exception {
    Yard yard = new Yard();
    Playthrough hope =
        yard.put(
            new Playthrough(Id.random(), "Hope", Ref.to(yard.level()), List.of(new ExpectWin())));
    Path game = yard.saveTo(scratch.resolve("game")).root();
    Path icon = scratch.resolve("Badge.png");
    ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "png", icon.toFile());
    Preferences preferences = new Preferences(scratch.resolve("settings"));
    preferences.set("export.jdk.linux-x64", scratch);
    preferences.store();

    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      studio.openProject(game);
      studio.keys(KeyCode.CONTROL, KeyCode.E);
      studio.find("#export-obstacle");
      assertThat(studio.shows("Export")).isFalse();
      studio.fill("#jdk-linux-x64", System.getProperty("java.home"));
      studio.find("Export");
      studio.click("Import…");
      studio.enter("#picture-file", icon);
      studio.find("Badge");
      studio.fill("#export-place", scratch.resolve("games"));
      studio.enter("#export-version", "2.0");

      studio.click("Playthrough “Hope”");
      Document document = studio.document();
      assertThat(StudioDriver.ask(document::selection)).containsExactly(hope.id());
      Project saved = new ProjectFolder(game).saved();
      assertThat(saved.settings().version()).isEqualTo("2.0");
      assertThat(saved.find(saved.settings().icon(), Texture.class).map(Texture::name))
          .contains("Badge");
      assertThat(scratch.resolve("games")).isEmptyDirectory();

      studio.keys(KeyCode.CONTROL, KeyCode.E);
      assertThat(studio.<TextField>find("#export-place").getText())
          .isEqualTo(scratch.resolve("games").toString());
    }
  }
}
