package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.mechanic.link.Gorge;
import dev.deckle.runtime.platform.embedded.Photographer;
import dev.deckle.runtime.platform.loop.Display;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.run.Run;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.screen.shown.Layer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorksiteTest {
  @TempDir Path root;

  /**
   * The pixels of a colour, with the mouse at the place that the usual side-on camera shows at
   * these shares.
   */
  private long count(
      ProjectFolder folder, Yard yard, double across, double down, int rgb, Layer... layers) {
    BufferedImage picture =
        Photographer.picture(
            512,
            288,
            engine -> {
              Run run = new Run(yard.project, yard, Start.fresh(yard.level().id(), "en"));
              try (Playback playback = new Playback(run, new Speakers(folder.models(), () -> {}))) {
                playback.tick();
                playback.controls().hover(across, down);
                new Display(engine, playback.game(), folder.models())
                    .draw(playback, List.of(layers));
              }
            });
    return Arrays.stream(picture.getRGB(0, 0, 512, 288, null, 0, 512))
        .filter(
            pixel ->
                IntStream.of(0, 8, 16)
                    .allMatch(
                        shift -> Math.abs((pixel >> shift & 255) - (rgb >> shift & 255)) < 45))
        .count();
  }

  @Test
  void aGhostIsOutlinedAtALegalPlaceAndHatchedInTheGround() throws IOException {
    Yard yard = new Gorge().yard;
    ProjectFolder folder = yard.saveAtItsQuality(root);
    assertThat(count(folder, yard, 0.5, 0.81, 0x7dffc4)).isGreaterThan(30);
    assertThat(count(folder, yard, 0.4, 0.92, 0x7dffc4)).isZero();
    assertThat(count(folder, yard, 0.4, 0.92, 0xff6b5e)).isGreaterThan(30);
    assertThat(
            512 * 288
                - count(folder, yard, 0.4, 0.92, 0x00ff00, new Layer.Tint(new Colour(0x00ff00), 1)))
        .as("the reason shows over any screen")
        .isBetween(300L, 3000L);
  }
}
