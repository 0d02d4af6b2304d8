package dev.deckle.modeller;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Random;
import javax.imageio.ImageIO;

/** A picture with the strokes that the night-wisp's pictures share. Colours are 0xRRGGBB. */
final class NightCanvas {
  final Graphics2D pen;
  final Random random;
  private final String name;
  private final BufferedImage picture;

  NightCanvas(String name, int width, int height) {
    this.name = name;
    picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    random = new Random(name.hashCode());
    pen = picture.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  void writeTo(String folder) throws IOException {
    pen.dispose();
    ImageIO.write(picture, "png", new File(folder, name + ".png"));
  }

  static Color colour(int rgb, double opacity) {
    return new Color((int) (255 * opacity) << 24 | rgb, true);
  }

  static Shape circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** Through points, given as an X and a Y each. */
  static Path2D line(double... points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
    }
    return path;
  }

  static Shape star(double x, double y, int arms, double tips, double waist) {
    double[] points = new double[4 * arms];
    for (int i = 0; i < 2 * arms; i++) {
      double radius = i % 2 == 0 ? tips : waist;
      points[2 * i] = x + radius * Math.sin(i * Math.PI / arms);
      points[2 * i + 1] = y - radius * Math.cos(i * Math.PI / arms);
    }
    Path2D outline = line(points);
    outline.closePath();
    return outline;
  }

  /** The shape, grown on every side, with round corners. */
  static Area swollen(Shape shape, double by) {
    Area area = new Area(round(2 * by).createStrokedShape(shape));
    area.add(new Area(shape));
    return area;
  }

  void fill(Shape shape, int rgb, double opacity) {
    pen.setColor(colour(rgb, opacity));
    pen.fill(shape);
  }

  void shade(Shape shape, int top, int bottom) {
    Rectangle box = shape.getBounds();
    pen.setPaint(
        new GradientPaint(0, box.y, new Color(top), 0, box.y + box.height, new Color(bottom)));
    pen.fill(shape);
  }

  void stroke(Shape shape, double width, int rgb, double opacity) {
    fill(round(width).createStrokedShape(shape), rgb, opacity);
  }

  void glow(double x, double y, double radius, int rgb, double opacity) {
    pen.setPaint(
        new RadialGradientPaint(
            (float) x,
            (float) y,
            (float) radius,
            new float[] {0, 0.3f, 0.6f, 1},
            new Color[] {
              colour(rgb, opacity),
              colour(rgb, 0.5 * opacity),
              colour(rgb, 0.14 * opacity),
              colour(rgb, 0)
            }));
    pen.fill(circle(x, y, radius));
  }

  void orb(double x, double y, double radius) {
    glow(x, y, 3 * radius, 0xffc247, 0.8);
    shade(circle(x, y, radius), 0xfff6c8, 0xffb22e);
    fill(circle(x - radius / 3, y - radius / 3, radius / 4), 0xffffff, 0.9);
  }

  /** The wisp is at the curve's end, and its sparks thin out behind it. */
  void wisp(CubicCurve2D way, double size) {
    for (int i = 0; i <= 120; i++) {
      double t = i / 120.0;
      double s = 1 - t;
      double x =
          s * s * s * way.getX1()
              + 3 * s * t * (s * way.getCtrlX1() + t * way.getCtrlX2())
              + t * t * t * way.getX2();
      double y =
          s * s * s * way.getY1()
              + 3 * s * t * (s * way.getCtrlY1() + t * way.getCtrlY2())
              + t * t * t * way.getY2();
      glow(x, y, size * (0.3 + 1.1 * t), 0x6fe3ff, 0.08 + 0.25 * t);
      if (i % 3 == 0) {
        fill(
            star(
                x + random.nextGaussian() * size * 0.7,
                y + random.nextGaussian() * size * 0.7,
                4,
                size * random.nextDouble(0.12, 0.45),
                size * 0.06),
            0xdffaff,
            0.3 + 0.7 * t);
      }
    }
    glow(way.getX2(), way.getY2(), 4 * size, 0x6fe3ff, 0.8);
    glow(way.getX2(), way.getY2(), 1.8 * size, 0xffffff, 1);
    fill(star(way.getX2(), way.getY2(), 4, 1.6 * size, 0.35 * size), 0xffffff, 1);
  }

  private static BasicStroke round(double width) {
    return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  }
}
