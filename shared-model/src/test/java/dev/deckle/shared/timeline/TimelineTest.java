package dev.deckle.shared.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.StringKey;
import java.util.function.Function;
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
    Function<Ref<StringKey>, String> texts = yard.project.texts(language)::get;
    assertThat(hello.layer(0.5, texts).map(layer -> ((Layer.Caption) layer).text()))
        .contains(expected);
    assertThat(hello.layer(1, texts)).isEmpty();
  }
}
