package dev.deckle.modeller;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/**
 * Paints the stars and the ticks of the workshop's screens. Argument: the folder to write their
 * PNGs to.
 */
public final class Badges {
  private static final int SIDE = 256;

  private Badges() {}

  public static void main(String[] arguments) throws IOException {
    write(arguments[0], "star", pen -> star(pen, 0xffe27a, 0xffb92e, 0xb8661b));
    write(arguments[0], "special-star", pen -> star(pen, 0x9ff0ea, 0x36b8c4, 0x1d5f78));
    write(arguments[0], "tick", Badges::tick);
  }

  private static void write(String folder, String name, Consumer<Graphics2D> painter)
      throws IOException {
    BufferedImage picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = picture.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.translate(SIDE / 2, SIDE / 2);
    painter.accept(pen);
    pen.dispose();
    ImageIO.write(picture, "png", new File(folder, name + ".png"));
  }

  /** Each arm has a lit facet and a shaded one, like the models. */
  private static void star(Graphics2D pen, int lit, int shaded, int rim) {
    pen.translate(0, 10);
    Path2D whole = through(IntStream.range(0, 10).mapToObj(Badges::corner).toList());
    whole.closePath();
    stroke(pen, whole, 26, rim);
    stroke(pen, whole, 6, shaded);
    pen.fill(whole);
    pen.setColor(new Color(lit));
    for (int tip = 0; tip < 10; tip += 2) {
      pen.fill(through(List.of(new Point2D.Double(), corner(tip), corner(tip - 1))));
    }
  }

  private static Point2D.Double corner(int number) {
    double radius = number % 2 == 0 ? 116 : 60;
    return new Point2D.Double(
        radius * Math.sin(number * Math.PI / 5), -radius * Math.cos(number * Math.PI / 5));
  }

  private static void tick(Graphics2D pen) {
    pen.setColor(new Color(0x7cc24e));
    pen.fillOval(-126, -126, 252, 252);
    stroke(
        pen,
        through(
            List.of(
                new Point2D.Double(-58, 4),
                new Point2D.Double(-16, 46),
                new Point2D.Double(58, -42))),
        36,
        0xffffff);
  }

  private static Path2D through(List<Point2D.Double> points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points.get(0).x, points.get(0).y);
    points.stream().skip(1).forEach(point -> path.lineTo(point.x, point.y));
    return path;
  }

  private static void stroke(Graphics2D pen, Path2D path, float width, int colour) {
    pen.setColor(new Color(colour));
    pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.draw(path);
  }
}
