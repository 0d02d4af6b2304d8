package dev.deckle.studio.exchange.strings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.strings.Translation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Our own exports, and their return. */
class StringMergeTest {
  private static final List<String> AWKWARD =
      List.of(
          "=1+1",
          "-5%",
          "''@x",
          "0042",
          "TRUE",
          " both ends ",
          "a\n\nb\n",
          "a\tb",
          "«\u00a0oui\u00a0»",
          "\"<i>&lt;</i>\";",
          "C:\\new\\",
          "\\",
          "_x0041_",
          "\u001b[0m",
          "한글 🎲",
          "e\u0301",
          "word ".repeat(60));
  @TempDir Path folder;
  private Desk desk;

  @BeforeEach
  void sitDown() throws IOException {
    desk = new Desk(folder);
    desk.take(
        "a.csv",
        "key,en,pl\n"
            + Stream.of("mine", "theirs", "both", "alike", "moved")
                .map(key -> key + ",Source of " + key + ",stary " + key + "\n")
                .collect(Collectors.joining()));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "POT")
  void everythingSurvivesATripAndAnUntouchedExportChangesNothing(Format format) throws IOException {
    desk.take(
        "a.csv",
        "key,form,en,pl,note,speaker,limit\ncoins,one,A coin,moneta,\" Two\nlines \",Ola,20\ncoins,few,,{n} monety\ncoins,other,{n} coins,{n} monety!\n\"-odd\nkey \",,Odd\nbare,,,,Not written yet\n");
    desk.take("a.po", "msgid \"\\n\\n\"\nmsgstr \"\"\n");
    desk.project = desk.project.with(desk.key("coins").with("countedBy", "n"));
    for (int i = 0; i < AWKWARD.size(); i++) {
      String text = AWKWARD.get(i);
      desk.take("a.csv", "key,en\nk" + i + ",x\n");
      desk.type("k" + i, "en", text);
      desk.type("k" + i, "pl", text);
    }
    desk.change("mine", "pl", text -> text.withReviewed(true));
    desk.change("theirs", "pl", text -> text.withDoubted(true));
    desk.type("moved", "en", "A newer source");
    Path file = desk.export(format, "pl");

    Project before = desk.project;
    StringMerge back = desk.take(file);
    assertThat(back.changes()).isEmpty();
    assertThat(back.warnings()).isEmpty();
    assertThat(desk.project).isEqualTo(before);

    Desk other = new Desk(folder);
    other.take(file);
    assertThat(other.texts()).isEqualTo(desk.texts());
    assertThat(other.project.stringKeys()).hasSameSizeAs(before.stringKeys());
    assertThat(other.key("coins"))
        .usingRecursiveComparison()
        .ignoringFields("id")
        .isEqualTo(desk.key("coins"));
    assertThat(other.state("mine", "pl")).isEqualTo(Translation.State.REVIEWED);
    assertThat(other.translation("theirs", "pl").doubted()).isTrue();
  }

  @ParameterizedTest
  @EnumSource(names = {"CSV", "PO", "XLIFF_1", "XLIFF_2"})
  void onlyWhatBothSidesChangedIsAConflict(Format format) throws IOException {
    desk.change("theirs", "pl", text -> text.withReviewed(true));
    Path file = desk.export(format, "pl");
    Files.writeString(
        file, Files.readString(file).replaceAll("stary (theirs|both|alike|moved)", "ich $1"));
    desk.type("mine", "pl", "mój");
    desk.type("both", "pl", "mój");
    desk.type("alike", "pl", "ich alike");
    desk.type("moved", "en", "A newer source");
    desk.project = desk.project.with(desk.key("theirs").with("name", "renamed"));

    StringMerge merge = desk.take(file);
    assertThat(merge.changes().stream().filter(change -> change.tag().equals("pl")))
        .extracting(Change::kind, Change::key, Change::oldSource)
        .containsExactly(
            tuple(Change.Kind.CONFLICT, "both", false),
            tuple(Change.Kind.KEPT, "mine", false),
            tuple(Change.Kind.CHANGED, "renamed", false),
            tuple(Change.Kind.CHANGED, "moved", true));
    assertThat(desk.texts())
        .hasSize(10)
        .contains(
            "mine pl=mój",
            "renamed pl=ich theirs",
            "both pl=mój",
            "moved en=A newer source",
            "moved pl=ich moved");
    assertThat(desk.state("renamed", "pl")).isEqualTo(Translation.State.DRAFT);
    assertThat(desk.state("moved", "pl")).isEqualTo(Translation.State.OUTDATED);
    assertThat(desk.translation("moved", "pl").madeFrom()).isEqualTo("Source of moved");

    desk.project = merge.result(change -> change.kind() == Change.Kind.CONFLICT);
    assertThat(desk.texts()).contains("both pl=ich both", "mine pl=mój");
  }

  @Test
  void aRowThatIsCopiedUnderANewKeyIsANewKeyAndADeletedKeyReturns() throws IOException {
    Path file = desk.export(Format.CSV, null);
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    lines.add(lines.get(1).replaceFirst("mine", "copy"));
    Collections.reverse(lines.subList(1, lines.size()));
    Files.write(file, lines.stream().map(line -> line.replace(',', ';')).toList());
    desk.project = desk.project.without(desk.key("both").id());
    assertThat(desk.take(file).changes(Change.Kind.NEW_KEY))
        .extracting(Change::key)
        .containsExactly("copy", "both");
    assertThat(desk.texts())
        .contains("both en=Source of both", "copy pl=stary mine", "mine pl=stary mine");
  }

  @Test
  void takingAFuzzyMarkOffConfirmsAnOutdatedTranslation() throws IOException {
    desk.type("moved", "en", "A newer source");
    Path file = desk.export(Format.PO, "pl");
    Files.writeString(file, Files.readString(file).replace("#, fuzzy\n", ""));
    assertThat(desk.take(file).summary()).isEqualTo("1 text marked");
    assertThat(desk.state("moved", "pl")).isEqualTo(Translation.State.DRAFT);
  }

  @Test
  void aLanguageWhoseTagIsDoubtfulGetsAHeadingThatIsNot() throws IOException {
    desk.take("a.csv", "key,Indonesian\nmine,Milikku\n");
    Desk other = new Desk(folder);
    other.take(desk.export(Format.CSV, null));
    assertThat(other.texts()).contains("mine id=Milikku");
  }

  @Test
  void aTemplateComesBackInAnyLanguage() throws IOException {
    Path file = desk.export(Format.POT, null);
    desk.take(
        "fi.po",
        Files.readString(file)
            .replace("\"Language: ", "\"Language: fi")
            .replace("of mine\"\nmsgstr \"", "of mine\"\nmsgstr \"minun"));
    assertThat(desk.texts()).hasSize(11).contains("mine fi=minun");
  }

  @Test
  void aBaseThatAToolHasWrappedStillHolds() throws IOException {
    desk.take("a.csv", "key,pt-BR\ntheirs,velho\n");
    Path file = desk.export(Format.PO, "pt-BR");
    Files.writeString(
        file,
        Files.readString(file)
            .replace(" _key:", "\n#. _key:")
            .replace("pt-BR:", "pt-\n#. BR:")
            .replace("velho", "novo"));
    assertThat(desk.take(file).summary()).isEqualTo("1 text changed");
  }
}
