package dev.deckle.studio.editor.screen;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.screen.WidgetMap;
import java.util.stream.Stream;

/**
 * Where a screen lies on the board.
 *
 * @param scale the board's pixels for each of the screen's
 */
record Easel(double left, double top, double scale) {
  private static final double MARGIN = 10;

  /** The least distance between two corners' handles. */
  private static final double LEAST = 20;

  static Easel fitting(Rect room, double width, double height) {
    double scale =
        Math.max(
            0.01,
            Math.min((width - 2 * MARGIN) / room.width(), (height - 2 * MARGIN) / room.height()));
    return new Easel(
        Math.rint((width - room.width() * scale) / 2),
        Math.rint((height - room.height() * scale) / 2),
        scale);
  }

  Pixel onBoard(Pixel point) {
    return new Pixel(left + point.x() * scale, top + point.y() * scale);
  }

  Pixel onScreen(Pixel pixel) {
    return new Pixel((pixel.x() - left) / scale, (pixel.y() - top) / scale);
  }

  /** A point of a widget, by shares of its width and height. */
  Pixel onBoard(Placed placed, double across, double down) {
    return onBoard(WidgetMap.drawnAt(placed, across, down));
  }

  /** A short side has no handle in its middle, but the width can always be dragged by itself. */
  Stream<Pin> handles(Placed placed) {
    return Stream.of(Pin.values())
        .filter(
            pin ->
                pin != Pin.CENTRE
                    && (pin.across() != 0.5 || placed.box().width() * scale > 2 * LEAST));
  }

  /**
   * They stand off from a small widget, so that there is still something to see and to drag it by.
   */
  Pixel handle(Placed placed, Pin pin) {
    Pixel at = onBoard(placed, pin.across(), pin.down());
    Rect size = placed.drawn(placed.box());
    return new Pixel(
        at.x() + (pin.across() - 0.5) * Math.max(5, LEAST - size.width() * scale),
        at.y() + (pin.down() - 0.5) * Math.max(5, LEAST - size.height() * scale));
  }

  Easel panned(double right, double down) {
    return new Easel(left + right, top + down, scale);
  }

  Easel zoomed(double factor, Pixel about) {
    double next = Numbers.clamp(scale * factor, 0.05, 8);
    Pixel kept = onScreen(about);
    return new Easel(
        Math.rint(about.x() - kept.x() * next), Math.rint(about.y() - kept.y() * next), next);
  }
}
