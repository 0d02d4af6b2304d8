package dev.deckle.studio.editor.strings;

import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.studio.tool.strings.Piece;
import dev.deckle.studio.tool.strings.Replacement;
import dev.deckle.studio.tool.strings.Search;
import dev.deckle.studio.tool.strings.StringSheet;
import dev.deckle.studio.tool.strings.Worklist;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Script;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Find and replace in the listed rows, with every change shown before it is made. */
final class ReplaceSheet extends VBox {
  private record Asked(Search search, String with, List<String> tags) {}

  private final Worklist worklist;
  private final TextField find = Script.following(new TextField());
  private final TextField with = Script.following(new TextField());
  private final CheckBox matchCase = new CheckBox("Match case");
  private final CheckBox wholeWords = new CheckBox("Whole words");
  private final ListView<Replacement> preview = new ListView<>();
  private final Label count = Controls.note("");
  private final Set<Replacement> skipped = new HashSet<>();
  private final BooleanProperty nothingToDo = new SimpleBooleanProperty(true);
  private final Latest<Asked, List<Replacement>> finding;
  private List<String> tags;

  private ReplaceSheet(Workbench workbench, Worklist worklist) {
    super(8);
    this.worklist = worklist;
    StringSheet sheet = worklist.sheet();
    int[] rows = IntStream.range(0, worklist.rowCount()).map(worklist::sheetRow).toArray();
    finding =
        new Latest<>(
            asked -> Replacement.in(sheet, rows, asked.tags, asked.search, asked.with),
            this::update,
            failure -> workbench.jobs().report("The search failed", failure));
    tags = List.of(worklist.tag(worklist.cursor().column()));
    Chooser<List<String>> scope =
        new Chooser<>(
            chosen -> {
              tags = chosen;
              update();
            });
    scope.show(
        Stream.concat(worklist.columns().stream().map(List::of), Stream.of(worklist.columns()))
            .distinct()
            .toList(),
        each -> each.size() == 1 ? new Language(each.get(0)).englishName() : "All that are shown",
        tags);
    find.setId("replace-find");
    find.setText(worklist.search().text());
    with.setId("replace-with");
    preview.setId("replace-preview");
    preview.setPrefHeight(250);
    preview.setPlaceholder(Controls.note("The changes are shown here before they are made."));
    preview.setCellFactory(view -> new Row());
    Stream.<Observable>of(
            find.textProperty(),
            with.textProperty(),
            matchCase.selectedProperty(),
            wholeWords.selectedProperty())
        .forEach(field -> field.subscribe(this::update));
    getChildren()
        .addAll(
            field("Find", Controls.growing(find)),
            field("Replace with", Controls.growing(with)),
            field("In", Controls.row(scope, Controls.spring(), matchCase, wholeWords)),
            preview,
            count);
    update();
  }

  static void show(Workbench workbench, Worklist worklist) {
    ReplaceSheet sheet = new ReplaceSheet(workbench, worklist);
    workbench
        .sheets()
        .show(
            "Find and replace",
            sheet,
            new Sheets.Answer(
                "Replace",
                () -> {
                  List<Replacement> chosen = sheet.chosen();
                  workbench
                      .document()
                      .edit(
                          "Replace " + Words.quoted(sheet.find.getText()),
                          project -> Replacement.apply(project, chosen));
                  workbench.jobs().say("Changed " + Words.count(chosen.size(), "text") + ".");
                },
                sheet.nothingToDo),
            Sheets.CANCEL);
  }

  private static HBox field(String name, Node editor) {
    Label label = Controls.styled(new Label(name), "field-label");
    label.setMinWidth(90);
    return Controls.row(label, Controls.growing(editor));
  }

  private List<Replacement> chosen() {
    return preview.getItems().stream()
        .filter(each -> skipped.isEmpty() || !skipped.contains(each))
        .toList();
  }

  private void update() {
    Optional<List<Replacement>> found =
        finding.answerTo(
            new Asked(
                new Search(find.getText(), matchCase.isSelected(), wholeWords.isSelected()),
                with.getText(),
                tags));
    found.filter(all -> !all.equals(preview.getItems())).ifPresent(preview.getItems()::setAll);
    int changing = chosen().size();
    nothingToDo.set(found.isEmpty() || changing == 0);
    count.setText(
        Words.count(changing, "text")
            + " will change"
            + (worklist.rowCount() < worklist.sheet().keys().size()
                ? ", among the "
                    + Words.count(worklist.rowCount(), "string")
                    + " that the filter lists."
                : ". Placeholders are left alone."));
  }

  private final class Row extends ListCell<Replacement> {
    Row() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Replacement change, boolean empty) {
      super.updateItem(change, empty);
      if (change == null) {
        setGraphic(null);
        return;
      }
      CheckBox wanted = new CheckBox();
      wanted.setAccessibleText("Change " + change.key().name());
      wanted.setSelected(!skipped.contains(change));
      wanted.setOnAction(
          event -> {
            if (!skipped.remove(change)) {
              skipped.add(change);
            }
            update();
          });
      MarkedText text = new MarkedText(change.pieces(), Script.of(change.tag()));
      text.setPrefWidth(420);
      setGraphic(
          Controls.row(
              wanted,
              new VBox(
                  Controls.styled(
                      new Label(
                          change.key().name()
                              + " · "
                              + new Language(change.tag()).englishName()
                              + (change.key().plural() ? " · " + Words.label(change.form()) : "")),
                      "detail"),
                  text)));
      // A cell asks its graphic for a height without saying how wide it is.
      text.setPrefHeight(Script.of(change.tag()).heightOf(Piece.joined(change.pieces()), 420));
    }
  }
}
