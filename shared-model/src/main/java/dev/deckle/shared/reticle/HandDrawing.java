package dev.deckle.shared.reticle;

import dev.deckle.shared.component.hand.Interactive;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Draws the built-in hands round the pen's origin: white with a dark rim, so that they show on
 * anything and take a tint.
 */
record HandDrawing(Graphics2D pen) {
  /** Of the square that they keep within. */
  static final double SIDE = 72;

  private static final Color INK = new Color(0x1b1f27);
  private static final double RIM = 1.5;
  private static final double FINGER = 5.4;

  void draw(Interactive.Manner manner, Gesture.Moment moment) {
    boolean closed = moment == Gesture.Moment.DURING;
    if (moment == Gesture.Moment.LOCKED) {
      fist();
      padlock();
      return;
    }
    switch (manner) {
      case HOLD -> {
        /* What is carried is on the line of sight, and a small thing must still be seen. */
        pen.translate(closed ? 17 : 0, closed ? 15 : 0);
        hand(closed);
      }
      case SLIDE -> {
        hand(closed);
        solid(line(2.4, 25, -9, 25, 9), head(25, -9, -90), head(25, 9, 90));
      }
      case TURN -> {
        hand(closed);
        solid(
            stroked(new Arc2D.Double(-28, -28, 56, 56, -20, 65, Arc2D.OPEN), 2.4),
            head(19.8, -19.8, -138),
            head(26.3, 9.6, 113));
      }
      case PRESS -> finger(closed);
      case READ -> note();
    }
  }

  private void hand(boolean closed) {
    if (closed) {
      fist();
    } else {
      solid(
          palm(),
          line(FINGER, -6, 0, -9, -13),
          line(FINGER, -1, -1, -1.4, -16.5),
          line(FINGER, 4, -1, 6, -14.5),
          line(FINGER - 0.6, 8.4, 2, 12.6, -8.5),
          line(FINGER + 0.4, -4, 11, -11, 6, -15, 1));
    }
  }

  private void fist() {
    solid(
        palm(),
        line(FINGER, -6, 0, -6, -6),
        line(FINGER, -1, 0, -1, -7.6),
        line(FINGER, 4, 0, 4, -7),
        line(FINGER - 0.6, 8.6, 2, 8.8, -4.6),
        line(FINGER + 0.4, -4, 11, -11, 5, -11, 0));
    creases(-3.5, -7.5, -3.5, -2, 1.5, -8, 1.5, -2, 6.5, -6, 6.5, -1.5, -8.4, -2, -8.4, 3);
  }

  /** Its tip is just under the point, so that a keypad's digit can be read. */
  private void finger(boolean pressing) {
    if (pressing) {
      solid(
          line(1.8, -7, 2, -11, 1),
          line(1.8, -4, -2, -6, -6),
          line(1.8, 4, -2, 6, -6),
          line(1.8, 7, 2, 11, 1));
    }
    pen.scale(0.75, 0.75);
    pen.translate(6, 27);
    solid(
        palm(),
        line(FINGER, -6, 0, -6, pressing ? -13 : -17),
        line(FINGER, -1, 0, -1, -5.5),
        line(FINGER, 4, 0, 4, -4.6),
        line(FINGER - 0.6, 8.6, 2, 8.8, -2.6),
        line(FINGER + 0.4, -4, 11, -10, 6.5, -13, 2.5));
    creases(-3.4, -6.5, -3.4, -1, 1.5, -5.5, 1.5, -1, 6.5, -4, 6.5, 0);
  }

  private void note() {
    pen.rotate(Math.toRadians(-8));
    solid(new RoundRectangle2D.Double(-13, -18, 24, 30, 3, 3));
    creases(-8, -12, 6, -12, -8, -7, 6, -7, -8, -2, 0, -2);
    solid(
        new RoundRectangle2D.Double(5, 8, 15, 15, 11, 11),
        line(FINGER + 0.4, 11, 14, 4, 5.5),
        line(FINGER, 16, 13, 15, 3));
  }

  private void padlock() {
    solid(stroked(new RoundRectangle2D.Double(12.5, 2, 9, 16, 9, 9), 2.2));
    solid(new RoundRectangle2D.Double(9, 10, 16, 13, 4, 4));
    pen.setColor(INK);
    pen.fill(line(2.8, 17, 14.8, 17, 18.2));
  }

  private static Shape palm() {
    Area palm = new Area(new RoundRectangle2D.Double(-8.7, -4, 19.7, 18, 12, 14));
    palm.add(new Area(new Rectangle2D.Double(-8.7, -3.5, 18, 7)));
    palm.add(new Area(new RoundRectangle2D.Double(-5, 8, 13, 9.5, 3, 3)));
    return palm;
  }

  /** An arrow's head that starts at a point, and faces some degrees clockwise from the right. */
  private static Shape head(double x, double y, double degrees) {
    Path2D head = path(-0.5, -4.4, 6, 0, -0.5, 4.4);
    head.closePath();
    AffineTransform place = AffineTransform.getTranslateInstance(x, y);
    place.rotate(Math.toRadians(degrees));
    return place.createTransformedShape(head);
  }

  /** Some shapes as one, with a rim round the whole. */
  private void solid(Shape... parts) {
    Area whole = new Area();
    Stream.of(parts).map(Area::new).forEach(whole::add);
    pen.setColor(INK);
    pen.fill(stroked(whole, 2 * RIM));
    pen.setColor(Color.WHITE);
    pen.fill(whole);
  }

  /** Four numbers for each. */
  private void creases(double... ends) {
    pen.setColor(INK);
    for (int i = 0; i < ends.length; i += 4) {
      pen.fill(line(1.2, Arrays.copyOfRange(ends, i, i + 4)));
    }
  }

  private static Shape line(double width, double... points) {
    return stroked(path(points), width);
  }

  private static Path2D path(double... points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
    }
    return path;
  }

  private static Shape stroked(Shape path, double width) {
    return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
        .createStrokedShape(path);
  }
}
