package dev.deckle.modeller;

import static dev.deckle.modeller.NightCanvas.circle;
import static dev.deckle.modeller.NightCanvas.line;

import java.awt.AlphaComposite;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.util.List;
import java.util.Random;

/**
 * Paints how the night-wisp is played, with no words. Argument: the folder to write the PNGs to.
 */
public final class NightLessons {
  private static final int WIDTH = 520;
  private static final int HEIGHT = 400;
  private static final int FLOOR = 246;
  private static final int CEILING = 46;

  /** The middle of the strip under the scene, which shows what to press or what comes of it. */
  private static final int STRIP = 346;

  private static final int CHALK = 0xe6f4ff;
  private static final int INK = 0x14233c;

  private final NightCanvas canvas;

  private NightLessons(String name) {
    canvas = new NightCanvas("lesson-" + name, WIDTH, HEIGHT);
    // Painting only over this keeps the round corners smooth, which a clip would not.
    canvas.shade(new RoundRectangle2D.Double(0, 0, WIDTH, HEIGHT, 56, 56), 0x0c1b3a, 0x1d5064);
    canvas.pen.setComposite(AlphaComposite.SrcAtop);
    forest();
  }

  public static void main(String[] arguments) throws IOException {
    for (NightCanvas canvas :
        List.of(
            new NightLessons("move").move(),
            new NightLessons("flip").flip(),
            new NightLessons("orbs").orbs(),
            new NightLessons("thorns").thorns(),
            new NightLessons("rings").rings())) {
      canvas.writeTo(arguments[0]);
    }
  }

  private NightCanvas move() {
    canvas.wisp(new CubicCurve2D.Double(70, 218, 140, 200, 200, 230, 270, 212), 15);
    arrow(310, 140, 410, 140);
    arrow(210, 140, 110, 140);
    key(110, 68);
    chevron(104, STRIP - 3, Math.PI, INK);
    key(192, 68);
    chevron(198, STRIP - 3, 0, INK);
    slash(272);
    canvas.stroke(circle(386, STRIP, 33), 4, CHALK, 0.6);
    canvas.shade(circle(386, STRIP, 22), 0xffffff, 0xa9c1dd);
    chevron(326, STRIP, Math.PI, CHALK);
    chevron(446, STRIP, 0, CHALK);
    return canvas;
  }

  private NightCanvas flip() {
    canvas.wisp(new CubicCurve2D.Double(50, 222, 230, 240, 170, 70, 310, 80), 15);
    arrow(384, 196, 384, 96);
    arrow(440, 96, 440, 196);
    // Its key can be rebound, so only the words with the picture name that.
    canvas.stroke(line(100, STRIP + 26, 190, STRIP + 26), 9, 0x56b57a, 1);
    canvas.wisp(
        new CubicCurve2D.Double(112, STRIP + 6, 124, STRIP + 6, 136, STRIP + 6, 152, STRIP + 2),
        11);
    arrow(226, STRIP, 296, STRIP);
    canvas.stroke(line(330, STRIP - 26, 420, STRIP - 26), 9, 0x56b57a, 1);
    canvas.wisp(
        new CubicCurve2D.Double(342, STRIP - 6, 354, STRIP - 6, 366, STRIP - 6, 382, STRIP - 2),
        11);
    return canvas;
  }

  private NightCanvas orbs() {
    canvas.wisp(new CubicCurve2D.Double(10, 222, 50, 226, 80, 222, 110, 196), 14);
    canvas.orb(170, 130, 14);
    canvas.orb(240, 88, 14);
    canvas.orb(310, 140, 14);
    arch(430, FLOOR, 1);
    for (int x = 100; x <= 210; x += 55) {
      canvas.orb(x, STRIP, 17);
    }
    arrow(268, STRIP, 338, STRIP);
    arch(410, STRIP + 33, 0.5);
    return canvas;
  }

  private NightCanvas thorns() {
    bramble(190, 370, FLOOR);
    lantern(70, FLOOR);
    canvas.wisp(new CubicCurve2D.Double(105, 218, 170, 210, 130, 66, 330, 80), 15);
    bramble(100, 200, STRIP + 28);
    arrow(250, STRIP, 330, STRIP);
    lantern(400, STRIP + 30);
    return canvas;
  }

  private NightCanvas rings() {
    ring(260, 140, 34);
    canvas.wisp(new CubicCurve2D.Double(60, 76, 200, 60, 240, 250, 410, 92), 15);
    ring(160, STRIP, 27);
    arrow(228, STRIP, 298, STRIP);
    arrow(356, STRIP + 26, 356, STRIP - 28);
    arrow(402, STRIP - 26, 402, STRIP + 28);
    return canvas;
  }

