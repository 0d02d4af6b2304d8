package dev.deckle.studio.editor.strings;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.project.Places;
import dev.deckle.shared.project.Usage;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.Placeholder;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import dev.deckle.shared.validation.TranslationChecks;
import dev.deckle.studio.inspector.Form;
import dev.deckle.studio.tool.strings.CellEdits;
import dev.deckle.studio.tool.strings.CellState;
import dev.deckle.studio.tool.strings.Piece;
import dev.deckle.studio.tool.strings.RowFilter;
import dev.deckle.studio.tool.strings.Search;
import dev.deckle.studio.tool.strings.StringSheet;
import dev.deckle.studio.tool.strings.Suggestion;
import dev.deckle.studio.tool.strings.WordDiff;
import dev.deckle.studio.tool.strings.Worklist;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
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
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/**
 * All that helps with the string at the cursor: what it is for, what is wrong, and what is like it.
 */
final class StringDetails extends VBox {
  private static final int MOST_USES = 5;

  private record Cell(StringKey key, String tag) {}

  private record Warnings(Cell cell, List<Flaw> flaws, List<Flaw.Kind> dismissed) {}

  private record Change(Cell cell, String before, String after) {}

  private record Likes(String source, String tag, List<Suggestion> found) {}

  private record Asked(StringSheet sheet, int row, String tag) {}

  private record Findings(Cell cell, Likes likes, List<String> uses) {}

  private final Workbench workbench;
  private final Worklist worklist;
  private final CellEdits edits;
  private final CellEditor editor;
  private final TableCommands commands;
  private final ObservableValue<Optional<StringCursor>> cursor;
  private final Label title = Controls.styled(new Label(), "heading");
  private final ToggleButton reviewed;
  private final ToggleButton doubted;
  private final BooleanProperty describing = new SimpleBooleanProperty();
  private final Label nothing =
      Controls.note("Choose a string to see its note, its screen and its warnings.");
  private final VBox content = Controls.styled(new VBox(), "string-details");
  private final Section<StringKey> about = new Section<>("", StringDetails::about);
  private final VBox fields = new VBox();
  private final Section<Warnings> warnings = new Section<>("", this::warnings);
  private final Section<Change> change = new Section<>("The source has changed", this::change);
  private final Section<List<String>> placeholders =
      new Section<>("Placeholders", this::placeholders);
  private final Section<Likes> likes = new Section<>("Similar strings", this::likes);
  private final Section<List<String>> uses = new Section<>("Used in", StringDetails::uses);
  private final Latest<StringCursor, Warnings> checking;
  private final Latest<Asked, Findings> finding;
  private List<Suggestion> suggested = List.of();

  StringDetails(
      Workbench workbench,
      CellEdits edits,
      CellEditor editor,
      TableCommands commands,
      ObservableValue<Optional<StringCursor>> cursor) {
    this.workbench = workbench;
    worklist = edits.worklist();
    this.edits = edits;
    this.editor = editor;
    this.commands = commands;
    this.cursor = cursor;
    TranslationChecks checks = new TranslationChecks(workbench.document().folder().models());
    Consumer<Throwable> failed =
        failure -> workbench.jobs().report("The string could not be checked", failure);
    checking = new Latest<>(at -> check(checks, at), this::update, failed);
    finding = new Latest<>(StringDetails::find, this::update, failed);
    reviewed = toggle(MaterialDesignC.CHECK_BOLD, "Reviewed (Ctrl+R)", commands::toggleReviewed);
    doubted = toggle(MaterialDesignF.FLAG, "In doubt (Ctrl+U)", commands::toggleDoubt);
    setId("string-details");
    content.getChildren().addAll(about, fields, warnings, change);
    content.getChildren().addAll(Companions.panels(workbench, cursor));
    content.getChildren().addAll(placeholders, likes, uses);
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
    cursor.subscribe(now -> update());
  }

