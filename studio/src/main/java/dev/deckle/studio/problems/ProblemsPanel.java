package dev.deckle.studio.problems;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.validation.Fixes;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Jobs;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Checks the project in the background as it changes. A click leads to the problem's place. */
public final class ProblemsPanel extends ListView<Problem> {
  private final Document document;
  private final PauseTransition lull = new PauseTransition(Duration.millis(150));
  private @Nullable Project checked;
  private final Label empty = Controls.note("Checking…");
  private boolean checking;

  public ProblemsPanel(Document document, Consumer<Id> reveal) {
    this.document = document;
    setId("problems");
    Controls.styled(this, Tweaks.EDGE_TO_EDGE);
    setPlaceholder(empty);
    setCellFactory(view -> new ProblemCell());
    setOnMouseClicked(event -> lead(reveal));
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            lead(reveal);
          }
        });
    lull.setOnFinished(event -> check());
    document.watch(
        () -> {
          if (!document.stored().equals(checked)) {
            lull.playFromStart();
          }
        });
  }

  private void lead(Consumer<Id> reveal) {
    Optional.ofNullable(getSelectionModel().getSelectedItem())
        .map(problem -> problem.place().subject())
        .map(Id::new)
        .ifPresent(reveal);
  }

  /** One at a time, since a large project takes longer to check than to edit. */
  private void check() {
    if (checking) {
      lull.playFromStart();
      return;
    }
    Project snapshot = document.stored();
    checked = snapshot;
    checking = true;
    Jobs.inBackground(
        () -> {
          try {
            List<Problem> found =
                document.folder().problems(snapshot).stream()
                    .sorted(Comparator.comparing(Problem::severity))
                    .toList();
            Platform.runLater(
                () -> {
                  empty.setText("No problems. Press F5 to play.");
                  if (!found.equals(getItems())) {
                    getItems().setAll(found);
                  }
                });
          } finally {
            Platform.runLater(() -> checking = false);
          }
        });
  }

  private final class ProblemCell extends ListCell<Problem> {
    /** One for all that the cell shows in turn, since a tooltip is slow to make. */
    private final Tooltip tip = Controls.tip(this, "A problem").getTooltip();

    ProblemCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Problem problem, boolean empty) {
      super.updateItem(problem, empty);
      if (problem == null) {
        setGraphic(null);
        setTooltip(null);
        return;
      }
      FontIcon icon =
          Controls.styled(
              new FontIcon(
                  problem.isError() ? MaterialDesignC.CLOSE_CIRCLE : MaterialDesignA.ALERT),
              problem.isError() ? Styles.DANGER : Styles.WARNING);
      Place place = problem.place();
      Label message = new Label(problem.message());
      message.setWrapText(true);
      message
          .prefWidthProperty()
          .bind(ProblemsPanel.this.widthProperty().subtract(problem.fix() == null ? 60 : 270));
      message.setMinHeight(Region.USE_PREF_SIZE);
      setGraphic(
          Controls.row(
              icon,
              new VBox(
                  message,
                  Controls.styled(
                      new Label(
                          place.within().isEmpty()
                              ? place.file()
                              : place.within() + "  ·  " + place.file()),
                      Styles.TEXT_MUTED,
                      Styles.TEXT_SMALL))));
      Fix fix = problem.fix();
      if (fix != null) {
        ((HBox) getGraphic())
            .getChildren()
            .addAll(
                Controls.spring(),
                Controls.button(
                    fix.label(),
                    MaterialDesignA.AUTO_FIX,
                    "",
                    () ->
                        document.edit(
                            fix.label(),
                            project ->
                                Fixes.apply(
                                    problem,
                                    project,
                                    document.folder().models(),
                                    document.folder().models()))));
      }
      tip.setText(problem.message());
      setTooltip(tip);
      setAccessibleHelp(problem.message());
    }
  }
}
