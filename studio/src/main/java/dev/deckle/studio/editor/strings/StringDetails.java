package dev.deckle.studio.editor.strings;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.inspector.Form;
import dev.deckle.studio.tool.strings.CellEdits;
import dev.deckle.studio.tool.strings.CellState;
import dev.deckle.studio.tool.strings.PlaceholderHint;
import dev.deckle.studio.tool.strings.RowFilter;
import dev.deckle.studio.tool.strings.StringSheet;
import dev.deckle.studio.tool.strings.WordDiff;
import dev.deckle.studio.tool.strings.Worklist;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Script;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/**
 * All that helps with the string at the cursor: what it is for, what is wrong, and what is like it.
 */
final class StringDetails extends VBox {
  private record Change(StringKey key, String tag, String before, String after) {}

  private final Workbench workbench;
  private final Worklist worklist;
  private final CellEdits edits;
  private final TableCommands commands;
  private final ObservableValue<Optional<StringCursor>> cursor;
  private final Label title = Controls.styled(new Label(), "heading");
  private final ToggleButton reviewed;
  private final ToggleButton doubted;
  private final BooleanProperty describing = new SimpleBooleanProperty();
  private final Label nothing =
      Controls.note("Choose a string to see its note, its screen and its warnings.");
  private final VBox content = Controls.styled(new VBox(), "string-details");
  private final Label about = new Label();
  private final VBox fields = new VBox();
  private final Section<Change> change = new Section<>("The source has changed", this::change);
  private final Section<List<PlaceholderHint>> placeholders =
      new Section<>("Placeholders", this::placeholders);
  private final LiveWarnings warnings;
  private final SimilarStrings similar;
  private @Nullable Form form;
  private @Nullable Id described;

  StringDetails(
      Workbench workbench,
      CellEdits edits,
      CellEditor editor,
      TableCommands commands,
      ObservableValue<Optional<StringCursor>> cursor) {
    this.workbench = workbench;
    worklist = edits.worklist();
    this.edits = edits;
    this.commands = commands;
    this.cursor = cursor;
    warnings = new LiveWarnings(workbench, edits, editor, this::update);
    similar = new SimilarStrings(workbench, commands, this::update);
    reviewed = toggle(MaterialDesignC.CHECK_BOLD, "Reviewed (Ctrl+R)", commands::toggleReviewed);
    doubted = toggle(MaterialDesignF.FLAG, "In doubt (Ctrl+U)", commands::toggleDoubt);
    setId("string-details");
    about.setWrapText(true);
    about.setMinHeight(USE_PREF_SIZE);
    content.getChildren().addAll(about, fields);
    content.getChildren().addAll(Companions.panels(workbench, cursor));
    // What comes and goes while typing is under the picture, which then stays still.
    content.getChildren().addAll(warnings, change, placeholders, similar);
    getChildren()
        .addAll(
            Controls.bar(
                title,
                Controls.spring(),
                doubted,
                reviewed,
                Controls.toggle(
                    MaterialDesignT.TUNE_VARIANT,
                    "Change the note, speaker, length limit and plural",
                    describing)),
            Controls.scrolling(Controls.styled(new VBox(nothing, content), "padded")));
    describing.subscribe(this::update);
    cursor.subscribe(this::update);
    update();
  }

  void useSuggestion() {
    similar.useLikest();
  }

  private ToggleButton toggle(Ikon icon, String tip, Runnable action) {
    ToggleButton button =
        Controls.styled(
            Controls.tip(new ToggleButton("", new FontIcon(icon)), tip),
            Styles.FLAT,
            Styles.BUTTON_ICON);
    button.setAccessibleText(tip);
    button.setFocusTraversable(false);
    button.setOnAction(
        event -> {
          action.run();
          update();
        });
    return button;
  }

  private void update() {
    StringCursor at = cursor.getValue().orElse(null);
    StringSheet sheet = worklist.sheet();
    Controls.show(nothing, at == null);
    Controls.show(content, at != null);
    title.setText(at == null ? "String" : at.key().name());
    reviewed.setDisable(at == null || at.tag().equals(sheet.sourceTag()));
    doubted.setDisable(reviewed.isDisable());
    int row = at == null || !sheet.hasLanguage(at.tag()) ? -1 : sheet.rowOf(at.key().id());
    if (at == null || row < 0) {
      return;
    }
    CellState standing = sheet.standing(row, at.tag());
    reviewed.setSelected(RowFilter.REVIEWED.admits(standing));
    doubted.setSelected(standing.doubted());
    showKey(at.key());
    warnings.show(at);
    change.show(
        new Change(
            at.key(),
            at.tag(),
            RowFilter.OUTDATED.admits(standing) ? sheet.cell(row, at.tag()).madeFrom() : "",
            sheet.source(row).wording()));
    placeholders.show(PlaceholderHint.of(sheet.project(), at.key(), at.tag()));
    similar.show(sheet, row, at.tag());
  }

  private void showKey(StringKey key) {
    about.setText(
        Stream.of(
                key.note(),
                key.speaker().isEmpty() ? "" : "Said by " + key.speaker() + ".",
                key.limit() == 0 ? "" : "At most " + Words.count(key.limit(), "letter") + ".")
            .filter(text -> !text.isEmpty())
            .collect(Collectors.joining("\n")));
    Controls.show(about, !describing.get() && !about.getText().isEmpty());
    Controls.show(fields, describing.get());
    Form old = form;
    if (describing.get() && old != null && key.id().equals(described) && old.stillFits()) {
      old.refresh();
    } else if (describing.get()) {
      form = new Form(workbench, List.of(key));
      described = key.id();
      if (old != null) {
        Focus.handOver(old, form);
      }
      fields.getChildren().setAll(form);
    }
  }

  private List<Node> change(Change shown) {
    return shown.before.isEmpty()
        ? List.of()
        : List.of(
            Controls.styled(
                new MarkedText(
                    WordDiff.of(shown.before, shown.after),
                    Script.of(worklist.sheet().sourceTag())),
                "part"),
            Controls.compact(
                "The translation is still right",
                "Keep it as a draft for the new source. Ctrl+R keeps it as reviewed.",
                () -> edits.confirm(shown.key, shown.tag)));
  }

  private List<HBox> placeholders(List<PlaceholderHint> hints) {
    return IntStream.range(0, hints.size())
        .mapToObj(
            index -> {
              Button insert =
                  Controls.compact(
                      hints.get(index).written(),
                      "Insert it. The game fills it in, so it is copied and not translated.",
                      () -> commands.insertPlaceholder(index));
              insert.setMnemonicParsing(false);
              return Controls.row(
                  insert,
                  Controls.styled(Controls.note(hints.get(index).meaning()), "detail"),
                  Controls.spring(),
                  Controls.unshortened(
                      Controls.styled(
                          new Label(index < 9 ? "Ctrl+" + (index + 1) : ""), "detail")));
            })
        .toList();
  }
}
