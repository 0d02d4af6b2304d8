package dev.deckle.shared.strings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProofreadingTest {
  private static final StringKey PLURAL = new StringKey().with("plural", true);
  private static final Translation COINS =
      Translation.NONE.withTexts(Map.of(Plural.ONE, "A coin", Plural.OTHER, "{n} coins"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{a} and {b}|{b}'s {a}|\"\"",
        "Hi {name}|Hallo|PLACEHOLDERS",
        "Hi {name}|Hallo {Name}|PLACEHOLDERS PLACEHOLDERS",
        "Hi|Hi {0}|PLACEHOLDERS",
        "%s: %d|%2$d: %1$s|\"\"",
        "%s: %d|%s|PLACEHOLDERS",
        "%s of {0}|{0} %s|\"\"",
        "%s|%d|PLACEHOLDERS PLACEHOLDERS",
        "5% off|5 % de moins|\"\"",
        "Go|\"Los \"|SPACES",
        "Go|\"\u00a0Los\"|SPACES",
        "\"Name: \"|Name:|SPACES",
        "\"Name: \"|\"Nom\u00a0: \"|\"\"",
        "Go on|Mach  an|SPACES",
        "Go|L\u200bos|SPACES",
        "Go|Zwölf Zeichen!|LENGTH",
        "Go|e\u0301e\u0301e\u0301e\u0301e\u0301e\u0301e\u0301|\"\""
      })
  void aTranslationIsComparedWithItsSourceAndItsLimit(String source, String text, String kinds) {
    assertThat(
            Proofreading.of(
                    new StringKey().with("limit", 12),
                    new Translation(source),
                    "de",
                    new Translation(text))
                .stream()
                .map(flaw -> flaw.kind().name())
                .collect(Collectors.joining(" ")))
        .isEqualTo(kinds);
  }

  @Test
  void aFormIsMissedOnlyWhereEverydayNumbersTakeIt() {
    assertThat(
            Proofreading.of(
                PLURAL,
                COINS,
                "pl",
                Translation.NONE.withTexts(Map.of(Plural.ONE, "Moneta", Plural.MANY, "{n} monet"))))
        .containsExactly(
            new Flaw(
                Flaw.Kind.PLURALS,
                Plural.FEW,
                "It has no text for numbers such as 2, 3, 4, 22. Fill in that form."));
    assertThat(Proofreading.of(PLURAL, COINS, "pl", Translation.NONE)).isEmpty();
  }

  @Test
  void theNumberMayBeLeftOutOnlyOfAFormThatNoOtherNumberTakes() {
    assertThat(Proofreading.ofSource(PLURAL, "en", COINS)).isEmpty();
    assertThat(
            Proofreading.of(
                PLURAL,
                COINS,
                "ru",
                Translation.NONE.withTexts(
                    Map.of(
                        Plural.ONE, "Монета", Plural.FEW, "{n} монеты", Plural.MANY, "{n} монет"))))
        .extracting(Flaw::kind, Flaw::form)
        .containsExactly(org.assertj.core.api.Assertions.tuple(Flaw.Kind.PLACEHOLDERS, Plural.ONE));
  }
}
