package dev.deckle.studio.tool.screen;

import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.Rect;
import java.util.Comparator;
import java.util.stream.Stream;

/** Works out the numbers that put a widget in a box, inside the room that its anchor refers to. */
public final class Framings {
  private Framings() {}

  /** The anchor that a box is nearest to. */
  static Pin nearest(Rect box, Rect room) {
    return Stream.of(Pin.values())
        .min(
            Comparator.comparingDouble(
                pin ->
                    Stream.of(Axis.values())
                        .mapToDouble(
                            axis ->
                                Math.abs(distance(axis, pin, box, room))
                                    + 0.01 * Math.abs(axis.lean(pin) - 0.5))
                        .sum()))
        .orElseThrow();
  }

  /** Where it fills, it keeps its margins. */
  public static Framing anchored(Framing framing, Pin pin, Rect box, Rect room) {
    Framing placed = framing.at(pin, framing.x(), framing.y());
    for (Axis axis : Axis.values()) {
      if (!axis.fills(framing)) {
        placed = axis.distanced(placed, distance(axis, pin, box, room));
      }
    }
    return placed;
  }

  /**
   * An anchor that was the nearest follows the widget. Any other was chosen on purpose, and stays.
   */
  static Framing moved(Framing framing, Rect from, Rect to, Rect room) {
    Pin was = nearest(from, room);
    boolean follows =
        Stream.of(Axis.values())
            .allMatch(axis -> axis.fills(framing) || axis.lean(was) == axis.lean(framing.anchor()));
    return anchored(framing, follows ? nearest(to, room) : framing.anchor(), to, room);
  }

  /**
   * For a widget that comes from a row, or from another parent: it keeps its size, and takes the
   * nearest anchor.
   */
  static Framing arrived(Framing framing, Rect box, Rect room) {
    Framing sized = framing;
    for (Axis axis : Axis.values()) {
      if (axis.fills(framing)) {
        sized = axis.sized(sized, Framing.Sizing.FIXED, axis.length(box));
      }
    }
    return anchored(sized, nearest(box, room), box, room);
  }

  /**
   * Changes what decides a length. It starts to fill with no margin, and otherwise stays where it
   * is.
   */
  public static Framing sizedBy(Framing framing, Axis axis, Framing.Sizing sizing, Placed placed) {
    return axis.distanced(
        axis.sized(framing, sizing, axis.length(placed.box())),
        sizing == Framing.Sizing.FILL
            ? 0
            : distance(axis, framing.anchor(), placed.box(), placed.room()));
  }

  private static double distance(Axis axis, Pin pin, Rect box, Rect room) {
    return axis.at(box, axis.lean(pin)) - axis.at(room, axis.lean(pin));
  }
}
