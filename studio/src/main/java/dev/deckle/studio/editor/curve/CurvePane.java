package dev.deckle.studio.editor.curve;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.curve.Preset;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.validation.CurveChecks;
import dev.deckle.shared.validation.Fixes;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Area;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Plot;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Theme;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;
import org.jspecify.annotations.Nullable;

/** One curve's graph under its name and presets, with what is wrong with it. */
final class CurvePane extends VBox {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private static final PseudoClass FAULTY = PseudoClass.getPseudoClass("faulty");

  private final Document document;
  private final KeyChoice choice;
  private final CurveBoard board;
  private final Circle swatch = new Circle(4);
  private final Label name = Controls.styled(new Label(), "heading");
  private final Label about = Controls.styled(new Label(), "detail");
  private final MenuButton presets =
      Controls.unshortened(Controls.styled(new MenuButton("Presets"), Styles.FLAT, Styles.SMALL));
  private final Label complaint = Controls.styled(new Label(), Styles.TEXT_SMALL);
  private final Button fix = Controls.compact("", "", this::fix);
  private final VBox banner = Controls.styled(new VBox(4, complaint, fix), "curve-problem");
  private Curve curve = new Curve();
  private @Nullable CurveRole role;
  private Optional<Problem> problem = Optional.empty();

  CurvePane(Document document, KeyChoice choice, CurveBoard board) {
    this.choice = choice;
    this.document = document;
    this.board = board;
    Controls.styled(Controls.growing(this), "curve-pane");
    setMinSize(0, 0);
    setPrefWidth(100);
    name.setMinWidth(30);
    about.setMinWidth(0);
    about.setPrefWidth(0);
    about.setMaxWidth(Double.MAX_VALUE);
    presets.setFocusTraversable(false);
    Controls.tip(presets, "Give the curve another shape.");
    complaint.setWrapText(true);
    complaint.setMinHeight(USE_PREF_SIZE);
    banner.setMinHeight(USE_PREF_SIZE);
    board.setPrefHeight(0);
    getChildren()
        .addAll(
            Controls.styled(
                Controls.row(swatch, name, Controls.growing(about), presets), "curve-head"),
            Controls.growing(board),
            banner);
    Theme.current().subscribe(this::paintSwatch);
  }

  CurveBoard board() {
    return board;
  }

  boolean isActive() {
    return isVisible() && choice.isActive(curve);
  }

  CurveRole role() {
    return requireNonNullElse(role, CurveRole.OTHER);
  }

  void show(Curve shown, CurveRole usedAs, OptionalDouble tap, String words) {
    curve = shown;
    if (usedAs != role) {
      role = usedAs;
      String id = "curve-" + Words.key(usedAs);
      board.setId(id);
      presets.setId(id + "-presets");
      presets
          .getItems()
          .setAll(usedAs.presets().stream().map(preset -> item(usedAs, preset)).toList());
    }
    paintSwatch();
    board.show(shown, usedAs, tap);
    pseudoClassStateChanged(CHOSEN, isActive());
    name.setText(shown.name());

    problem =
        document
            .project()
            .find(shown.id(), Curve.class)
            .flatMap(asset -> CurveChecks.of(asset, document.project()).stream().findFirst());
    about.setText(problem.isPresent() ? "does not work" : words);
    about.pseudoClassStateChanged(FAULTY, problem.isPresent());
    /* The banner takes room from the graph, which must not move under a key that is in hand. */
    if (!document.isDragging()) {
      showProblem();
    }
  }

  private void showProblem() {
    Controls.show(banner, problem.isPresent());
    complaint.setText(problem.map(Problem::message).orElse(""));
    fix.setText(problem.map(Problem::fix).map(Fix::label).orElse(""));
    Controls.show(fix, !fix.getText().isEmpty());
  }

  private void paintSwatch() {
    swatch.setFill(Graph.colour(role(), Theme.current().get()));
  }

  private void fix() {
    problem.ifPresent(
        found ->
            document.edit(
                fix.getText(), project -> Fixes.apply(found, project, document.folder().models())));
    board.frame();
  }

  private MenuItem item(CurveRole usedAs, Preset preset) {
    MenuItem item =
        Controls.item(
            "",
            null,
            () -> {
              choice.put("Use a preset", usedAs.fitted(preset, curve));
              board.frame();
            });
    HBox row =
        Controls.row(
            thumbnail(usedAs.fitted(preset, new Curve().withKeys(List.of()))),
            new VBox(
                new Label(Words.label(preset)),
                Controls.styled(new Label(Words.doc(preset)), "detail")));
    row.setSpacing(12);
    item.setGraphic(row);
    return item;
  }

  private static Node thumbnail(Curve shape) {
    Plot plot =
        Plot.showing(
            new Area(0, 0, 34, 24),
            0,
            shape.duration(),
            shape.values().getMin(),
            shape.values().getMax());
    Polyline line = Controls.styled(new Polyline(), "preset-shape");
    for (int i = 0; i <= 56; i++) {
      double time = shape.duration() * i / 56;
      Pixel at = plot.pixel(time, shape.valueAt(time));
      line.getPoints().addAll(at.x(), at.y());
    }
    return line;
  }
}
