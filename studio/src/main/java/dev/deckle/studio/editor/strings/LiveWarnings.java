package dev.deckle.studio.editor.strings;

import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import dev.deckle.shared.validation.TranslationChecks;
import dev.deckle.studio.tool.strings.CellEdits;
import dev.deckle.studio.tool.strings.RowFilter;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/**
 * The warnings about the cursor's cell, which follow the typing. The first is also shown under the
 * editor.
 */
final class LiveWarnings extends VBox {
  private record Found(StringKey key, String tag, List<Flaw> flaws, List<Flaw.Kind> dismissed) {}

  private final CellEdits edits;
  private final CellEditor editor;
  private final Section<Found> list = new Section<>("", this::rows);
  private final Latest<StringCursor, Found> checking;

  /** {@code arrived} is told when there is something newer to show. */
  LiveWarnings(Workbench workbench, CellEdits edits, CellEditor editor, Runnable arrived) {
    this.edits = edits;
    this.editor = editor;
    TranslationChecks checks = new TranslationChecks(workbench.document().folder().models());
    checking =
        new Latest<>(
            at -> check(checks, at),
            arrived,
            failure -> workbench.jobs().report("The string could not be checked", failure));
    getChildren().add(list);
    managedProperty().bind(list.managedProperty());
  }

  void show(StringCursor at) {
    Found found =
        checking
            .ask(at)
            .map(Latest.Answered::answer)
            .filter(answer -> answer.key.equals(at.key()) && answer.tag.equals(at.tag()))
            .orElseGet(
                () ->
                    new Found(
                        at.key(),
                        at.tag(),
                        edits.worklist().flaws().of(at.key().id(), at.tag()),
                        List.of()));
    List<Flaw> due = found.flaws.stream().filter(this::isDue).toList();
    list.show(new Found(found.key, found.tag, due, found.dismissed));
    editor.warn(
        due.stream()
            .filter(
                flaw ->
                    !found.dismissed.contains(flaw.kind())
                        && flaw.form() == editor.form().orElse(flaw.form()))
            .findFirst()
            .map(Flaw::message)
            .orElse(""));
  }

  /**
   * A text that is being typed ends in a space after every word, and lacks the forms still to come.
   */
  private boolean isDue(Flaw flaw) {
    return editor.typed().isEmpty()
        || (flaw.kind() != Flaw.Kind.SPACES && flaw.kind() != Flaw.Kind.PLURALS);
  }

  private static Found check(TranslationChecks checks, StringCursor at) {
    Translation translation = at.project().language(at.tag()).translation(Ref.to(at.key()));
    return new Found(
        at.key(),
        at.tag(),
        checks.withDismissed(at.project(), at.key(), at.tag(), translation),
        translation.dismissed());
  }

  private List<HBox> rows(Found found) {
    return found.flaws.stream().map(flaw -> row(found, flaw)).toList();
  }

  private HBox row(Found found, Flaw flaw) {
    boolean dismissed = found.dismissed.contains(flaw.kind());
    Label message =
        Controls.note(
            (dismissed ? "Dismissed: " : "")
                + (found.key.plural() && flaw.kind() != Flaw.Kind.PLURALS
                    ? Words.label(flaw.form()) + ": "
                    : "")
                + flaw.message());
    Button button =
        Controls.compact(
            dismissed ? "Restore" : "Dismiss",
            dismissed
                ? "Warn of this again."
                : "Stop giving this kind of warning for this text, here and in deckle check (Ctrl+D).",
            () -> {
              editor.commit();
              edits.dismiss(found.key, found.tag, flaw.kind(), !dismissed);
            });
    return dismissed
        ? Controls.row(message, Controls.spring(), button)
        : Controls.styled(
            Controls.row(StateIcons.of(RowFilter.FLAWED), message, Controls.spring(), button),
            "flaw");
  }
}