  /** Puts the likest string's translation in the editor. */
  void useSuggestion() {
    suggested.stream()
        .findFirst()
        .ifPresentOrElse(
            best -> commands.borrow(best.translation()),
            () -> workbench.jobs().say("No translated string is like this one."));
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
    Controls.show(nothing, at == null);
    Controls.show(content, at != null);
    title.setText(at == null ? "String" : at.key().name());
    int row = at == null ? -1 : worklist.sheet().rowOf(at.key().id());
    boolean isTranslation = at != null && !at.tag().equals(worklist.sheet().sourceTag());
    reviewed.setDisable(!isTranslation);
    doubted.setDisable(!isTranslation);
    if (at == null || row < 0) {
      return;
    }
    Cell cell = new Cell(at.key(), at.tag());
    Translation source = worklist.sheet().source(row);
    CellState standing = worklist.sheet().standing(row, at.tag());
    reviewed.setSelected(RowFilter.REVIEWED.admits(standing));
    doubted.setSelected(standing.doubted());
    showKey(at.key());
    change.show(
        new Change(
            cell,
            RowFilter.OUTDATED.admits(standing)
                ? worklist.sheet().cell(row, at.tag()).madeFrom()
                : "",
            source.wording()));
    placeholders.show(Placeholder.in(source).stream().map(Placeholder::written).toList());
    Warnings found =
        checking
            .ask(at)
            .map(Latest.Answered::answer)
            .filter(answer -> answer.cell.equals(cell))
            .orElse(new Warnings(cell, worklist.flaws().of(at.key().id(), at.tag()), List.of()));
    warnings.show(found);
    editor.warn(
        found.flaws.stream()
            .filter(
                flaw ->
                    !found.dismissed.contains(flaw.kind())
                        && flaw.kind() != Flaw.Kind.PLURALS
                        && flaw.form() == editor.form().orElse(flaw.form()))
            .findFirst()
            .map(Flaw::message)
            .orElse(""));
    Optional<Findings> known =
        finding
            .ask(new Asked(worklist.sheet(), row, at.tag()))
            .map(Latest.Answered::answer)
            .filter(answer -> answer.cell.equals(cell));
    Likes like = known.map(Findings::likes).orElse(new Likes("", at.tag(), List.of()));
    suggested = like.found;
    likes.show(like);
    uses.show(known.map(Findings::uses).orElse(List.of()));
  }

  private void showKey(StringKey key) {
    about.show(describing.get() ? new StringKey(key.id(), "", "") : key);
    Controls.show(fields, describing.get());
    if (!describing.get()) {
      fields.getChildren().clear();
    } else if (key.id().equals(fields.getUserData())
        && !fields.getChildren().isEmpty()
        && fields.getChildren().get(0) instanceof Form form
        && form.stillFits()) {
      form.refresh();
    } else {
      fields.setUserData(key.id());
      fields.getChildren().setAll(new Form(workbench, List.of(key)));
    }
  }

  private static Warnings check(TranslationChecks checks, StringCursor at) {
    Translation translation = at.project().language(at.tag()).translation(Ref.to(at.key()));
    return new Warnings(
        new Cell(at.key(), at.tag()),
        checks.withDismissed(at.project(), at.key(), at.tag(), translation),
        translation.dismissed());
  }

  private static Findings find(Asked asked) {
    StringSheet sheet = asked.sheet;
    StringKey key = sheet.keys().get(asked.row);
    return new Findings(
        new Cell(key, asked.tag),
        new Likes(
            sheet.source(asked.row).wording(),
            asked.tag,
            asked.tag.equals(sheet.sourceTag())
                ? List.of()
                : Suggestion.forRow(sheet, asked.row, asked.tag)),
        Usage.of(Set.of(key.id()), sheet.project()).stream()
            .map(use -> Places.of(sheet.project(), use.file(), use.address()).inWords())
            .distinct()
            .toList());
  }

