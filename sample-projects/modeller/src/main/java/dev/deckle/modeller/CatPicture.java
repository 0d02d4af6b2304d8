package dev.deckle.modeller;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.QuadCurve2D;
import java.awt.image.BufferedImage;
import org.locationtech.jts.awt.ShapeWriter;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** The drawing that is both a cat's portrait and its coat. It is painted in metres, with Y up. */
final class CatPicture {
  static final Color PINK = new Color(0xff9fae);
  private static final Color BLUSH = new Color(0x70ff7f8f, true);
  private static final Color DARK = new Color(0x2c2026);
  private static final int PIXELS_A_METRE = 200;

  /** How its eyes and mouth are drawn. */
  enum Mood {
    CURIOUS,
    HAPPY,
    ASLEEP,
    GRUMPY,
    SILLY,
    WINKING
  }

  private final BufferedImage picture;
  private final Graphics2D pen;
  private final Shape body;
  private final Color ink;

  CatPicture(Envelope frame, Geometry outline, Color coat, Color ink) {
    this.ink = ink;
    body = new ShapeWriter().toShape(outline);
    picture =
        new BufferedImage(
            (int) Math.round(frame.getWidth() * PIXELS_A_METRE),
            (int) Math.round(frame.getHeight() * PIXELS_A_METRE),
            BufferedImage.TYPE_INT_ARGB);
    pen = picture.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.scale(PIXELS_A_METRE, -PIXELS_A_METRE);
    pen.translate(-frame.getMinX(), -frame.getMaxY());
    fill(body, coat);
    pen.setClip(body);
  }

  /** One that is flat looks cut out of paper. */
  BufferedImage finished(boolean flat) {
    pen.setClip(null);
    stroke(body, flat ? 0.055 : 0.045, flat ? Color.WHITE : ink);
    if (flat) {
      pen.setClip(body);
      stroke(body, 0.13, ink);
      stroke(body, 0.07, Color.WHITE);
    }
    pen.dispose();
    return picture;
  }

  void fill(Geometry area, Color colour) {
    fill(new ShapeWriter().toShape(area), colour);
  }

  void inked(Geometry area, Color colour) {
    fill(area.buffer(0.02), ink);
    fill(area, colour);
  }

  /** The size is the metres from its nose to a cheek's edge. */
  void face(Coordinate middle, double size, Mood mood, Color eyes) {
    AffineTransform before = pen.getTransform();
    pen.translate(middle.x, middle.y);
    pen.scale(size, size);
    // A dark cat's lines are drawn in a light ink.
    Color line = ink.getGreen() > 128 ? ink : DARK;
    if (mood == Mood.SILLY || mood == Mood.HAPPY) {
      fill(oval(0, -0.32, 0.12, mood == Mood.SILLY ? 0.19 : 0.13), new Color(0xf0607c));
    }
    for (int side : new int[] {1, -1}) {
      fill(oval(0.72, -0.17, 0.2, 0.12), BLUSH);
      eye(mood == Mood.WINKING && side < 0 ? Mood.HAPPY : mood, eyes, line, side);
      stroke(
          new QuadCurve2D.Double(0, -0.13, 0.12, -0.36, 0.27, mood == Mood.GRUMPY ? -0.3 : -0.17),
          0.06,
          line);
      stroke(new Line2D.Double(0.88, -0.05, 1.2, 0.02), 0.035, line);
      stroke(new Line2D.Double(0.88, -0.19, 1.18, -0.26), 0.035, line);
      pen.scale(-1, 1);
    }
    fill(oval(0, -0.06, 0.1, 0.07), new Color(0xe8647c));
    pen.setTransform(before);
  }

  private void eye(Mood mood, Color iris, Color line, int side) {
    if (mood == Mood.HAPPY || mood == Mood.ASLEEP) {
      stroke(
          new QuadCurve2D.Double(0.3, 0.14, 0.48, mood == Mood.HAPPY ? 0.44 : -0.08, 0.66, 0.14),
          0.085,
          line);
      return;
    }
    double height = mood == Mood.GRUMPY ? 0.15 : 0.26;
    fill(oval(0.48, 0.17, 0.23, height), DARK);
    fill(oval(0.48, 0.17, 0.195, height - 0.035), iris);
    fill(oval(mood == Mood.SILLY ? 0.43 : 0.48, 0.19, 0.14, 0.7 * height), DARK);
    fill(oval(0.48 + side * 0.06, 0.17 + 0.4 * height, 0.07, 0.07), Color.WHITE);
    if (mood == Mood.GRUMPY) {
      stroke(new Line2D.Double(0.22, 0.25, 0.72, 0.35), 0.11, line);
    }
  }

  private void fill(Shape shape, Color colour) {
    pen.setColor(colour);
    pen.fill(shape);
  }

  private void stroke(Shape shape, double width, Color colour) {
    pen.setColor(colour);
    pen.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.draw(shape);
  }

  private static Shape oval(double x, double y, double width, double height) {
    return new Ellipse2D.Double(x - width, y - height, 2 * width, 2 * height);
  }
}