  private void forest() {
    Random random = canvas.random;
    for (int i = 0; i < 40; i++) {
      canvas.fill(
          circle(random.nextInt(WIDTH), random.nextInt(190), random.nextDouble(0.6, 1.8)),
          0xffffff,
          random.nextDouble(0.2, 0.7));
    }
    for (int x = -10; x < WIDTH + 30; x += random.nextInt(34, 70)) {
      int top = random.nextInt(120, 190);
      for (int y = top; y < FLOOR; y += 22) {
        double half = 16 + 0.2 * (y - top);
        canvas.fill(line(x, y, x + half, y + 44, x - half, y + 44), 0x102c45, 1);
      }
    }
    ledge(FLOOR, 1);
    ledge(CEILING, -1);
    canvas.fill(new Rectangle(0, 2 * STRIP - HEIGHT, WIDTH, HEIGHT), 0x0a1528, 1);
  }

  /** {@code down} is 1 for a floor, and -1 for a ceiling. */
  private void ledge(int y, int down) {
    canvas.fill(line(0, y, WIDTH, y, WIDTH, y + 50 * down, 0, y + 50 * down), 0x22344a, 1);
    for (int x = 0; x < WIDTH + 10; x += 9) {
      canvas.fill(circle(x, y + 8 * down, canvas.random.nextDouble(8, 14)), 0x2c7458, 1);
    }
    for (int x = 0; x < WIDTH; x += 5) {
      canvas.stroke(
          line(
              x,
              y + 2 * down,
              x + canvas.random.nextInt(-3, 4),
              y - down * canvas.random.nextInt(3, 10)),
          3,
          0x56b57a,
          1);
    }
  }

  private void arch(double x, double ground, double scale) {
    Shape gap =
        new Arc2D.Double(
            x - 46 * scale, ground - 124 * scale, 92 * scale, 248 * scale, 0, 180, Arc2D.OPEN);
    canvas.glow(x, ground - 54 * scale, 100 * scale, 0xa6ffcf, 0.8);
    double[] swirl = new double[120];
    for (int i = 0; i < swirl.length; i += 2) {
      swirl[i] = x + 0.27 * i * scale * Math.cos(i * 0.13);
      swirl[i + 1] = ground - 52 * scale + 0.35 * i * scale * Math.sin(i * 0.13);
    }
    canvas.stroke(line(swirl), 5 * scale, 0xe4fff0, 1);
    canvas.stroke(gap, 17 * scale, 0x7188a3, 1);
  }

  private void bramble(int left, int right, int ground) {
    canvas.glow((left + right) / 2.0, ground - 20, 0.6 * (right - left), 0xff3d7f, 0.5);
    for (int x = left; x <= right; x += 11) {
      double tip = x + canvas.random.nextInt(-14, 15);
      double top = ground - canvas.random.nextInt(30, 62);
      canvas.shade(line(x - 8, ground, tip, top, x + 8, ground), 0xff7aa8, 0x8c1747);
    }
  }

  private void lantern(double x, double ground) {
    canvas.glow(x, ground - 40, 62, 0xffd9a0, 0.7);
    canvas.stroke(line(x, ground - 4, x, ground - 34), 11, 0xf1e7cd, 1);
    canvas.shade(
        new Arc2D.Double(x - 30, ground - 62, 60, 60, 0, 180, Arc2D.CHORD), 0xfff0c4, 0xffa05c);
  }

  private void ring(double x, double y, double radius) {
    canvas.glow(x, y, 2 * radius, 0xa877ff, 0.6);
    canvas.stroke(circle(x, y, radius), 9, 0xa877ff, 1);
    canvas.stroke(circle(x, y, radius), 3, 0xf0e4ff, 1);
  }

  private void key(double x, double width) {
    canvas.fill(
        new RoundRectangle2D.Double(x - width / 2, STRIP - 28, width, 62, 22, 22), 0x6f89ab, 1);
    canvas.shade(
        new RoundRectangle2D.Double(x - width / 2, STRIP - 34, width, 60, 22, 22),
        0xffffff,
        0xcbdcf0);
  }

  private void slash(double x) {
    canvas.stroke(line(x + 9, STRIP - 26, x - 9, STRIP + 26), 4, CHALK, 0.35);
  }

  private void arrow(double fromX, double fromY, double toX, double toY) {
    canvas.stroke(line(fromX, fromY, toX, toY), 7, CHALK, 1);
    chevron(toX, toY, Math.atan2(toY - fromY, toX - fromX), CHALK);
  }

  private void chevron(double x, double y, double radians, int rgb) {
    AffineTransform place = AffineTransform.getTranslateInstance(x, y);
    place.rotate(radians);
    canvas.stroke(place.createTransformedShape(line(-11, -14, 3, 0, -11, 14)), 7, rgb, 1);
  }
}
