package dev.deckle.studio.exchange.strings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.ibm.icu.util.ULocale;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.strings.Plurals;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GettextTest {
  private static final String COINS =
      "msgid \"%d coin\"\nmsgid_plural \"%d coins\"\nmsgstr[0] \"a\"\nmsgstr[1] \"b\"\nmsgstr[2] \"c\"\n";
  @TempDir Path folder;
  private Desk desk;

  @BeforeEach
  void sitDown() {
    desk = new Desk(folder);
  }

  private static String header(String... fields) {
    return "msgid \"\"\nmsgstr \"\"\n"
        + Arrays.stream(fields).map(field -> "\"" + field + "\\n\"\n").collect(Collectors.joining())
        + "\n";
  }

  @Test
  void contextsNotesAndFuzzyMarksArriveAndObsoleteEntriesDoNot() throws IOException {
    desk.take(
        "a.po",
        ("\ufeff"
                + header("Language: pt_BR")
                + """
        #. On the door.
        #, fuzzy, max-length:9
        #| msgid "Opens"
        msgctxt "verb"
        msgid "Open"
        msgstr "Ab"
        "rir"

        msgid "Open"
        msgstr ""

        #. Key:\tA1
        msgctxt "Menu,A1"
        msgid "Quit"
        msgstr "\\"Sair\\"\\a\\101"

        #~ msgid "Gone"
        #~ msgstr "Foi"
        """)
            .replace("\n", "\r\n"));
    assertThat(desk.texts())
        .containsExactly(
            "verb|Open en=Open",
            "verb|Open pt-BR=Abrir",
            "Open en=Open",
            "Menu,A1 en=Quit",
            "Menu,A1 pt-BR=\"Sair\"\u0007A");
    assertThat(desk.translation("verb|Open", "pt-BR").doubted()).isTrue();
    assertThat(desk.key("verb|Open"))
        .returns("On the door.", StringKey::note)
        .returns(9, StringKey::limit);
  }

  @Test
  void aMsgidThatIsAKeyDoesNotReplaceItsSourceText() throws IOException {
    desk.take("a.csv", "key,en\nKEY_GO,Go\n");
    desk.take("a.po", header("Language: fr") + "msgid \"KEY_GO\"\nmsgstr \"Va\"\n");
    assertThat(desk.texts()).containsExactly("KEY_GO en=Go", "KEY_GO fr=Va");
    assertThat(desk.state("KEY_GO", "fr")).isEqualTo(Translation.State.DRAFT);
  }

  @Test
  void pluralFormsFollowTheFilesOwnFormula() throws IOException {
    desk.take(
        "a.po",
        header(
                "Language: lv",
                "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n != 0 && n%10 != 0 && (n%100<11 || n%100>19) ? 1 : 2);")
            + COINS);
    desk.take("a.po", header("Language: pl") + COINS);
    assertThat(desk.texts())
        .containsExactly(
            "%d coin en.one=%d coin",
            "%d coin en.other=%d coins",
            "%d coin lv.zero=c",
            "%d coin lv.one=a",
            "%d coin lv.other=b",
            "%d coin pl.one=a",
            "%d coin pl.few=b",
            "%d coin pl.many=c");
    assertThat(
            Desk.warnings(
                desk.take(
                    "a.po",
                    header("Language: de", "Plural-Forms: nplurals=2; plural=n != 1;") + COINS)))
        .contains("A plural form is left out");
  }

  @Test
  void ourFormulaAgreesWithCldrInEveryLanguage() {
    Arrays.stream(ULocale.getAvailableLocales())
        .map(ULocale::getLanguage)
        .distinct()
        .forEach(
            tag -> {
              Plurals plurals = Plurals.of(tag);
              String header = PluralFormula.header(tag);
              LongUnaryOperator formula = PluralFormula.parse(header.replaceAll(".*plural=|;", ""));
              long[] wrong =
                  LongStream.concat(
                          LongStream.range(0, 230), LongStream.of(1000, 100_000, 1_000_000))
                      .filter(
                          n ->
                              plurals.forms().get((int) formula.applyAsLong(n))
                                  != plurals.formOf((double) n, 0))
                      .toArray();
              assertThat(wrong).as(tag).isEmpty();
              assertThat(PluralFormula.indices(header, tag))
                  .as(tag)
                  .contains(
                      plurals.forms().stream()
                          .collect(Collectors.toMap(form -> form, plurals.forms()::indexOf)));
            });
  }

  @Test
  void theDeclaredCharsetIsUsedAndNoLanguageIsGuessed() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("sv.po"),
            header("Content-Type: text/plain; charset=ISO-8859-1")
                + "msgid \"Say\"\nmsgstr \"Säg\"\n",
            ISO_8859_1);
    assertThatThrownBy(() -> desk.take(file)).hasMessageContaining("--locale");
    desk.take(file, Hints.NONE.withLanguage("sv"));
    assertThat(desk.texts()).contains("Say sv=Säg");
    Files.writeString(
        file, Files.readString(file, ISO_8859_1).replace("ISO-8859-1", "UTF-8"), ISO_8859_1);
    assertThatThrownBy(() -> desk.take(file)).hasMessageContainingAll("line 6", "not valid UTF-8");
    assertThatThrownBy(
            () -> desk.take("a.po", header("Language: sv") + "msgid \"A\"\nmsgstr \"B\n"))
        .hasMessageContaining("line 6");
  }

  @Test
  void gettextAcceptsOurFiles() throws Exception {
    desk.take(
        "a.csv",
        "key,form,en,ru,ar,limit\ncoins,one,{n} coin,а,ب,9\ncoins,other,{n} coins,,ت\nend,,\"Line\n\",Строка,\"\nس\"\nbare,,,Без,\n100%,,100% \\,\"\"\"\",\n");
    for (String tag : List.of("ru", "ar", "ja", "pt-BR", "en")) {
      Checkout.Result result =
          Checkout.run(
              new ProcessBuilder(
                  "msgfmt",
                  "--check",
                  "-o",
                  folder.resolve("a.mo").toString(),
                  desk.export(Format.PO, tag).toString()));
      assertThat(result.err()).as(tag).isEmpty();
      assertThat(result.exit()).isZero();
      assertThat(desk.preview(folder.resolve("out.po"), Hints.NONE).changes()).as(tag).isEmpty();
    }
  }

  @Test
  void stringsMayShareALineOrLeaveTheirKeywordAlone() throws IOException {
    desk.take(
        "a.po",
        header("Language: sr@latin")
            + """
      #, fuzzy
      #~| msgid "Older"
      #~ msgid "Old"
      #~ msgstr "Star"

      msgid"Go #1"
      msgstr
        "Id" "i" # Or kreni?
      # The end.
      """);
    assertThat(desk.texts()).containsExactly("Go #1 en=Go #1", "Go #1 sr-Latn=Idi");
    assertThat(desk.translation("Go #1", "sr-Latn").doubted()).isFalse();
  }
}