  private static List<Label> about(StringKey key) {
    return Stream.of(
            key.note(),
            key.speaker().isEmpty() ? "" : "Said by " + key.speaker() + ".",
            key.limit() == 0 ? "" : "At most " + Words.count(key.limit(), "letter") + ".")
        .filter(text -> !text.isEmpty())
        .map(StringDetails::wrapping)
        .toList();
  }

  private List<HBox> warnings(Warnings shown) {
    return shown.flaws.stream()
        .map(
            flaw -> {
              boolean dismissed = shown.dismissed.contains(flaw.kind());
              String message =
                  (shown.cell.key.plural() && flaw.kind() != Flaw.Kind.PLURALS
                          ? Words.label(flaw.form()) + ": "
                          : "")
                      + flaw.message();
              Button button =
                  Controls.compact(
                      dismissed ? "Restore" : "Dismiss",
                      dismissed
                          ? "Warn of this again."
                          : "Stop giving this kind of warning for this text, here and in deckle check.",
                      () -> {
                        editor.commit();
                        edits.dismiss(shown.cell.key, shown.cell.tag, flaw.kind(), !dismissed);
                      });
              return dismissed
                  ? Controls.row(
                      Controls.growing(Controls.note("Dismissed: " + message)),
                      Controls.spring(),
                      button)
                  : Controls.styled(
                      Controls.row(
                          StateIcons.of(RowFilter.FLAWED),
                          wrapping(message),
                          Controls.spring(),
                          button),
                      "flaw");
            })
        .toList();
  }

  private List<Node> change(Change shown) {
    return shown.before.isEmpty()
        ? List.of()
        : List.of(
            Controls.styled(
                new MarkedText(
                    WordDiff.of(shown.before, shown.after), worklist.sheet().sourceTag()),
                "part"),
            Controls.compact(
                "The translation is still right",
                "Keep it as it is, for the new source.",
                () -> edits.confirm(shown.cell.key, shown.cell.tag)));
  }

  private List<HBox> placeholders(List<String> written) {
    return IntStream.range(0, written.size())
        .mapToObj(
            index -> {
              Button insert =
                  Controls.compact(
                      written.get(index),
                      "Insert it. The game fills it in, so copy it and do not translate it.",
                      () -> commands.insertPlaceholder(index));
              insert.setMnemonicParsing(false);
              return Controls.row(
                  insert,
                  Controls.spring(),
                  Controls.unshortened(
                      Controls.styled(
                          new Label(index < 9 ? "Ctrl+" + (index + 1) : ""), "detail")));
            })
        .toList();
  }

  private List<VBox> likes(Likes shown) {
    return shown.found.stream()
        .map(
            like -> {
              boolean best = like.equals(shown.found.get(0));
              return Controls.styled(
                  new VBox(
                      4,
                      Controls.row(
                          Controls.styled(
                              new Label(
                                  Math.round(100 * like.likeness()) + "% · " + like.key().name()),
                              "detail"),
                          Controls.spring(),
                          Controls.compact(
                              best ? "Use (Ctrl+M)" : "Use",
                              "Put this translation in the cell, to adapt it.",
                              () -> commands.borrow(like.translation()))),
                      Controls.styled(
                          new MarkedText(
                              WordDiff.of(like.source(), shown.source),
                              worklist.sheet().sourceTag()),
                          "lesser"),
                      new MarkedText(
                          Piece.marking(like.key(), shown.tag, like.translation(), Search.NONE),
                          shown.tag)),
                  "part");
            })
        .toList();
  }

  private static List<Label> uses(List<String> places) {
    return Stream.concat(
            places.stream().limit(MOST_USES),
            places.size() > MOST_USES
                ? Stream.of("and " + (places.size() - MOST_USES) + " more")
                : Stream.empty())
        .map(Controls::note)
        .toList();
  }

  private static Label wrapping(String text) {
    Label label = new Label(text);
    label.setWrapText(true);
    label.setMinHeight(USE_PREF_SIZE);
    return label;
  }
}
