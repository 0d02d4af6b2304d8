package dev.deckle.studio.inspector;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.handling.Spring;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.movement.Reach;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;

/** How a spring follows a sudden move of the hand, with its object's weight and with none. */
final class SpringPlot extends VBox {
  private static final double TICK = 1.0 / Reach.TICKS_PER_SECOND;
  private static final int TICKS = 20 * Reach.TICKS_PER_SECOND;

  /** It has settled once it stays within this share of the way. */
  private static final double SETTLED = 0.02;

  private static final List<Double> SPANS = List.of(0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0);

  private final Slot slot;
  private final Label summary = Controls.note("");
  private final Board board;
  private double[] laden = {0};
  private double[] weightless = {0};

  SpringPlot(Slot slot) {
    this.slot = slot;
    board =
        new Board(slot.workbench().document()) {
          @Override
          protected void paint(GraphicsContext pen, Theme theme) {
            draw(pen, theme, getWidth(), getHeight());
          }

          @Override
          protected Drag press(MouseEvent event) {
            return Drag.NONE;
          }

          @Override
          protected void navigate(MouseEvent event, double right, double down) {}

          @Override
          protected boolean key(KeyEvent event) {
            return false;
          }
        };
    board.setFocusTraversable(false);
    board.setMouseTransparent(true);
    board.setPrefHeight(84);
    board.setMinHeight(84);
    summary.setId("spring-summary");
    Controls.tip(
        summary,
        "The plot shows how it follows a sudden move of the hand. The faint line is the same spring with no weight.");
    setSpacing(4);
    getChildren().addAll(board, summary);
  }

  void refresh() {
    Spring spring =
        slot.shared(Spring.class)
            .filter(each -> each.frequency() > 0 && each.damping() > 0)
            .orElse(null);
    Controls.show(this, spring != null);
    if (spring != null) {
      double mass =
          slot.workbench()
              .project()
              .find(slot.subject(), SceneObject.class)
              .flatMap(object -> object.component(Body.class))
              .orElseGet(Body::new)
              .mass();
      DoubleFunction<Spring> carrying =
          slot.holder().orElse(null) instanceof Guide guide ? guide::carrying : spring::carrying;
      laden = carrying.apply(mass).response(TICKS, TICK);
      weightless = carrying.apply(0).response(TICKS, TICK);
      long overshoot = Math.round(100 * (Arrays.stream(laden).max().orElse(0) - 1));
      summary.setText(
          "At "
              + Numbers.brief(mass)
              + " kg it settles in "
              + (settling() >= TICKS * TICK ? "over " : "")
              + Numbers.brief(settling(), 2)
              + " s"
              + (overshoot > 0 ? ", and overshoots by " + overshoot + "%." : "."));
      board.repaint();
    }
  }

  private double settling() {
    int last = laden.length - 1;
    while (last > 0 && Math.abs(laden[last] - 1) <= SETTLED) {
      last--;
    }
    return last * TICK;
  }

  private void draw(GraphicsContext pen, Theme theme, double width, double height) {
    double span =
        SPANS.stream().filter(each -> each >= 1.2 * settling()).findFirst().orElse(TICKS * TICK);
    double top = Math.max(1.25, 0.05 + Arrays.stream(laden).max().orElse(0));
    DoubleUnaryOperator y = place -> 3 + (height - 6) * (1 - place / top);
    pen.setFill(theme.background());
    pen.fillRoundRect(0, 0, width, height, 8, 8);
    pen.setStroke(theme.grid());
    IntStream.range(1, 5)
        .forEach(
            i ->
                pen.strokeLine(
                    Math.rint(width * i / 5) + 0.5, 0, Math.rint(width * i / 5) + 0.5, height));
    pen.setStroke(theme.axis());
    pen.setLineDashes(4);
    pen.strokeLine(0, y.applyAsDouble(1), width, y.applyAsDouble(1));
    pen.setLineDashes();
    for (double[] places : List.of(weightless, laden)) {
      pen.setStroke(places == laden ? theme.accent() : theme.muted().deriveColor(0, 1, 1, 0.6));
      pen.setLineWidth(places == laden ? 2 : 1);
      pen.beginPath();
      for (int i = 0; i < places.length && (i - 1) * TICK < span; i++) {
        pen.lineTo(width * i * TICK / span, y.applyAsDouble(places[i]));
      }
      pen.stroke();
    }
    pen.setFill(theme.muted());
    pen.setTextAlign(TextAlignment.RIGHT);
    pen.fillText("the hand", width - 5, y.applyAsDouble(1) - 8);
    pen.fillText(Numbers.brief(span) + " s", width - 5, height - 9);
  }
}
