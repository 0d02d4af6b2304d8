package dev.deckle.studio.editor.curve;

import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.movement.JumpArc;
import dev.deckle.shared.movement.JumpMode;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Plot;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The arcs of a tap and of a full hold, each in the colours of the curves that it is made of. */
final class ArcPlot extends Board {
  /** The least step in speed that is called a kink, in metres a second. */
  static final double LEAST_KINK = 0.05;

  private @Nullable JumpArc arc;
  private Optional<JumpArc> saved = Optional.empty();

  ArcPlot(Document document) {
    super(document);
    setMouseTransparent(true);
    setFocusTraversable(false);
  }

  void show(JumpArc now, Optional<JumpArc> lastSaved) {
    arc = now;
    saved = lastSaved.filter(other -> !other.equals(now));
    repaint();
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    JumpArc now = arc;
    if (now == null) {
      return;
    }
    double seconds = 0.1;
    double top = 0.1;
    for (JumpArc each : Stream.concat(Stream.of(now), saved.stream()).toList()) {
      seconds = Math.max(seconds, Math.max(end(each, 0), end(each, JumpArc.FULL_HOLD)));
      top = Math.max(top, each.apex(JumpArc.FULL_HOLD));
    }
    Graph graph =
        new Graph(
            pen,
            theme,
            Plot.showing(
                Graph.areaIn(this), -0.03 * seconds, 1.08 * seconds, -0.05 * top, 1.22 * top));
    graph.grid("m");
    saved.ifPresent(
        old ->
            graph.trace(
                time -> old.heightAt(time, JumpArc.FULL_HOLD),
                0,
                end(old, JumpArc.FULL_HOLD),
                Graph.faded(theme.muted(), 0.75),
                1.25,
                5,
                3));
    arc(graph, now, JumpArc.FULL_HOLD, 2.25);
    arc(graph, now, 0, 1.5);
    Pixel hold = join(graph, now, JumpArc.FULL_HOLD);
    Pixel tap = join(graph, now, 0);
    // A low plot has no room above the arc.
    double beside = hold.y() < 20 ? hold.y() + 12 : hold.y() - 13;
    graph.label("Hold", new Pixel(hold.x(), beside), TextAlignment.CENTER, theme.text());
    double middle = (graph.plot().time().pixel(end(now, 0) / 2) + tap.x()) / 2;
    graph.label(
        "Tap",
        new Pixel(middle + 3, (tap.y() + 2 * graph.plot().value().zero()) / 3),
        TextAlignment.CENTER,
        theme.text());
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

  private static void arc(Graph graph, JumpArc arc, double held, double width) {
    DoubleUnaryOperator height = time -> arc.heightAt(time, held);
    double top = arc.riseTime(held);
    double straight = arc.mode() == JumpMode.EXTEND ? top - arc.jump().duration() : 0;
    Theme theme = graph.theme();
    graph.shade(height, 0, end(arc, held), theme.accent());
    graph.trace(height, 0, straight, theme.text(), width);
    graph.trace(height, straight, top, Graph.colour(CurveRole.JUMP, theme), width);
    graph.trace(
        height, top, Math.max(top, end(arc, held)), Graph.colour(CurveRole.FALL, theme), width);
  }

  /** Rings the place where the fall takes over if the speed steps there, and returns it. */
  private static Pixel join(Graph graph, JumpArc arc, double held) {
    Pixel at = graph.plot().pixel(arc.riseTime(held), arc.heightAt(arc.riseTime(held), held));
    if (Math.abs(arc.kink(held)) >= LEAST_KINK) {
      graph.pen().setStroke(Color.web(graph.theme() == Theme.DARK ? "#d29922" : "#9a6700"));
      graph.pen().setLineWidth(2);
      graph.pen().strokeOval(at.x() - 5, at.y() - 5, 10, 10);
    }
    return at;
  }

  /** A jump that never comes down is drawn to the end of its curves. */
  private static double end(JumpArc arc, double held) {
    double air = arc.airTime(held);
    return Double.isFinite(air) ? air : arc.riseTime(held) + arc.fall().duration();
  }
}
