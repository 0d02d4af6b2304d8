package dev.deckle.studio.editor.curve;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.validation.JumpChecks;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Lists the jump checks that do not hold, in any level, and keeps up with a drag. */
final class BrokenMarks extends VBox {
  private static final double ROW = 19;
  private static final int ROWS_IN_VIEW = 3;

  private final Document document;
  private final Consumer<Id> reveal;
  private final Latest<Project, List<JumpChecks.Result>> checks;
  private final Label summary = new Label();
  private final VBox rows = new VBox();
  private final ScrollPane list = Controls.scrolling(rows);
  private List<Row> listed = List.of();

  private record Row(Id mark, String name, String why) {}

  BrokenMarks(Workbench workbench, Consumer<Id> reveal) {
    document = workbench.document();
    this.reveal = reveal;
    checks =
        new Latest<>(
            project -> JumpChecks.of(project, document.folder().models()),
            this::update,
            failure -> workbench.jobs().report("The jumps could not be checked", failure));
    Controls.styled(this, "broken-marks");
    summary.setId("marks-summary");
    Controls.tip(
        summary,
        "Jump checks mark the gaps that must be reachable, or must not be. Add them in the Scene view.");
    setMinHeight(USE_PREF_SIZE);
    getChildren().addAll(summary, list);
    show(List.of());
    summary.setText("Checking the jumps…");
  }

  void update() {
    checks.ask(document.project()).map(Latest.Answered::answer).ifPresent(this::show);
  }

  private void show(List<JumpChecks.Result> results) {
    List<Row> broken =
        results.stream()
            .filter(result -> !result.holds())
            .map(
                result ->
                    new Row(
                        result.mark().id(),
                        result.mark().name() + "  ·  " + result.level().name(),
                        result.message()))
            .toList();
    summary.setText(
        results.isEmpty()
            ? (hasMarks() ? "The marked jumps cannot be tried" : "No jumps are marked to check")
            : broken.isEmpty()
                ? (results.size() == 1
                    ? "The jump check holds"
                    : "The " + results.size() + " jump checks hold")
                : broken.size() + " of " + Words.count(results.size(), "jump check") + " broken");
    summary
        .getStyleClass()
        .setAll(
            "label",
            results.isEmpty()
                ? Styles.TEXT_MUTED
                : broken.isEmpty() ? Styles.SUCCESS : Styles.DANGER);
    summary.setGraphic(
        results.isEmpty()
            ? null
            : new FontIcon(
                broken.isEmpty() ? MaterialDesignC.CHECK_CIRCLE : MaterialDesignC.CLOSE_CIRCLE));
    Controls.show(list, !broken.isEmpty());
    list.setPrefHeight(ROW * Math.min(broken.size(), ROWS_IN_VIEW + 0.5) + 2);
    list.setMinHeight(USE_PREF_SIZE);
    if (!broken.equals(listed)) {
      listed = broken;
      rows.getChildren().setAll(broken.stream().map(this::link).toList());
    }
  }

  private boolean hasMarks() {
    return document.project().all(Level.class).stream()
        .flatMap(level -> level.objects().stream())
        .anyMatch(object -> object.has(JumpCheck.class));
  }

  private Hyperlink link(Row row) {
    Hyperlink link = Controls.tip(new Hyperlink(row.name), row.why);
    link.setMnemonicParsing(false);
    link.setPrefHeight(ROW);
    link.setOnAction(event -> reveal.accept(row.mark));
    return link;
  }
}
