package dev.deckle.modeller;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/** Paints the icons of long-shot, each on a square of 100. Argument: the folder for their PNGs. */
public final class Heraldry {
  private static final int SIDE = 200;
  private static final int INK = 0x3a2a20;
  private static final int WOOD = 0xb87c44;
  private static final int STEEL = 0xd4dce6;
  private static final int GOLD = 0xffc62e;
  private static final int RED = 0xd43a32;
  private static final int BLUE = 0x3c78d8;
  private static final int WHITE = 0xfffdf4;

  private final BufferedImage picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
  private final Graphics2D pen = picture.createGraphics();

  private Heraldry() {
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.scale(SIDE / 100.0, SIDE / 100.0);
    pen.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
  }

  public static void main(String[] arguments) throws IOException {
    Map<String, Consumer<Heraldry>> icons =
        Map.of(
            "coin", Heraldry::coin,
            "castle", Heraldry::castle,
            "bow", Heraldry::bow,
            "wings", Heraldry::wings,
            "tip", Heraldry::tip,
            "rockets", Heraldry::rocket,
            "peace", Heraldry::dove,
            "war", Heraldry::swords);
    for (var icon : icons.entrySet()) {
      Heraldry sheet = new Heraldry();
      icon.getValue().accept(sheet);
      ImageIO.write(sheet.picture, "png", new File(arguments[0], icon.getKey() + ".png"));
    }
  }

  private void coin() {
    disc(GOLD, 50, 50, 44);
    shape(0xfff0a8, 50, 22, 57, 42, 78, 42, 61, 55, 67, 75, 50, 63, 33, 75, 39, 55, 22, 42, 43, 42);
  }

  private void castle() {
    shape(WHITE, 30, 92, 30, 50, 70, 50, 70, 92);
    for (int x : new int[] {10, 64}) {
      shape(WHITE, x, 92, x, 40, x + 26, 40, x + 26, 92);
      shape(WHITE, x - 5, 40, x + 13, 8, x + 31, 40);
    }
    shape(INK, 43, 92, 43, 72, 50, 65, 57, 72, 57, 92);
  }

  private void bow() {
    shape(WHITE, 6, 50, 50, 80, 94, 50, 50, 79);
    shape(WOOD, 5, 52, 22, 32, 50, 24, 78, 32, 95, 52, 75, 41, 50, 36, 25, 41);
    shape(WOOD, 45, 20, 55, 20, 55, 95, 45, 95);
    shape(STEEL, 50, 3, 61, 23, 39, 23);
  }

  private void wings() {
    for (int side = 0; side < 2; side++) {
      shape(WHITE, 50, 30, 22, 24, 24, 64, 36, 54, 50, 60);
      shape(BLUE, 22, 24, 3, 56, 6, 74, 14, 60, 24, 64);
      mirror();
    }
    shape(WOOD, 50, 10, 54, 20, 54, 90, 46, 90, 46, 20);
  }

  private void tip() {
    pen.rotate(Math.PI / 4, 50, 50);
    shape(WOOD, 45, 60, 55, 60, 55, 104, 45, 104);
    shape(GOLD, 50, -6, 74, 70, 50, 60);
    shape(0xfff0a8, 50, -6, 26, 70, 50, 60);
  }

  private void rocket() {
    pen.rotate(Math.PI / 4, 50, 50);
    shape(0xff9428, 40, 70, 33, 92, 44, 86, 50, 106, 56, 86, 67, 92, 60, 70);
    shape(RED, 37, 24, 63, 24, 63, 72, 37, 72);
    shape(WHITE, 37, 42, 63, 42, 63, 54, 37, 54);
    shape(GOLD, 50, -4, 69, 26, 31, 26);
  }

  private void dove() {
    disc(BLUE, 50, 50, 47);
    shape(STEEL, 48, 48, 50, 16, 60, 28, 62, 46);
    shape(
        WHITE, 12, 62, 38, 56, 24, 40, 22, 20, 42, 30, 58, 46, 64, 36, 73, 34, 79, 39, 87, 43, 78,
        47, 72, 63, 56, 73, 40, 72, 24, 82);
    shape(0x7cd05c, 84, 47, 90, 58, 82, 70, 78, 58);
    disc(INK, 72, 41, 0.6);
  }

  private void swords() {
    disc(RED, 50, 50, 47);
    for (int side = 0; side < 2; side++) {
      shape(WOOD, 30, 64, 36, 70, 25, 81, 19, 75);
      shape(STEEL, 79, 21, 77, 33, 40, 68, 32, 60, 67, 23);
      shape(GOLD, 26, 52, 48, 74, 43, 79, 21, 57);
      mirror();
    }
  }

  private void mirror() {
    pen.translate(100, 0);
    pen.scale(-1, 1);
  }

  private void disc(int colour, double x, double y, double radius) {
    paint(colour, new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
  }

  private void shape(int colour, int... corners) {
    Path2D path = new Path2D.Double();
    path.moveTo(corners[0], corners[1]);
    for (int i = 2; i < corners.length; i += 2) {
      path.lineTo(corners[i], corners[i + 1]);
    }
    path.closePath();
    paint(colour, path);
  }

  private void paint(int colour, Shape shape) {
    pen.setColor(new Color(colour));
    pen.fill(shape);
    pen.setColor(new Color(INK));
    pen.draw(shape);
  }
}
