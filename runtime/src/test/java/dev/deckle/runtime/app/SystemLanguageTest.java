package dev.deckle.runtime.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemLanguageTest {
  @ParameterizedTest
  @CsvSource({"'', de-AT, de-AT", "'', fi, en", "fi:sv:ru_RU.UTF-8:de, fi, ru-RU", "C:sv, de, de"})
  void theGameStartsInTheFirstOfTheSystemsLanguagesThatItHas(
      String preferred, String system, String chosen) {
    Yard yard = new Yard();
    yard.string("hello", "en", "Hello", "de", "Hallo", "ru", "Привет");
    assertThat(SystemLanguage.in(yard.project, preferred, Locale.forLanguageTag(system)))
        .isEqualTo(chosen);
  }
}
