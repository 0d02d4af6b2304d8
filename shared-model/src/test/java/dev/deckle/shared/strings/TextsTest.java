package dev.deckle.shared.strings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.text.FontFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextsTest {
  private final StringKey key = new StringKey().with("plural", true);
  private final Ref<StringKey> coins = Ref.to(key);
  private final Language english =
      plural("en", Map.of(Plural.ONE, "{n} coin", Plural.OTHER, "{n} coins"));

  private Language plural(String tag, Map<Plural, String> forms) {
    return new Language(tag).with(coins, Translation.NONE.withTexts(forms));
  }

  private String read(Language language, double number, int decimals) {
    return Texts.of(List.of(english, language), language.tag(), "en")
        .write(
            key,
            name ->
                Optional.of(new Filling("#", number, decimals)).filter(any -> name.equals("n")));
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0, moneta",
    "2, 0, monety",
    "5, 0, monet",
    "12, 0, monet",
    "22, 0, monety",
    "-2, 0, monety",
    "1.5, 1, ułamek",
    "1.6, 0, monety"
  })
  void theNumberAsItIsShownPicksThePolishForm(double number, int decimals, String word) {
    assertThat(
            read(
                plural(
                    "pl",
                    Map.of(
                        Plural.ONE,
                        "moneta",
                        Plural.FEW,
                        "monety",
                        Plural.MANY,
                        "monet",
                        Plural.OTHER,
                        "ułamek")),
                number,
                decimals))
        .isEqualTo(word);
  }

  @Test
  void aTextThatFallsBackIsCountedByTheRulesOfItsOwnLanguage() {
    assertThat(read(new Language("ru"), 21, 0)).isEqualTo("# coins");
    assertThat(read(new Language("ja"), 1, 0)).isEqualTo("# coin");
    assertThat(read(new Language("ja"), 1, 1)).isEqualTo("# coins");
  }

  @Test
  void aFormWithNoTextGivesWayToTheMostGeneralOne() {
    assertThat(read(plural("ru", Map.of(Plural.ONE, "монета", Plural.MANY, "монет")), 1.5, 1))
        .isEqualTo("монет");
  }

  @Test
  void theSourcesFirstNumberCountsUnlessTheKeyNamesAnother() {
    Texts texts =
        Texts.of(
            List.of(
                plural("en", Map.of(Plural.OTHER, "{who}: {n} in {days}")),
                plural(
                    "de", Map.of(Plural.ONE, "{days} eins {n}", Plural.OTHER, "{days} viele {n}"))),
            "de",
            "en");
    Map<String, Filling> values =
        Map.of(
            "who", new Filling("Ann"), "n", new Filling("1", 1, 0), "days", new Filling("3", 3, 0));
    assertThat(texts.write(key, name -> Optional.ofNullable(values.get(name))))
        .isEqualTo("3 eins 1");
    assertThat(
            texts.write(
                key.with("countedBy", "{days}"), name -> Optional.ofNullable(values.get(name))))
        .isEqualTo("3 viele 1");
  }

  @Test
  void eachFormHasExampleNumbers() {
    Plurals polish = Plurals.of("pl");
    assertThat(polish.forms().stream().map(polish::examplesInWords))
        .containsExactly("1", "2, 3, 4, 22", "0, 5, 11, 21", "0.1, 0.5, 1.5, 2.5");
    assertThat(polish.needed()).containsExactly(Plural.ONE, Plural.FEW, Plural.MANY);
    assertThat(Plurals.of("ar").forms()).containsExactly(Plural.values());
    assertThat(Plurals.of("ko").forms()).containsExactly(Plural.OTHER);
  }

  @ParameterizedTest
  @CsvSource({
    "pt-BR, pt pt-BR pt-PT, pt-BR pt",
    "pt-PT, en pt-BR, pt-BR",
    "pt, pt-PT pt-BR, pt-BR",
    "de-AT, de fr, de",
    "nb-NO, no, no",
    "zh-TW, zh zh-Hant, zh-Hant zh",
    "zh-CN, zh-Hant zh-Hans, zh-Hans",
    "sr-Latn, sr-Cyrl, ''",
    "fi, fil, ''"
  })
  void aReaderIsGivenTheNearestLanguages(String wanted, String offered, String given) {
    assertThat(String.join(" ", Fallback.of(wanted, List.of(offered.split(" ", -1)))))
        .isEqualTo(given);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "It's {a}'s $1 \\ {b}|It's <a>'s $1 \\ <b>",
        "{1} of {0}|<1> of <0>",
        "%s has %.1f%%|<0> has <1>%",
        "%2$d for %1$s|<1> for <0>",
        "100% sure, 50%off {}|100% sure, 50%off {}",
        "{unknown} 5%%|{unknown} 5%%"
      })
  void placeholdersAreFilledAndNothingElseIsTouched(String text, String filled) {
    assertThat(
            Placeholder.fill(
                text,
                gap ->
                    Optional.of("<" + gap.name() + ">")
                        .filter(any -> !gap.name().equals("unknown"))))
        .isEqualTo(filled);
  }

  @Test
  void aTranslationIsOutdatedOnlyWhileItsSourceDiffersFromWhatWasTranslated() {
    Translation source = new Translation("Open");
    Translation changed = new Translation("Open up");
    Translation draft = Translation.NONE.typed(Plural.OTHER, "Auf", source);
    Translation reviewed = draft.approved(source);
    assertThat(
            Stream.of(
                    Translation.NONE.state(source),
                    draft.state(source),
                    reviewed.state(source),
                    reviewed.state(changed),
                    reviewed.approved(changed).state(changed),
                    reviewed.typed(Plural.OTHER, "Mach auf", changed).state(changed))
                .map(Enum::name))
        .containsExactly("MISSING", "DRAFT", "REVIEWED", "OUTDATED", "REVIEWED", "DRAFT");
  }

  @Test
  void twoVersionsOfALanguageTellWhichRowsDiffer() {
    List<Ref<StringKey>> keys =
        Stream.of("a", "b", "c", "d").map(id -> new Ref<StringKey>(new Id(id))).toList();
    Language old =
        new Language("de")
            .withText(keys.get(0), "A")
            .withText(keys.get(1), "B")
            .withText(keys.get(2), "C");
    Language now =
        old.withText(keys.get(0), "").withText(keys.get(2), "Z").withText(keys.get(3), "D");
    assertThat(now.changedSince(old)).containsExactly(keys.get(0), keys.get(2), keys.get(3));
    assertThat(now).isNotEqualTo(old).isEqualTo(new Language("de", new TreeMap<>(now.texts())));
  }

  @Test
  void thePseudoLanguageIsLongerAndAccentedAndStillFillsAndCounts() {
    Texts pseudo = Texts.of(List.of(english), PseudoLanguage.TAG, "en");
    assertThat(pseudo.write(key, name -> Optional.of(new Filling("1", 1, 0))))
        .isEqualTo("[1 çööîñ~]");
    String text = "The quick brown fox jumps over a lazy dog. ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    assertThat(PseudoLanguage.of(text).length())
        .isBetween(text.length() * 135 / 100, text.length() * 150 / 100);
    assertThat(FontFile.builtIn().has(PseudoLanguage.of(text))).isTrue();
  }

  @Test
  void versionsOfALanguageKnowInWhichRowsTheyDiffer() {
    Random chance = new Random(4);
    List<Ref<StringKey>> keys =
        IntStream.range(100, 300).mapToObj(n -> new Ref<StringKey>(new Id("k" + n))).toList();
    List<Language> versions = new ArrayList<>(List.of(new Language("de")));
    for (int step = 0; step < 1000; step++) {
      Language now =
          Lists.last(versions)
              .withText(keys.get(chance.nextInt(keys.size())), "x".repeat(chance.nextInt(4)));
      Language old = versions.get(Math.max(0, versions.size() - 1 - chance.nextInt(12)));
      List<Ref<StringKey>> differing =
          keys.stream().filter(key -> !now.translation(key).equals(old.translation(key))).toList();
      assertThat(now.changedSince(old)).isEqualTo(differing);
      assertThat(old.equals(now)).isEqualTo(differing.isEmpty());
      versions.add(now);
    }
  }
}
