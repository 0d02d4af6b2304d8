package dev.deckle.shared.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.screen.Layer;
import dev.deckle.shared.screen.LayerPainter;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimelineTest {
  private final Yard yard = new Yard();

  private List<Layer> layers(Timeline timeline, double time, String language) {
    Staging staging = new Staging(yard.project.texts(language));
    timeline.stage(time, staging);
    return staging.layers();
  }

  @Test
  void aClipWaitsForItsDelayAndKeepsItsEnd() {
    Timeline fade = yard.timeline(1, 2, new FadeScreen(Colour.BLACK, 100));
    assertThat(layers(fade, 0.99, "en")).isEmpty();
    assertThat(layers(fade, 1.5, "en")).containsExactly(new Layer.Tint(Colour.BLACK, 0.25));
    assertThat(layers(fade, 99, "en")).containsExactly(new Layer.Tint(Colour.BLACK, 1));
  }

  @Test
  void aClipOfNoLengthIsDoneAtOnce() {
    assertThat(layers(yard.timeline(0, 0, new FadeScreen(Colour.BLACK, 100)), 0, "en"))
        .containsExactly(new Layer.Tint(Colour.BLACK, 1));
  }

  @ParameterizedTest
  @CsvSource({"pt-BR,Oi", "pt-PT,Olá", "PT,Olá", "de,Hello", "fi,Hello"})
  void textFallsBackToTheLanguageAndThenTheSource(String language, String expected) {
    Timeline hello =
        yard.timeline(
            0,
            2,
            Yard.with(
                new ShowText(),
                "string",
                yard.string("hello", "en", "Hello", "pt", "Olá", "pt-BR", "Oi", "de", "")));
    assertThat(layers(hello, 1, language))
        .extracting(layer -> ((Layer.Caption) layer).text())
        .containsExactly(expected);
    assertThat(layers(hello, 2, language)).isEmpty();
  }

  @Test
  void longTextWrapsInsideThePicture() {
    BufferedImage picture = new BufferedImage(320, 180, BufferedImage.TYPE_INT_ARGB_PRE);
    LayerPainter.paint(
        List.of(
            new Layer.Caption(
                "Съешь же ещё этих мягких французских булок, да выпей чаю",
                0.5,
                0.1,
                Colour.WHITE,
                1)),
        picture);
    assertThat(
            IntStream.range(0, 180)
                .filter(y -> IntStream.range(0, 320).anyMatch(x -> picture.getRGB(x, y) == -1))
                .count())
        .isGreaterThan(25);
    assertThat(IntStream.range(0, 180).map(y -> picture.getRGB(5, y) | picture.getRGB(314, y)))
        .containsOnly(0);
  }
}
