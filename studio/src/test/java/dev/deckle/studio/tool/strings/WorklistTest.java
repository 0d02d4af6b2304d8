package dev.deckle.studio.tool.strings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.validation.TranslationChecks;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.StringEdits;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorklistTest {
  @TempDir Path folder;
  private Document document;
  private Worklist worklist;
  private CellEdits edits;

  @BeforeEach
  void openFourStringsInPolish() {
    ProjectFolder made =
        Template.all(Installation.current()).get(0).createAt(folder.resolve("game"), "Game");
    Project project = made.saved();
    for (Language language : project.languages()) {
      project = StringEdits.removeLanguage(project, language);
    }
    made.save(StringEdits.addLanguage(project.withoutFile(Layout.STRING_KEYS), "pl"));
    document = Document.ofStrings(made);
    worklist = new Worklist(document.project());
    document.watch(() -> worklist.follow(document.project()));
    edits = new CellEdits(document, worklist);
    paste(
        0,
        0,
        """
        gate\tOpen the red gate\tOtwórz czerwoną bramę
        door\tOpen the red door
        greeting\tHello, {name}\tCześć, {name}
        coins\t{n} coins
        """);
  }

  @Test
  void aRowStaysListedAfterItIsFinishedUntilTheFilterIsSetAgain() {
    worklist.list(RowFilter.UNFINISHED, Search.NONE);
    assertThat(listed()).containsExactly("door", "coins");
    assertThat(worklist.tally(RowFilter.UNFINISHED)).isEqualTo(new Tally(2, 6));
    type(0, "pl", "Otwórz drzwi");
    assertThat(listed()).containsExactly("door", "coins");
    assertThat(worklist.tally(RowFilter.UNFINISHED)).isEqualTo(new Tally(1, 2));
    worklist.list(RowFilter.UNFINISHED, Search.NONE);
    assertThat(listed()).containsExactly("coins");
  }

  @Test
  void aSearchLooksInKeysAndShownLanguagesInAnyCase() {
    worklist.list(RowFilter.ALL, new Search("OTWÓRZ"));
    assertThat(listed()).containsExactly("gate");
    worklist.list(RowFilter.MISSING, new Search("red"));
    assertThat(listed()).containsExactly("door");
    worklist.workOn("en");
    worklist.hide(List.of("pl"));
    worklist.list(RowFilter.ALL, new Search("otwórz"));
    assertThat(listed()).isEmpty();
  }

  @Test
  void aChangedSourceOutdatesItsTranslationUntilItIsReviewed() {
    type(0, "en", "Open the big blue gate");
    assertThat(worklist.tally(RowFilter.OUTDATED).strings()).isEqualTo(1);
    assertThat(WordDiff.of(worklist.sheet().cell(0, "pl").madeFrom(), "Open the big blue gate"))
        .containsExactly(
            new Piece("Open the ", Piece.Kind.PLAIN),
            new Piece("red ", Piece.Kind.REMOVED),
            new Piece("big blue ", Piece.Kind.ADDED),
            new Piece("gate", Piece.Kind.PLAIN));
    worklist.select(new Spot(0, 0), new Spot(3, 2));
    edits.toggleReviewed();
    assertThat(worklist.tally(RowFilter.OUTDATED).strings()).isZero();
    assertThat(worklist.tally(RowFilter.REVIEWED).strings()).isEqualTo(2);
    assertThat(worklist.sheet().cell(0, "pl").text()).isEqualTo("Otwórz czerwoną bramę");
  }

  @Test
  void theNextUnfinishedIncludesDoubtsAndGoesRoundTheEnd() {
    worklist.moveTo(new Spot(0, 2));
    edits.toggleDoubt();
    List<Integer> visited = new ArrayList<>();
    for (int press = 0; press < 3; press++) {
      worklist.toUnfinished(1);
      visited.add(worklist.cursor().row());
    }
    assertThat(visited).containsExactly(1, 3, 0);
  }

  @Test
  void aPasteIsOneStepErasesNothingAndCountsWhatDoesNotFit() {
    Project before = document.project();
    Paste paste = paste(0, 2, "\r\n\"Dwie\nlinie\"\r\n\"Stój!\"\r\n-10%\r\nza dużo\r\n");
    assertThat(IntStream.range(0, 4).mapToObj(row -> worklist.sheet().cell(row, "pl").text()))
        .containsExactly("Otwórz czerwoną bramę", "Dwie\nlinie", "\"Stój!\"", "-10%");
    assertThat(paste.leftOut()).isEqualTo(1);
    assertThat(paste.inWords()).isEqualTo("The paste filled in 2 texts, replaced 1 text.");
    StringSheet after = worklist.sheet();
    worklist.moveTo(new Spot(0, 0));
    document.undo();
    worklist.revealChangeSince(after);
    assertThat(document.project()).isEqualTo(before);
    assertThat(worklist.cursor()).isEqualTo(new Spot(1, 2));
  }

  @Test
  void whatIsCopiedPastesBackAsItWasPluralsIncluded() {
    document.edit("Plural", project -> project.with(worklist.key(3).with("plural", true)));
    edits.type(worklist.key(3), "pl", Map.of(Plural.ONE, "{n} moneta", Plural.FEW, "{n}\nmonety"));
    assertThat(worklist.sheet().standing(3, "pl").lacksForms()).isTrue();
    type(1, "pl", "\"Tak\"\t\u00a0007 ");
    Project before = document.project();
    worklist.select(new Spot(0, 0), new Spot(3, 2));
    String copied = edits.copy();
    edits.clear();
    assertThat(worklist.tally(RowFilter.MISSING).strings()).isEqualTo(4);
    paste(0, 0, copied);
    assertThat(document.project()).isEqualTo(before);
  }

  @Test
  void replacingSparesPlaceholdersAndCanKeepToWholeWords() {
    type(1, "en", "The name of {name} is renamed");
    List<Replacement> found =
        Replacement.in(
            worklist.sheet(),
            new int[] {0, 1, 2, 3},
            List.of("en", "pl"),
            new Search("NAME", false, true),
            "title");
    assertThat(found)
        .extracting(Replacement::text)
        .containsExactly("The title of {name} is renamed");
    assertThat(
            Replacement.in(
                worklist.sheet(), new int[] {2}, List.of("pl"), new Search("{name}"), "{who}"))
        .extracting(Replacement::text)
        .containsExactly("Cześć, {who}");
  }

  @Test
  void aSimilarSourceSuggestsItsTranslation() {
    assertThat(Suggestion.forRow(worklist.sheet(), 1, "pl"))
        .extracting(like -> like.translation().text())
        .containsExactly("Otwórz czerwoną bramę");
    assertThat(Suggestion.forRow(worklist.sheet(), 3, "pl")).isEmpty();
  }

  @Test
  void warningsFollowEditsAndDismissals() {
    TranslationChecks checks = new TranslationChecks(document.folder().models());
    Runnable check =
        () -> worklist.take(worklist.flaws().next(worklist.sheet(), List.of("pl"), checks));
    type(2, "pl", "Cześć");
    worklist.list(RowFilter.FLAWED, Search.NONE);
    check.run();
    assertThat(listed()).containsExactly("greeting");
    edits.dismiss(worklist.key(0), "pl", Flaw.Kind.PLACEHOLDERS, true);
    check.run();
    assertThat(worklist.tally(RowFilter.FLAWED).strings()).isZero();
  }

  @Test
  void invisibleSpacesAreGivenSigns() {
    assertThat(Piece.joined(Piece.marking(" a b  c\u00a0!\n", Search.NONE)))
        .isEqualTo("␣a b␣␣c·!↵\n");
  }

  @Test
  void aLocaliserCannotChangeALevel() {
    Project before = document.project();
    assertThatThrownBy(
            () ->
                document.edit(
                    "Delete", project -> project.without(project.all(Level.class).get(0).id())))
        .isInstanceOf(Refusal.class);
    assertThat(document.project()).isEqualTo(before);
  }

  private Paste paste(int row, int column, String clipboard) {
    worklist.moveTo(new Spot(row, column));
    Paste paste = new Paste(worklist, Cells.read(clipboard));
    edits.apply(paste);
    return paste;
  }

  private void type(int row, String tag, String text) {
    edits.type(worklist.key(row), tag, Map.of(Plural.OTHER, text));
  }

  private List<String> listed() {
    return IntStream.range(0, worklist.rowCount())
        .mapToObj(row -> worklist.key(row).name())
        .toList();
  }
}
