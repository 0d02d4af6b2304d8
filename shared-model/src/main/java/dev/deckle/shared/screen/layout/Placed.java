package dev.deckle.shared.screen.layout;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.Shown;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/**
 * A widget in its place. Its boxes are those before any offset, scale or turn.
 *
 * @param shown without its children
 * @param room the inside of what it is in, which its anchor refers to
 * @param drawnBy its offset, scale and turn, and those of the widgets round it; never to be changed
 * @param clip what a scrolling widget round it leaves to be seen
 * @param scroller that widget's key, or empty
 * @param textSize the size of its letters, once they have shrunk to fit
 * @param overflows whether its words do not fit in it
 * @param hidden for a widget that scrolls, how much taller its contents are than itself
 * @param scrolled how far down those it is
 */
public record Placed(
    Shown shown,
    Rect box,
    Rect room,
    AffineTransform drawnBy,
    Rect clip,
    String scroller,
    double textSize,
    boolean overflows,
    double hidden,
    double scrolled) {
  public Widget widget() {
    return shown.widget();
  }

  /** Whether it draws anything itself. */
  boolean isInked() {
    return !widget().isContainer() || widget().solidity() > 0;
  }

  /** Its box without the padding. */
  public Rect inside() {
    return box.inset(widget().framing().paddingX(), widget().framing().paddingY());
  }

  /** The box that its words are in. A toggle's switch has the rest. */
  public Rect wordsBox() {
    Rect inside = inside();
    return new Rect(
        inside.x(),
        inside.y(),
        Math.max(0, inside.width() - Sizes.besideWords(shown)),
        inside.height());
  }

  /** The line along which a slider's knob goes, as a box that is as tall as the knob. */
  public Rect track() {
    return inside().inset(inside().height() / 2, 0);
  }

  /** The least upright box round some part of it, as that is drawn. */
  public Rect drawn(Rect part) {
    Rectangle2D bounds =
        drawnBy
            .createTransformedShape(
                new Rectangle2D.Double(part.x(), part.y(), part.width(), part.height()))
            .getBounds2D();
    return new Rect(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight());
  }

  /** Whether it is drawn at a point of the screen. */
  public boolean covers(double x, double y) {
    return clip.contains(x, y)
        && own(x, y).filter(point -> box.contains(point.getX(), point.getY())).isPresent();
  }

  /** How far along its track a point of the screen is, from 0 to 1. */
  public double along(double x, double y) {
    Rect track = track();
    return own(x, y)
        .map(point -> Numbers.clamp((point.getX() - track.x()) / Math.max(1, track.width()), 0, 1))
        .orElse(0.0);
  }

  private Optional<Point2D> own(double x, double y) {
    try {
      return Optional.of(drawnBy.inverseTransform(new Point2D.Double(x, y), null));
    } catch (NoninvertibleTransformException shrunkToNothing) {
      return Optional.empty();
    }
  }
}
