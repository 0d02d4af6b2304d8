package dev.deckle.studio.editor.playthrough;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.RightClick;
import dev.deckle.studio.ui.Workbench;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.ObservableList;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Separator;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The project's playthroughs with their last results, and the steps of the one that is shown. */
public final class PlaythroughsPanel extends VBox {
  private static final double LIST_WIDTH = 176;

  /** What a line of the list shows. */
  private record Line(Id id, String name, Standing standing, boolean upToDate) {}

  private final Document document;
  private final Trials trials;
  private final StepCursor cursor;
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final ListView<Line> list =
      Controls.styled(new ListView<>(), Tweaks.EDGE_TO_EDGE, "plain-rows");
  private final StepList steps;
  private final Label verdict = Controls.styled(new Label(), Styles.TEXT_MUTED);
  private final Label empty =
      Controls.styled(
          Controls.note(
              "A playthrough plays a level by itself, and tells you when a change has broken it. Press Record and play the level once, or press + and write the steps."),
          "padded");
  private final Button runAll;
  private final Button run;
  private final Button watch;
  private final Button record;
  private final Button stop;
  private final Button route;
  private final HBox body;
  private boolean updating;

  /** {@code editRoute} brings the Route tool forward. */
  public PlaythroughsPanel(
      Workbench workbench,
      Trials trials,
      StepCursor cursor,
      ObservableList<Problem> problems,
      Runnable editRoute) {
    this.trials = trials;
    this.cursor = cursor;
    document = workbench.document();
    setId("playthroughs");
    getStylesheets()
        .add(
            requireNonNull(PlaythroughsPanel.class.getResource("/deckle/playthroughs.css"))
                .toExternalForm());
    steps = new StepList(workbench, trials, cursor, problems);
    runAll =
        Controls.button(
            "Run all",
            MaterialDesignP.PLAYLIST_CHECK,
            "Run every playthrough unseen, unsaved edits included (F7).",
            trials::runAll);
    run =
        Controls.button(
            "Run",
            MaterialDesignC.CHECK,
            "Run this playthrough unseen.",
            () -> trials.run(cursor.playthrough().stream().toList()));
    watch =
        Controls.button(
            "Watch",
            MaterialDesignE.EYE_OUTLINE,
            "Watch this playthrough in the Game view.",
            () -> cursor.playthrough().ifPresent(trials::watch));
    record =
        Controls.button(
            "Record",
            MaterialDesignR.RECORD_CIRCLE_OUTLINE,
            "Play this level in the Game view, and get a new playthrough that does the same (Shift+F7).",
            trials::record);
    stop =
        Controls.styled(
            Controls.button(
                "Finish",
                MaterialDesignS.STOP,
                "Stop playing, and make the steps (F8).",
                trials::stop),
            Styles.DANGER);
    route =
        Controls.iconButton(
            MaterialDesignM.MAP_MARKER_PATH,
            "Show its route in the Scene view, and add to it by clicking",
            () -> {
              cursor
                  .playthrough()
                  .ifPresent(
                      shown -> {
                        document
                            .project()
                            .find(shown.levelAt(cursor.next()), Level.class)
                            .ifPresent(document::open);
                        document.select(shown.id());
                      });
              editRoute.run();
            });
    verdict.setId("playthrough-verdict");
    verdict.setMinWidth(0);
    list.setId("playthrough-list");
    list.setMinWidth(LIST_WIDTH);
    list.setPrefWidth(LIST_WIDTH);
    list.setCellFactory(view -> new LineCell());
    list.getSelectionModel()
        .selectedItemProperty()
        .addListener((property, old, line) -> select(line));
    list.setOnMouseClicked(event -> select(list.getSelectionModel().getSelectedItem()));
    RightClick.offer(
        list,
        () ->
            cursor.playthrough().stream()
                .flatMap(
                    shown ->
                        Stream.of(
                            Controls.item("Rename…", null, () -> workbench.rename(shown)),
                            Controls.item("Delete", null, () -> workbench.delete(List.of(shown)))))
                .toList());
    body = Controls.growing(new HBox(list, Controls.growing(steps)));
    body.setMinHeight(0);
    getChildren()
        .addAll(
            Controls.bar(
                Controls.iconButton(
                    MaterialDesignP.PLUS, "New playthrough", cursor::newPlaythrough),
                record,
                stop,
                runAll,
                new Separator(Orientation.VERTICAL),
                run,
                watch,
                route,
                verdict,
                Controls.spring(),
                steps.adder()),
            body,
            empty);
    // Outside the list, Delete means the step, and never whatever else is selected.
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.DELETE
              && !list.isFocused()
              && !(event.getTarget() instanceof TextInputControl)) {
            event.consume();
            cursor.remove();
          }
        });
    onShow.addListener(shown -> update());
    problems.addListener((InvalidationListener) found -> update());
    trials.listen(this::update);
    document.watch(this::update);
  }

  /** Whether its tab is the one in front. It does no work otherwise. */
  public BooleanProperty onShow() {
    return onShow;
  }

  private void select(@Nullable Line line) {
    if (line != null && !updating) {
      document.select(line.id);
    }
  }

  private void update() {
    if (!onShow.get()) {
      return;
    }
    Optional<Playthrough> shown = cursor.playthrough();
    List<Line> lines =
        document.project().all(Playthrough.class).stream()
            .sorted(Comparator.comparing(Playthrough::name, String.CASE_INSENSITIVE_ORDER))
            .map(this::line)
            .toList();
    updating = true;
    if (!lines.equals(list.getItems())) {
      list.getItems().setAll(lines);
    }
    shown.map(this::line).ifPresent(list.getSelectionModel()::select);
    updating = false;
    Controls.show(body, shown.isPresent());
    Controls.show(empty, shown.isEmpty());
    Controls.show(record, !trials.isRecording());
    Controls.show(stop, trials.isRecording());
    runAll.setDisable(shown.isEmpty());
    Stream.of(run, route, steps.adder()).forEach(button -> button.setDisable(shown.isEmpty()));
    watch.setDisable(shown.isEmpty() || trials.isRecording());
    verdict.setText(
        trials.isRecording() ? "Recording. F8 finishes." : shown.map(this::words).orElse(""));
    steps.update();
  }

  private Line line(Playthrough playthrough) {
    Optional<Trials.Result> result =
        trials.result(playthrough).filter(last -> last.run().finished());
    boolean running =
        trials.isRunning(playthrough) && !(trials.isWatched(playthrough) && result.isPresent());
    return new Line(
        playthrough.id(),
        playthrough.name(),
        running
            ? Standing.RUNNING
            : result
                .map(last -> last.run().passed() ? Standing.PASSED : Standing.FAILED)
                .orElse(Standing.UNTRIED),
        running || result.map(last -> last.holdsFor(document.stored(), playthrough)).orElse(true));
  }

  private String words(Playthrough playthrough) {
    Line line = line(playthrough);
    TestReport.Run last = trials.result(playthrough).map(Trials.Result::run).orElse(null);
    if (line.standing == Standing.RUNNING) {
      return "Running…";
    }
    if (last == null || !last.finished()) {
      return "Not run yet";
    }
    if (!line.upToDate) {
      return (last.passed() ? "Passed" : "Failed") + ", before changes";
    }
    return last.passed()
        ? "Passed in " + Numbers.brief(last.seconds(), 1) + " s"
        : "Failed at step " + (last.step() + 1);
  }

  private static final class LineCell extends ListCell<Line> {
    LineCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Line line, boolean empty) {
      super.updateItem(line, empty);
      setText(line == null ? null : line.name);
      setGraphic(line == null ? null : line.standing.icon(line.upToDate));
    }
  }
}
