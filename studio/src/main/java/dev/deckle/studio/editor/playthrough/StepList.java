package dev.deckle.studio.editor.playthrough;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;
import dev.deckle.studio.ui.Workbench;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * A playthrough's steps as sentences, marked with how far it got. The chosen one is open for
 * editing.
 */
final class StepList extends ScrollPane {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  /** What a row shows, so that it is only made again when that changes. */
  private record Mark(Standing standing, boolean upToDate, String message) {}

  private final Workbench workbench;
  private final Trials trials;
  private final StepCursor cursor;
  private final List<Problem> problems;
  private final VBox rows = new VBox();
  private final Label empty =
      Controls.styled(
          Controls.note(
              "It has no steps yet. Press Add step, or click a route together in the Scene view with the Route tool."),
          "padded");
  private final PickList adder;
  private @Nullable Id shownId;
  private int lastChosen = -1;
  private int lastReached = -1;

  StepList(Workbench workbench, Trials trials, StepCursor cursor, List<Problem> problems) {
    this.workbench = workbench;
    this.trials = trials;
    this.cursor = cursor;
    this.problems = problems;
    setId("steps");
    setContent(new VBox(rows, empty));
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setFocusTraversable(true);
    adder =
        new PickList(
            () ->
                Catalog.offered(Step.class).stream()
                    .map(
                        kind ->
                            new Offer(
                                Words.label(kind),
                                Words.doc(kind),
                                null,
                                () -> add((Step) Descriptor.of(kind).defaults())))
                    .toList());
    adder.setText("Add step");
    adder.setGraphic(new FontIcon(MaterialDesignP.PLUS));
    Controls.tip(
        Controls.unshortened(adder), "Add a step after the one that is open, or else at the end.");
    addEventFilter(KeyEvent.KEY_PRESSED, this::key);
  }

  Button adder() {
    return adder;
  }

  private void add(Step step) {
    cursor.add(step);
    Focus.toFirstBlank(() -> rows);
  }

  void update() {
    Playthrough shown = cursor.playthrough().orElse(null);
    List<Node> lines = rows.getChildren();
    if (shown == null || !shown.id().equals(shownId)) {
      lines.clear();
      lastReached = -1;
      lastChosen = -1;
      setVvalue(0);
    }
    shownId = shown == null ? null : shown.id();
    if (shown == null) {
      return;
    }
    int size = shown.steps().size();
    while (lines.size() > size) {
      lines.remove(lines.size() - 1);
    }
    while (lines.size() < size) {
      lines.add(new Row(lines.size()));
    }
    Controls.show(empty, size == 0);

    Optional<Trials.Result> result =
        trials.result(shown).filter(last -> last.run().finished() || trials.isWatched(shown));
    boolean upToDate =
        result.filter(last -> last.holdsFor(workbench.document().stored(), shown)).isPresent();
    int reached =
        result.map(last -> last.run().passed() && upToDate ? size : last.stepIn(shown)).orElse(-1);
    // One with an error in it fails at that step without having been played.
    boolean played = result.filter(last -> last.run().seconds() > 0).isPresent();
    Map<Integer, String> errors = new HashMap<>();
    problems.forEach(problem -> errors.putIfAbsent(shown.stepOf(problem), problem.message()));
    for (int i = 0; i < size; i++) {
      String failure = i == reached ? result.orElseThrow().run().failure() : "";
      Standing standing =
          errors.containsKey(i) || !failure.isEmpty()
              ? Standing.FAILED
              : i == reached
                  ? Standing.RUNNING
                  : i < reached && played ? Standing.PASSED : Standing.UNTRIED;
      ((Row) lines.get(i))
          .show(
              shown,
              new Mark(
                  standing,
                  upToDate || i > reached || errors.containsKey(i),
                  errors.getOrDefault(i, withoutStep(failure))));
    }
    int follow =
        cursor.index() != lastChosen && cursor.index() >= 0
            ? cursor.index()
            : reached != lastReached && reached < size ? reached : -1;
    lastChosen = cursor.index();
    lastReached = reached;
    if (follow >= 0) {
      Node row = lines.get(follow);
      Platform.runLater(() -> bringIntoView(row));
    }
  }

  /** The message stands under its step, so it need not name it. */
  private static String withoutStep(String failure) {
    int place = failure.indexOf("), in “");
    return place < 0
        ? failure
        : "In" + failure.substring(place + "), in".length()) + (failure.endsWith(".") ? "" : ".");
  }

  private void key(KeyEvent event) {
    if (!isFocused()) {
      return;
    }
    int by = event.getCode() == KeyCode.UP ? -1 : 1;
    switch (event.getCode()) {
      case UP, DOWN -> {
        if (event.isAltDown()) {
          cursor.move(by);
        } else {
          cursor.choose(Math.max(0, Math.min(rows.getChildren().size() - 1, cursor.index() + by)));
        }
      }
      case BACK_SPACE -> cursor.remove();
      case ESCAPE -> cursor.choose(-1);
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void bringIntoView(Node row) {
    applyCss();
    layout();
    double view = getViewportBounds().getHeight();
    double slack = rows.getHeight() - view;
    if (slack > 0) {
      double top = row.getBoundsInParent().getMinY();
      setVvalue(
          Numbers.clamp(
                  getVvalue() * slack, Math.min(top, row.getBoundsInParent().getMaxY() - view), top)
              / slack);
    }
  }

  /** One step: its words, or while it is chosen, its editor. */
  private final class Row extends VBox {
    private final int index;
    private final Label number;
    private final Label words = Controls.growing(new Label());
    private final Label message = Controls.styled(Controls.note(""), "verdict");
    private final HBox line;
    private @Nullable StepEditor editor;
    private @Nullable Mark marked;

    Row(int index) {
      this.index = index;
      number =
          Controls.styled(
              Controls.unshortened(new Label(String.valueOf(index + 1))), "step-number");
      words.setMinWidth(0);
      line = new HBox(number, words);
      Controls.styled(this, "step").getChildren().addAll(line, message);
      setId("step-" + (index + 1));
      setOnMouseClicked(
          event -> {
            if (editor == null || !(getScene().getFocusOwner() instanceof TextInputControl)) {
              StepList.this.requestFocus();
            }
            if (editor == null) {
              cursor.choose(index);
            }
          });
    }

    void show(Playthrough playthrough, Mark mark) {
      boolean open = cursor.index() == index;
      if (open != (editor != null)) {
        editor =
            open ? Controls.growing(new StepEditor(workbench, playthrough, index, cursor)) : null;
        line.getChildren().set(1, requireNonNullElse(editor, words));
        pseudoClassStateChanged(CHOSEN, open);
      }
      if (editor != null) {
        editor.refresh(playthrough);
      } else {
        words.setText(new Sentences(workbench.project()).whole(playthrough.steps().get(index)));
      }
      if (!mark.equals(marked)) {
        marked = mark;
        number.setGraphic(mark.standing.icon(mark.upToDate));
        message.setText(mark.message);
        message.setOpacity(mark.upToDate ? 1 : 0.6);
        Controls.show(message, !mark.message.isEmpty());
      }
    }
  }
}
