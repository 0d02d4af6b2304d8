package dev.deckle.studio.tool.screen;

import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.tool.Pixel;
import java.util.List;
import java.util.stream.Stream;

/** Drags one of the eight handles round a widget. The side across from it stays where it is. */
public record WidgetResize(WidgetMap map, Widget widget, Placed placed, Pin handle, Pixel from) {

  /** {@code reach} is that of snapping, and {@code keepShape} is for a corner. */
  public Dragged to(Pixel point, double reach, boolean keepShape) {
    Screen screen = map.screen();
    boolean anchored = WidgetEdits.isAnchored(screen, widget.id());
    Snaps snaps =
        Snaps.in(
            map,
            WidgetEdits.parentOf(screen, widget.id()),
            List.of(widget),
            anchored && !keepShape ? reach : 0);
    List<Axis> axes = axes(handle);
    Rect old = placed.box();
    Rect box = old;
    Framing framing = widget.framing();
    for (Axis axis : axes) {
      double lean = axis.lean(handle);
      double edge =
          axis.at(old, lean)
              + axis.of(map.inside(widget.id(), point))
              - axis.of(map.inside(widget.id(), from));
      edge += snaps.pull(axis, edge);
      double length =
          keepShape && axis == Axis.DOWN && axes.size() == 2 && !old.isEmpty()
              ? box.width() * old.height() / old.width()
              : Math.max(1, (edge - axis.at(old, 1 - lean)) * (2 * lean - 1));
      box = axis.spanning(box, axis.at(old, 1 - lean) - (1 - lean) * length, length);
      framing =
          anchored && axis.fills(framing)
              ? axis.distanced(framing, axis.distance(framing) + axis.length(old) - length)
              : axis.sized(framing, Framing.Sizing.FIXED, length);
    }
    return new Dragged(
        WidgetEdits.with(
            screen,
            widget.with(
                "framing",
                anchored
                    ? Framings.anchored(framing, framing.anchor(), box, placed.room())
                    : framing)),
        snaps.guides(box),
        null);
  }

  /** The lengths that a handle changes. */
  public static List<Axis> axes(Pin handle) {
    return Stream.of(Axis.values()).filter(axis -> axis.lean(handle) != 0.5).toList();
  }
}
