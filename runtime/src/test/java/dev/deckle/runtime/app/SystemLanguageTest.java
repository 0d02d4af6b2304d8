package dev.deckle.runtime.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemLanguageTest {
  @ParameterizedTest
  @CsvSource({
    "de-AT, '', '', de-AT",
    "fi, '', '', en",
    "en, ru_RU.UTF-8, '', ru-RU",
    "en, C.UTF-8, '', en",
    "de, ru_RU, '', de",
    "fi, fi_FI.UTF-8, fi:sv:ru:de, ru"
  })
  void theGameStartsInTheFirstOfTheSystemsLanguagesThatItHas(
      String javas, String lang, String preferred, String chosen) {
    Yard yard = new Yard();
    yard.string("hello", "en", "Hello", "de", "Hallo", "ru", "Привет");
    assertThat(
            SystemLanguage.in(
                yard.project,
                Locale.forLanguageTag(javas),
                Map.of("LANG", lang, "LANGUAGE", preferred)))
        .isEqualTo(chosen);
  }
}
