package dev.deckle.studio.editor.curve;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.curve.Handle;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Numbers;
import dev.deckle.studio.tool.Area;
import dev.deckle.studio.tool.CurveGrips;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.viewport.Sketch;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Draws a curve with its keys and handles, on a graph. */
record CurvePicture(Graph graph, CurveGrips grips, CurveRole role) {
  /** The shape that was last saved. */
  void ghost(Curve saved) {
    if (!saved.keys().equals(grips.curve().keys()) && !saved.keys().isEmpty()) {
      Color colour = Graph.faded(graph.theme().muted(), 0.75);
      graph.trace(saved::valueAt, 0, saved.duration(), colour, 1.5, 5, 3);
      Pixel end = graph.plot().pixel(saved.keys().get(saved.keys().size() - 1));
      // A share ends at the graph's edge.
      graph.label(
          "saved",
          new Pixel(end.x() + (role.isOfAShare() ? -8 : 8), end.y() + 10),
          role.isOfAShare() ? TextAlignment.RIGHT : TextAlignment.LEFT,
          colour);
    }
  }

  void curve() {
    Curve curve = grips.curve();
    Color colour = Graph.colour(role, graph.theme());
    DoubleUnaryOperator values =
        role == CurveRole.MASK ? share -> Math.max(0, curve.valueAt(share)) : curve::valueAt;
    graph.shade(values, 0, curve.duration(), colour);
    graph.trace(values, 0, curve.duration(), colour, 2.25);
    if (role.isOfAShare()) {
      double last = curve.keys().isEmpty() ? 1 : curve.valueAt(curve.duration());
      graph.trace(share -> last, Math.min(1, curve.duration()), 1, colour, 2.25);
    }
    /* The others are over at their last key, so a line past it would mislead. */
    if ((role == CurveRole.FALL || role == CurveRole.OTHER) && !curve.keys().isEmpty()) {
      graph.trace(
          curve::valueAt, curve.duration(), Double.MAX_VALUE, Graph.faded(colour, 0.6), 1.5, 2, 4);
    }
  }

  /** {@code lit} is the one under the pointer, or in hand. */
  void grips(Optional<CurveGrips.Grip> lit) {
    GraphicsContext pen = graph.pen();
    Theme theme = graph.theme();
    Color chosen =
        theme == Theme.DARK ? Sketch.SELECTED : Sketch.SELECTED.deriveColor(0, 1.3, 0.82, 1);
    grips.box().ifPresent(box -> box(box, chosen, 0.05));
    for (CurveGrips.Edge edge : grips.edges()) {
      double thick = lit.equals(Optional.of(edge)) ? 7 : 5;
      double width = edge.inTime() ? thick : 18;
      double height = edge.inTime() ? 18 : thick;
      pen.setFill(chosen);
      pen.fillRoundRect(edge.at().x() - width / 2, edge.at().y() - height / 2, width, height, 4, 4);
    }
    for (CurveGrips.Knob knob : grips.knobs()) {
      Key key = grips.curve().keys().get(knob.key());
      Pixel from = graph.plot().pixel(key);
      Pixel at = knob.at();
      double radius = lit.equals(Optional.of(knob)) ? 5.5 : 4;
      pen.setStroke(key.tangent().isByHand() ? chosen : theme.text());
      pen.setFill(key.tangent().isByHand() ? chosen : theme.background());
      pen.setLineWidth(1.25);
      pen.strokeLine(from.x(), from.y(), at.x(), at.y());
      double corner = key.weighted() ? 0 : 2 * radius;
      pen.fillRoundRect(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius, corner, corner);
      pen.strokeRoundRect(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius, corner, corner);
    }
    for (CurveGrips.Dot dot : grips.dots()) {
      double radius = lit.equals(Optional.of(dot)) ? 8.5 : 7;
      diamond(dot.at(), radius + 1.5, theme.background());
      diamond(dot.at(), radius, grips.chosen().contains(dot.key()) ? chosen : theme.text());
    }
  }

  void box(Area box, Color colour, double tint) {
    GraphicsContext pen = graph.pen();
    pen.beginPath();
    pen.rect(
        Math.floor(box.left()) + 0.5,
        Math.floor(box.top()) + 0.5,
        Math.rint(box.width()),
        Math.rint(box.height()));
    pen.setFill(Graph.faded(colour, tint));
    pen.fill();
    pen.setStroke(Graph.faded(colour, 0.6));
    pen.setLineWidth(1);
    pen.stroke();
  }

  /** The numbers of a key or a handle, beside it. */
  void numbers(CurveGrips.Grip grip) {
    String unit = unit(role);
    if (grip instanceof CurveGrips.Dot dot) {
      Key key = grips.curve().keys().get(dot.key());
      graph.tag(
          (time(role, key.time()) + ",  " + Numbers.brief(key.value()) + " " + unit).strip(),
          dot.at());
    } else if (grip instanceof CurveGrips.Knob knob) {
      Handle handle = grips.curve().handle(knob.key(), knob.side());
      boolean weighted = grips.curve().keys().get(knob.key()).weighted();
      graph.tag(
          Numbers.brief(handle.slope(), 2)
              + " "
              + slopeUnit(role)
              + (weighted ? ",  weight " + Numbers.brief(handle.weight(), 2) : ""),
          knob.at());
    }
  }

  static String time(CurveRole role, double time) {
    return role.isOfAShare() ? Numbers.brief(100 * time, 1) + " %" : Numbers.brief(time) + " s";
  }

  static String slopeUnit(CurveRole role) {
    return role.isOfAShare() ? "" : unit(role) + "/s";
  }

  static String unit(CurveRole role) {
    return role.movesThePlayer() ? "m" : "";
  }

  private void diamond(Pixel at, double radius, Color colour) {
    graph.pen().setFill(colour);
    graph
        .pen()
        .fillPolygon(
            new double[] {at.x() - radius, at.x(), at.x() + radius, at.x()},
            new double[] {at.y(), at.y() - radius, at.y(), at.y() + radius},
            4);
  }
}
