package dev.deckle.shared.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Swatches;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Say;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.PictureWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.strings.Translation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StringChecksTest {
  @TempDir Path scratch;
  private final Yard yard = new Yard();
  private ProjectFolder folder;

  private Screen showing(Ref<StringKey> string, Legend legend) {
    return yard.put(
        Widgets.hud(
            Widgets.widget(
                "Sign",
                new TextWidget(legend.with("string", string)),
                "framing",
                new Framing().fixed(200, 40))));
  }

  /** The lower one has whatever room the upper one leaves. */
  private void stackInASmallPanel(Ref<StringKey> upper, Ref<StringKey> lower) {
    yard.put(
        Widgets.hud(
            Widgets.stack(
                    Stacking.Way.COLUMN,
                    Widgets.widget("Upper", new TextWidget(Widgets.saying(upper))),
                    Widgets.widget(
                        "Lower",
                        new TextWidget(Widgets.saying(lower)),
                        "framing",
                        new Framing().filling()))
                .with("framing", new Framing().fixed(200, 110))));
  }

  private List<Problem> problems() throws IOException {
    if (folder == null) {
      folder = yard.saveTo(scratch);
    }
    return folder.problems(yard.project);
  }

  private List<String> places() throws IOException {
    return problems().stream().map(problem -> problem.place().within()).toList();
  }

  private void translate(String tag, Ref<StringKey> string, Translation translation) {
    yard.project =
        yard.project.with(Layout.fileOf(tag), yard.project.language(tag).with(string, translation));
  }

  @Test
  void aTextIsMeasuredInItsRealWidgetAndAgainWhenEitherChanges() throws IOException {
    Ref<StringKey> play =
        yard.string(
            "play",
            "en",
            "Play",
            "de",
            "Geschwindigkeitsbegrenzung",
            "fr",
            "Commencer une nouvelle partie",
            "sv",
            "iiiiiiiiiiiiiiiiiiii",
            "nl",
            "WWWWWWWWWW");
    Screen screen = showing(play, new Legend());
    assertThat(places())
        .containsExactly(
            "String “play” › German › Broken word",
            "String “play” › French › Overflow",
            "String “play” › Dutch › Broken word");
    assertThat(problems().get(1).message()).startsWith("It overflows HUD › Sign.");
    translate("nl", play, new Translation("Spelen"));
    assertThat(places()).hasSize(2);
    yard.put(
        Yard.with(
            screen,
            "widgets",
            List.of(screen.widgets().get(0).with("framing", new Framing().fixed(600, 40)))));
    assertThat(places()).isEmpty();
  }

  @Test
  void whatIsStillBeingTypedIsCheckedInEachPluralForm() throws IOException {
    Ref<StringKey> coins = yard.string("coins", "en", "{value} coins", "pl", "{value} monet");
    StringKey key = yard.put(yard.project.stringKeys().get(0).with("plural", true));
    showing(coins, Widgets.showing(Expression.of(1)).with("shows", Legend.Shows.BOTH));
    Translation typed =
        Translation.NONE.withTexts(
            Map.of(
                Plural.ONE,
                "{value} moneta",
                Plural.FEW,
                "{value} bardzo cenne złote monety",
                Plural.MANY,
                "{value} monet"));
    assertThat(
            new TranslationChecks(yard.saveTo(scratch).models()).of(yard.project, key, "pl", typed))
        .extracting(flaw -> flaw.kind() + " " + flaw.form())
        .containsExactly("OVERFLOW FEW");
  }

  @Test
  void lettersThatOnlyThisMachineMayHaveAreMissing() throws IOException {
    yard.rule(
        new LevelStarts(),
        new Say(yard.string("hello", "en", "Hello", "ru", "Привет", "am", "ሰላም"), 1));
    assertThat(problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .startsWith("The game's fonts lack ሰ ላ ም,");
  }

  @Test
  void aStringThatNothingShowsAndAPlaceholderThatNothingFillsAreTheDesigners() throws IOException {
    yard.variable("coins");
    yard.string("spare", "en", "Spare", "de", "Übrig");
    yard.rule(
        new LevelStarts(),
        new Say(yard.string("score", "en", "{coins} of {total}", "de", "{coins} von {total}"), 1));
    assertThat(places())
        .containsExactly(
            "String “score” › English › Unfilled placeholder", "String “spare” › English › Unused");
    assertThat(problems().get(0).message()).contains("{total}");
    yard.rule(new LevelStarts(), new Say(Ref.to(yard.project.stringKeys().get(0)), 1));
    assertThat(places()).hasSize(1);
    IntStream.range(0, 60).forEach(n -> yard.string("imported." + n, "en", "Text", "de", "Text"));
    assertThat(problems())
        .hasSize(2)
        .last()
        .extracting(Problem::message)
        .asString()
        .contains("“imported.4” and 55 more");
  }

  @Test
  void eachLanguageSaysOnceWhatItLacksAndWhatIsOutdated() throws IOException {
    Ref<StringKey> yes =
        yard.string("yes", "en", "Yes", "pt", "Sim", "pt-BR", "Sim!", "en-GB", "Quite");
    yard.rule(
        new LevelStarts(), new Say(yes, 1), new Say(yard.string("no", "en", "No", "pt", "Não"), 1));
    translate("de", yes, Translation.NONE.typed(Plural.OTHER, "Ja", new Translation("Yeah")));
    assertThat(problems())
        .extracting(Problem::toString)
        .satisfiesExactly(
            missing ->
                assertThat(missing)
                    .startsWith("strings/de.json, German: The translation is missing for “no”."),
            outdated ->
                assertThat(outdated)
                    .startsWith("strings/de.json, German: The translation is outdated for “yes”"));
  }

  @Test
  void aDismissedWarningStaysAwayThroughEditsAndSavingAndHidesNoOther() throws IOException {
    Ref<StringKey> go = yard.string("go", "en", "Go", "de", "Los ", "fr", "Allez ");
    yard.rule(new LevelStarts(), new Say(go, 1));
    yard.project = Fixes.apply(problems().get(0), yard.project, yard);
    translate(
        "de",
        go,
        yard.project
            .language("de")
            .translation(go)
            .typed(Plural.OTHER, " Los {0}", new Translation("Go")));
    folder.save(yard.project);
    yard.project = new ProjectFolder(scratch).saved();
    assertThat(places())
        .containsExactly(
            "String “go” › German › Placeholders", "String “go” › French › Stray spaces");
  }

  @Test
  void aScreenShowsThePictureOfItsReadersLanguage() throws IOException {
    yard.rule(new LevelStarts(), new Say(yard.string("stop", "en", "Stop", "de", "Halt"), 1));
    Texture german = Yard.with(new Texture(), "name", "Halt");
    Texture english =
        Yard.with(
            new Texture(), "versions", List.of(new Texture.TextureVersion("de", Ref.to(german))));
    AssetFiles files = yard.saveTo(scratch).models();
    Project project =
        files.add(
            files.add(yard.project, english, "png", Swatches.stripes("png", 8, 8, 0, -1)),
            german,
            "png",
            Swatches.stripes("png", 16, 8, 0, -1));
    PictureWidget picture = Yard.with(new PictureWidget(), "texture", Ref.to(english));
    assertThat(
            Stream.of("en", "de-CH", "fr")
                .map(tag -> project.supplies(files, tag).picture(picture).width()))
        .containsExactly(8.0, 16.0, 8.0);
  }

  @Test
  void checkingAfterEachOfManyEditsFindsWhatCheckingAfreshDoes() throws IOException {
    List<String> tags = List.of("en", "de", "pt", "pt-BR");
    List<String> texts =
        List.of("", "", "Go", "Go ", "Go {n}", "A rather long way to say it", "ሰላም");
    List<Ref<StringKey>> strings =
        IntStream.range(0, 60)
            .mapToObj(
                n -> yard.string("line." + n, "en", "Go", "de", "Los", "pt", "Vai", "pt-BR", "Vai"))
            .toList();
    stackInASmallPanel(strings.get(0), strings.get(1));
    yard.rule(new LevelStarts(), new Say(strings.get(2), 1));
    folder = yard.saveTo(scratch);
    Random chance = new Random(9);
    List<Project> past = new ArrayList<>(List.of(yard.project));
    Set<String> seen = new HashSet<>();
    for (int step = 0; step < 200; step++) {
      List<StringKey> keys = new ArrayList<>(yard.project.stringKeys());
      int row = chance.nextInt(chance.nextBoolean() ? 3 : keys.size());
      StringKey key = keys.get(row);
      String tag = tags.get(chance.nextInt(tags.size()));
      Translation old = yard.project.language(tag).translation(Ref.to(key));
      switch (chance.nextInt(16)) {
        case 0 -> keys.set(row, key.with("name", "line." + chance.nextInt(90)));
        case 1 ->
            keys.set(
                row, key.with("limit", chance.nextInt(6) - 1).with("plural", chance.nextBoolean()));
        case 2 ->
            keys.add(
                3 + chance.nextInt(keys.size() - 2),
                new StringKey(new Id("added" + step), "added." + step, ""));
        case 3, 4 -> keys.subList(keys.size() - (keys.size() > 45 ? 4 : 0), keys.size()).clear();
        case 5 -> Collections.swap(keys, Math.max(3, row), 3);
        case 6 ->
            translate(
                tag, Ref.to(key), old.withDismissed(Flaw.Kind.SPACES, old.dismissed().isEmpty()));
        case 7 -> {
          yard.project = past.get(Math.max(0, past.size() - 1 - chance.nextInt(5)));
          keys = yard.project.stringKeys();
        }
        default ->
            translate(
                tag,
                Ref.to(key),
                old.typed(
                    Plural.OTHER,
                    texts.get(chance.nextInt(texts.size())),
                    yard.project.source().translation(Ref.to(key))));
      }
      yard.project = yard.project.with(Layout.STRING_KEYS, new StringKeys(keys));
      past.add(yard.project);
      List<Problem> found = problems();
      assertThat(found)
          .as("after edit %d", step)
          .isEqualTo(new ProjectFolder(scratch).problems(yard.project));
      found.forEach(problem -> seen.add(problem.toString()));
    }
    assertThat(String.join("\n", seen))
        .contains(
            "overflows HUD › Lower",
            "is missing",
            "is outdated",
            "It is unused",
            "are unused",
            "same key",
            "out of range");
  }

  @Test
  void aTextIsMeasuredAgainWhenTheOneBesideItTakesItsRoom() throws IOException {
    Ref<StringKey> upper = yard.string("upper", "en", "Go", "de", "Los");
    Ref<StringKey> lower = yard.string("lower", "en", "Go", "de", "Los");
    stackInASmallPanel(upper, lower);
    assertThat(places()).isEmpty();
    translate("de", upper, new Translation("Los, und zwar so schnell es nur geht"));
    assertThat(places()).contains("String “lower” › German › Overflow");
    translate("de", upper, new Translation("Los"));
    assertThat(places()).isEmpty();
  }
}
