package dev.deckle.studio.editor.strings;

import dev.deckle.studio.tool.strings.Piece;
import dev.deckle.studio.tool.strings.Search;
import dev.deckle.studio.tool.strings.StringSheet;
import dev.deckle.studio.tool.strings.Suggestion;
import dev.deckle.studio.tool.strings.WordDiff;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Script;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The translations of the strings that are most like the cursor's, each ready to be borrowed. */
final class SimilarStrings extends VBox {
  private record Asked(StringSheet sheet, int row, String tag) {}

  private record Found(String source, String sourceTag, String tag, List<Suggestion> likes) {}

  private final Workbench workbench;
  private final TableCommands commands;
  private final Section<Found> list = new Section<>("Similar strings", this::cards);
  private final Latest<Asked, Found> finding;
  private List<Suggestion> shown = List.of();

  /** {@code arrived} is told when there is something newer to show. */
  SimilarStrings(Workbench workbench, TableCommands commands, Runnable arrived) {
    this.workbench = workbench;
    this.commands = commands;
    finding =
        new Latest<>(
            SimilarStrings::find,
            arrived,
            failure -> workbench.jobs().report("Similar strings could not be found", failure));
    getChildren().add(list);
    managedProperty().bind(list.managedProperty());
  }

  void show(StringSheet sheet, int row, String tag) {
    Found found =
        finding
            .ask(new Asked(sheet, row, tag))
            .filter(
                last ->
                    last.question().row == row
                        && last.question().tag.equals(tag)
                        && last.question().sheet.isAlignedWith(sheet))
            .map(Latest.Answered::answer)
            .orElse(new Found("", tag, tag, List.of()));
    shown = found.likes;
    list.show(found);
  }

  void useLikest() {
    shown.stream()
        .findFirst()
        .ifPresentOrElse(
            best -> commands.borrow(best.translation()),
            () -> workbench.jobs().say("No translated string is like this one."));
  }

  private static Found find(Asked asked) {
    StringSheet sheet = asked.sheet;
    return new Found(
        sheet.source(asked.row).wording(),
        sheet.sourceTag(),
        asked.tag,
        asked.tag.equals(sheet.sourceTag())
            ? List.of()
            : Suggestion.forRow(sheet, asked.row, asked.tag));
  }

  private List<VBox> cards(Found found) {
    return found.likes.stream()
        .map(
            like ->
                Controls.styled(
                    new VBox(
                        4,
                        Controls.row(
                            Controls.styled(
                                new Label(
                                    Math.round(100 * like.likeness()) + "% · " + like.key().name()),
                                "detail"),
                            Controls.spring(),
                            Controls.compact(
                                like.equals(found.likes.get(0)) ? "Use (Ctrl+M)" : "Use",
                                "Put this translation in the cell, to adapt it.",
                                () -> commands.borrow(like.translation()))),
                        Controls.styled(
                            new MarkedText(
                                WordDiff.of(like.source(), found.source),
                                Script.of(found.sourceTag)),
                            "lesser"),
                        new MarkedText(
                            Piece.marking(like.key(), found.tag, like.translation(), Search.NONE),
                            Script.of(found.tag))),
                    "part"))
        .toList();
  }
}
