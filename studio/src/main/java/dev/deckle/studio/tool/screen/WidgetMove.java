package dev.deckle.studio.tool.screen;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.tool.Pixel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Drags widgets: about their parent, along a row or a column, or into another panel. */
public final class WidgetMove {
  private final WidgetMap map;
  private final List<Widget> widgets;
  private final Map<Id, Rect> boxes;
  private final Pixel from;
  private final boolean fresh;

  private WidgetMove(
      WidgetMap map, List<Widget> widgets, Map<Id, Rect> boxes, Pixel from, boolean fresh) {
    this.map = map;
    this.widgets = widgets;
    this.boxes = boxes;
    this.from = from;
    this.fresh = fresh;
  }

  /** Takes the chosen widgets that are in the same parent as the one that was grabbed. */
  public static WidgetMove of(WidgetMap map, Id grabbed, List<Id> chosen, Pixel from) {
    Map<Id, Rect> boxes = new HashMap<>();
    List<Widget> siblings =
        WidgetEdits.childrenOf(map.screen(), WidgetEdits.parentOf(map.screen(), grabbed));
    siblings.stream()
        .map(Widget::id)
        .filter(id -> id.equals(grabbed) || chosen.contains(id))
        .forEach(id -> map.placeOf(id).ifPresent(placed -> boxes.put(id, placed.box())));
    return new WidgetMove(
        map,
        siblings.stream().filter(widget -> boxes.containsKey(widget.id())).toList(),
        boxes,
        from,
        false);
  }

  /** Brings in a new widget of about some size, held by its middle. */
  public static WidgetMove ofNew(WidgetMap map, Widget widget, Rect size) {
    return new WidgetMove(
        map,
        List.of(widget),
        Map.of(widget.id(), size),
        new Pixel(size.middleX(), size.middleY()),
        true);
  }

  /** {@code reach} is that of snapping, and {@code straight} keeps to one axis. */
  public Dragged to(Pixel point, double reach, boolean straight) {
    Screen screen = map.screen();
    Id home = fresh ? null : WidgetEdits.parentOf(screen, widgets.get(0).id());
    Id under = map.containerAt(point, widgets);
    /* A panel that they lay over from the start is not one that they are being put into. */
    Id parent = !fresh && Objects.equals(under, map.containerAt(from, widgets)) ? home : under;
    boolean stays = !fresh && Objects.equals(parent, home);
    if (WidgetEdits.wayOf(screen, parent) != Stacking.Way.ANCHORED) {
      return new Dragged(
          WidgetEdits.put(screen, widgets, parent, map.before(parent, point, widgets)),
          List.of(),
          parent);
    }
    Pixel start = map.inside(home, from);
    Pixel end = map.inside(parent, point);
    Snaps snaps = Snaps.in(map, parent, widgets, reach);
    Rect all = boxes.values().stream().reduce(Rect::around).orElseThrow();
    Rect moved = all;
    for (Axis axis : Axis.values()) {
      double by = axis.of(end) - axis.of(start);
      boolean held =
          (straight && Math.abs(by) < Math.abs(axis.other().of(end) - axis.other().of(start)))
              || (stays && widgets.stream().allMatch(widget -> axis.fills(widget.framing())));
      moved = held ? moved : axis.moved(moved, by + snaps.pull(axis, axis.moved(moved, by)));
    }
    Rect room = map.roomIn(parent);
    for (Widget widget : widgets) {
      Rect was = requireNonNull(boxes.get(widget.id()));
      Rect box =
          new Rect(
              was.x() + moved.x() - all.x(),
              was.y() + moved.y() - all.y(),
              was.width(),
              was.height());
      screen =
          stays
              ? WidgetEdits.with(
                  screen, widget.with("framing", Framings.moved(widget.framing(), was, box, room)))
              : WidgetEdits.put(
                  screen,
                  List.of(widget.with("framing", Framings.arrived(widget.framing(), box, room))),
                  parent,
                  null);
    }
    return new Dragged(screen, snaps.guides(moved), stays ? null : parent);
  }
}
