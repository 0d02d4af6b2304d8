package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Tones;
import dev.deckle.shared.Yard;
import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.sound.SoundEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Imports sounds, listens to them and restyles a menu, with the real pointer and keys. */
class SoundAndMenusTest {
  @TempDir Path scratch;

  @Test
  void numberedFilesBecomeOneEventWhichIsHeardInTurnAndAMenuIsCopied() throws Exception {
    new Yard().saveTo(scratch.resolve("game"));
    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      studio.openProject(scratch.resolve("game"));
      for (int take = 1; take <= 2; take++) {
        double hertz = 440 * take;
        studio.click("Import…");
        studio.enter(
            "#model-file",
            Files.write(
                scratch.resolve("Step " + take + ".wav"),
                Tones.wav(0.01, time -> 0.01 * Tones.sine(hertz, time))));
        studio.settle();
      }
      assertThat(studio.project().all(SoundEvent.class))
          .singleElement()
          .satisfies(event -> assertThat(event.variations()).hasSize(2));

      studio.click("Step");
      Label played = studio.find("#sound-played");
      List<String> heard = new ArrayList<>();
      for (int i = 0; i < 2; i++) {
        studio.click("#audition");
        heard.add(StudioDriver.ask(played::getText));
      }
      assertThat(heard)
          .containsExactlyInAnyOrder(
              "“Step 1” at volume 1, pitch 0 st", "“Step 2” at volume 1, pitch 0 st");

      studio.keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.P);
      studio.type("Pause menu");
      studio.keys(KeyCode.ENTER);
      studio.until("the copy's widgets", () -> studio.shows("To the title"));
      assertThat(MenuPage.PAUSE.restyled(studio.project())).isPresent();
    }
  }
}
