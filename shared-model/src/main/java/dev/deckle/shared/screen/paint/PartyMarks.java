package dev.deckle.shared.screen.paint;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.screen.layout.Rect;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.RoundRectangle2D;

/**
 * The signs on a portrait. They differ in shape, and have a dark rim, so that they can be read in
 * any colour and over anything.
 */
final class PartyMarks {
  private static final Color RIM = new Color(0x18212e);

  private PartyMarks() {}

  /** An arrow that points down at it. */
  static void chosen(Graphics2D pen, Rect box, Colour colour) {
    double size = size(box);
    java.awt.geom.Path2D arrow = new java.awt.geom.Path2D.Double();
    arrow.moveTo(box.middleX() - size / 2, box.y() + size / 12);
    arrow.lineTo(box.middleX() + size / 2, box.y() + size / 12);
    arrow.lineTo(box.middleX(), box.y() + size * 0.7);
    arrow.closePath();
    line(pen, arrow, size / 6, RIM);
    pen.setColor(new Color(colour.rgb()));
    pen.fill(arrow);
  }

  /** Two links of a chain, across its middle. */
  static void placed(Graphics2D pen, Rect box, Colour colour) {
    double size = size(box);
    java.awt.geom.Path2D links = new java.awt.geom.Path2D.Double();
    for (double left : new double[] {-0.95, 0.1}) {
      links.append(
          new RoundRectangle2D.Double(
              left * size, -0.28 * size, 0.85 * size, 0.56 * size, 0.56 * size, 0.56 * size),
          false);
    }
    links.moveTo(-0.4 * size, 0);
    links.lineTo(0.4 * size, 0);
    links.transform(AffineTransform.getRotateInstance(-Math.PI / 5));
    links.transform(AffineTransform.getTranslateInstance(box.middleX(), box.middleY()));
    line(pen, links, size / 3, RIM);
    line(pen, links, size / 6, new Color(colour.rgb()));
  }

  /** What stands for a character of which nothing can be drawn. */
  static void unknown(Graphics2D pen, Rect box) {
    double size = size(box);
    pen.setColor(new Color(0x8fa0b5));
    pen.fill(
        new java.awt.geom.Ellipse2D.Double(
            box.middleX() - 1.3 * size, box.middleY() - size, 2.6 * size, 2 * size));
  }

  private static double size(Rect box) {
    return Math.min(box.width(), box.height()) / 3;
  }

  private static void line(Graphics2D pen, Shape shape, double thickness, Color colour) {
    pen.setColor(colour);
    pen.setStroke(
        new BasicStroke((float) thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.draw(shape);
  }
}
