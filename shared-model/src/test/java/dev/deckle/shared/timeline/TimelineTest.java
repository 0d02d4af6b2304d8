package dev.deckle.shared.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.screen.Layer;
import dev.deckle.shared.screen.LayerPainter;
import dev.deckle.shared.strings.Texts;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimelineTest {
  private final Yard yard = new Yard();

  @ParameterizedTest
  @CsvSource({"pt-BR,Oi", "pt-PT,Olá", "PT,Olá", "de,Hello", "fi,Hello"})
  void textFallsBackToTheLanguageAndThenTheSource(String language, String expected) {
    ShowText hello =
        Yard.with(
            new ShowText(),
            "string",
            yard.string("hello", "en", "Hello", "pt", "Olá", "pt-BR", "Oi", "de", ""));
    Texts texts = yard.project.texts(language);
    assertThat(hello.layer(0.5, texts).map(layer -> ((Layer.Caption) layer).text()))
        .contains(expected);
    assertThat(hello.layer(1, texts)).isEmpty();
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
