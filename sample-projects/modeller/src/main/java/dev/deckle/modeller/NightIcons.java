package dev.deckle.modeller;

import static dev.deckle.modeller.NightCanvas.circle;
import static dev.deckle.modeller.NightCanvas.colour;
import static dev.deckle.modeller.NightCanvas.line;
import static dev.deckle.modeller.NightCanvas.star;
import static dev.deckle.modeller.NightCanvas.swollen;

import java.awt.Color;
import java.awt.LinearGradientPaint;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.util.List;

/**
 * Paints the icons and ornaments of the night-wisp's screens. Argument: the folder to write their
 * PNGs to.
 */
public final class NightIcons {
  private static final Shape STAR = swollen(star(128, 134, 5, 88, 44), 9);

  private NightIcons() {}

  public static void main(String[] arguments) throws IOException {
    for (NightCanvas canvas :
        List.of(
            goldStar(),
            emptyStar(),
            moonStar(),
            lock(),
            orb(),
            clock(),
            halo(),
            flourish(),
            shade())) {
      canvas.writeTo(arguments[0]);
    }
  }

  private static NightCanvas goldStar() {
    NightCanvas canvas = new NightCanvas("star", 256, 256);
    canvas.glow(128, 130, 126, 0xffc247, 1);
    canvas.shade(STAR, 0xfff3b0, 0xf59f1e);
    canvas.shade(swollen(star(128, 133, 5, 62, 31), 5), 0xfffdf0, 0xffcf52);
    canvas.fill(star(176, 72, 4, 24, 4), 0xffffff, 1);
    return canvas;
  }

  private static NightCanvas emptyStar() {
    NightCanvas canvas = new NightCanvas("empty-star", 256, 256);
    Shape inside = swollen(star(128, 134, 5, 88, 44), 4);
    canvas.fill(inside, 0x040a16, 0.6);
    canvas.stroke(inside, 7, 0x56759b, 0.85);
    return canvas;
  }

  /** It differs from the others in shape as well as in colour. */
  private static NightCanvas moonStar() {
    NightCanvas canvas = new NightCanvas("moon-star", 256, 256);
    canvas.glow(128, 128, 126, 0x6fe3ff, 0.9);
    Area crescent = new Area(circle(124, 132, 86));
    crescent.subtract(new Area(circle(156, 106, 76)));
    canvas.shade(swollen(crescent, 3), 0xf2fdff, 0x62b9f5);
    canvas.shade(swollen(star(156, 108, 5, 44, 21), 5), 0xffffff, 0xa8eeff);
    return canvas;
  }

  private static NightCanvas lock() {
    NightCanvas canvas = new NightCanvas("lock", 128, 128);
    canvas.stroke(new RoundRectangle2D.Double(41, 16, 46, 74, 46, 46), 11, 0xa9c1dd, 1);
    canvas.shade(new RoundRectangle2D.Double(24, 54, 80, 62, 20, 20), 0xdcebfa, 0x8aa6c8);
    canvas.fill(circle(64, 78, 9), 0x14233c, 1);
    canvas.stroke(line(64, 80, 64, 98), 8, 0x14233c, 1);
    return canvas;
  }

  private static NightCanvas orb() {
    NightCanvas canvas = new NightCanvas("orb", 128, 128);
    canvas.glow(64, 64, 63, 0xffc247, 1);
    canvas.shade(circle(64, 64, 30), 0xfff6c8, 0xffb22e);
    canvas.fill(circle(54, 53, 7), 0xffffff, 0.9);
    return canvas;
  }

  private static NightCanvas clock() {
    NightCanvas canvas = new NightCanvas("clock", 128, 128);
    canvas.stroke(circle(64, 72, 42), 10, 0xffffff, 1);
    canvas.stroke(line(64, 48, 64, 72, 80, 82), 9, 0xffffff, 1);
    canvas.stroke(line(51, 12, 77, 12), 10, 0xffffff, 1);
    return canvas;
  }

  /** White, so that a widget can tint it. */
  private static NightCanvas halo() {
    NightCanvas canvas = new NightCanvas("halo", 256, 256);
    canvas.glow(128, 128, 127, 0xffffff, 0.8);
    canvas.pen.setPaint(
        new RadialGradientPaint(
            128,
            128,
            127,
            new float[] {0, 1},
            new Color[] {colour(0xffffff, 0.9), colour(0xffffff, 0)}));
    canvas.pen.fill(star(128, 128, 12, 127, 26));
    return canvas;
  }

  private static NightCanvas flourish() {
    NightCanvas canvas = new NightCanvas("flourish", 1000, 180);
    canvas.wisp(new CubicCurve2D.Double(30, 110, 300, 10, 620, 200, 915, 84), 20);
    return canvas;
  }

  /** Dark on the left, where a menu stands, and clear on the right. */
  private static NightCanvas shade() {
    NightCanvas canvas = new NightCanvas("shade", 640, 4);
    canvas.pen.setPaint(
        new LinearGradientPaint(
            0,
            0,
            640,
            0,
            new float[] {0, 0.35f, 0.7f, 1},
            new Color[] {
              colour(0x040a16, 0.92),
              colour(0x040a16, 0.74),
              colour(0x040a16, 0.14),
              colour(0x040a16, 0)
            }));
    canvas.pen.fillRect(0, 0, 640, 4);
    return canvas;
  }
}
