package dev.deckle.shared.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Ref;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
  /** It has Latin and Cyrillic letters, and no tick. */
  private static final Path ROUND =
      Checkout.HOME.resolve("sample-projects/workshop/fonts/comfortaa.ttf");

  private static Typeface font(Typeface.Role role) {
    return Yard.with(new Typeface(), "role", role);
  }

  private static Typesetter setter(String language, Typeface... fonts) throws IOException {
    FontFile round = FontFile.read(Files.readAllBytes(ROUND), Place.of(ROUND));
    return new Typesetter(List.of(fonts), any -> round, language);
  }

  private static double width(Typesetter setter, String text, Ref<Typeface> font) {
    return setter.shape(text, font, 40, 10_000).width();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "en; a well-known fact; a |well-|known |fact",
        "fr; Bravo ! Encore ?; Bravo ! |Encore ?",
        "ja; 「ちょっと」です。; 「ちょっ|と」|で|す。",
        "ko; 깃발을 올리세요; 깃발을 |올리세요",
        "zh; 你好，世界; 你|好，|世|界",
        "th; สวัสดีชาวโลก; สวัสดี|ชาว|โลก"
      })
  void eachLanguageBreaksLinesByItsOwnRules(String language, String text, String pieces) {
    StringBuilder marked = new StringBuilder(text);
    new LineBreaks(language)
        .in(text)
        .headSet(text.length(), false)
        .descendingSet()
        .forEach(place -> marked.insert((int) place, '|'));
    assertThat(marked).hasToString(pieces);
  }

  @Test
  void linesKeepToTheirWidthAndLoseNoLetter() throws IOException {
    String text = "Съешь же ещё этих мягких французских булок, да выпей чаю";
    for (int widest = 10; widest < 900; widest += 37) {
      ShapedText shaped = setter("ru").shape(text, null, 12, widest + 5);
      assertThat(shaped.width()).isLessThan(widest + 5.1);
      assertThat(String.join("", shaped.lines()).replace(" ", "")).isEqualTo(text.replace(" ", ""));
      assertThat(shaped.splitsWord())
          .isEqualTo(widest + 5 < setter("ru").shape("французских", null, 12, 999).width());
    }
  }

  @Test
  void lettersAreKernedAndAccentsSitOnThem() throws IOException {
    Typesetter setter = setter("en");
    assertThat(width(setter, "AV", null))
        .isLessThan(width(setter, "A", null) + width(setter, "V", null) - 1);
    assertThat(width(setter, "e\u0301", null)).isCloseTo(width(setter, "e", null), within(0.1));
    assertThat(setter.shape("שלום abc", null, 20, 500).isRightToLeft()).isTrue();
  }

  @Test
  void whatAChosenFontLacksComesFromTheNextOne() throws IOException {
    Typeface round = font(Typeface.Role.CHOSEN);
    Typesetter setter = setter("en", round);
    assertThat(width(setter, "Walk", Ref.to(round))).isNotEqualTo(width(setter, "Walk", null));
    assertThat(width(setter, "Walk✓", Ref.to(round)))
        .isCloseTo(width(setter, "Walk", Ref.to(round)) + width(setter, "✓", null), within(0.1));
    assertThat(setter.missing("Walk ✓ 歩く เจ", Ref.to(round))).containsExactly("เ", "จ");
    assertThat(width(setter("en", font(Typeface.Role.MAIN)), "Walk", null))
        .isEqualTo(width(setter, "Walk", Ref.to(round)));
  }

  @Test
  void everyGameHasTheLettersOfEverydayJapaneseKoreanArabicAndHebrew() throws IOException {
    CharsetEncoder japanese = Charset.forName("Shift_JIS").newEncoder();
    String letters =
        IntStream.rangeClosed(0x3000, 0xffff)
            .filter(letter -> japanese.canEncode((char) letter) || (letter >= '가' && letter <= '힣'))
            .mapToObj(Character::toString)
            .collect(Collectors.joining());

    assertThat(letters.length()).isGreaterThan(17_000);
    assertThat(setter("ja").missing(letters + "𠮟る〜ㅋㅋ مرحبًا، שָׁלוֹם", null)).isEmpty();
  }

  @Test
  void aFontThatIsCutShortIsRefused() throws IOException {
    byte[] whole = Files.readAllBytes(ROUND);
    for (int length : new int[] {0, 20, whole.length / 2}) {
      assertThatThrownBy(() -> FontFile.read(Arrays.copyOf(whole, length), Place.of(ROUND)))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("damaged");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "NUMBER; 12345.678; 1; 1; de; 12.345,7",
        "NUMBER; -0.01; 0; 1; en; 0",
        "DIGITS; 42; 0; 4; en; 0042",
        "PERCENT; 0.75; 0; 1; en; 75%",
        "TIME; 59.99; 1; 1; en; 0:59.9",
        "TIME; 65.3; 1; 2; ru; 01:05,3",
        "TIME; 3725; 0; 1; en; 1:02:05"
      })
  void numbersAndTimesAreWrittenAsTheLanguageDoes(
      Notation notation, double number, int decimals, int digits, String language, String written) {
    assertThat(notation.write(number, decimals, digits, language)).isEqualTo(written);
  }
}
