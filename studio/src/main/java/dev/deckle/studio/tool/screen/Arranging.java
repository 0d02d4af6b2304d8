package dev.deckle.studio.tool.screen;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.studio.edit.WidgetEdits;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What commands make of the chosen widgets, none of which is inside another. Unless it is asked to,
 * nothing moves in the picture.
 */
public record Arranging(WidgetMap map, List<Widget> chosen) {

  public Screen reframed(BiFunction<Framing, Placed, Framing> change) {
    Screen screen = map.screen();
    for (Widget widget : chosen) {
      Placed placed = map.placeOf(widget.id()).orElse(null);
      screen =
          placed == null
              ? screen
              : WidgetEdits.with(
                  screen, widget.with("framing", change.apply(widget.framing(), placed)));
    }
    return screen;
  }

  /** Only those that their own anchors place. */
  public Arranging anchored() {
    return new Arranging(
        map,
        chosen.stream()
            .filter(widget -> WidgetEdits.isAnchored(map.screen(), widget.id()))
            .toList());
  }

  /**
   * Lines several up with each other. One goes to that side of its parent, and is anchored there.
   */
  public Screen aligned(Axis axis, double share) {
    Rect all = around();
    return anchored()
        .reframed(
            (framing, placed) -> {
              Rect room = placed.room();
              Rect line =
                  chosen.size() > 1
                      ? all
                      : room.equals(map.layout().whole())
                          ? room.inset(Snaps.MARGIN, Snaps.MARGIN)
                          : room;
              return Framings.moved(
                  framing,
                  placed.box(),
                  axis.moved(placed.box(), axis.at(line, share) - axis.at(placed.box(), share)),
                  room);
            });
  }

  /** Makes the gaps between them equal. The first and the last stay. */
  public Screen spread(Axis axis) {
    List<Placed> order =
        places().sorted(Comparator.comparingDouble(placed -> axis.at(placed.box(), 0.5))).toList();
    double gap = gap(axis);
    Rect all = around();
    return anchored()
        .reframed(
            (framing, placed) -> {
              double start =
                  axis.at(all, 0)
                      + order.stream()
                          .limit(order.indexOf(placed))
                          .mapToDouble(earlier -> axis.length(earlier.box()) + gap)
                          .sum();
              return Framings.moved(
                  framing,
                  placed.box(),
                  axis.spanning(placed.box(), start, axis.length(placed.box())),
                  placed.room());
            });
  }

  /**
   * Puts them in a new panel, in the place of the first. A row or a column takes them in the order
   * in which they are seen.
   */
  public Screen grouped(Widget group) {
    Screen screen = map.screen();
    Id first = chosen.get(0).id();
    Id parent = WidgetEdits.parentOf(screen, first);
    Rect all = around();
    Widget holder = group;
    List<Widget> inside = chosen;
    if (group.stacking().way() == Stacking.Way.ANCHORED) {
      holder =
          group.with(
              "framing", group.framing().fixed(Math.rint(all.width()), Math.rint(all.height())));
      inside = chosen.stream().map(widget -> into(widget, all)).toList();
    } else if (chosen.size() > 1) {
      Axis axis = group.stacking().way() == Stacking.Way.ROW ? Axis.ACROSS : Axis.DOWN;
      inside =
          chosen.stream()
              .sorted(
                  Comparator.comparingDouble(
                      widget ->
                          map.placeOf(widget.id())
                              .map(placed -> axis.at(placed.box(), 0.5))
                              .orElse(0.0)))
              .toList();
      holder =
          gap(axis) < 0
              ? group
              : group.with("stacking", new Stacking(group.stacking().way(), Math.rint(gap(axis))));
    }
    holder = holder.with("framing", Framings.arrived(holder.framing(), all, map.roomIn(parent)));
    return WidgetEdits.put(
        WidgetEdits.put(screen, List.of(holder), parent, first), inside, group.id(), null);
  }

  /** Puts what is inside each panel in that panel's place. */
  public Screen ungrouped() {
    Screen screen = map.screen();
    for (Widget group : chosen) {
      if (group.kind() instanceof PanelWidget) {
        Id parent = WidgetEdits.parentOf(screen, group.id());
        screen =
            WidgetEdits.without(
                new Arranging(new WidgetMap(screen, map.layout()), group.children())
                    .movedInto(parent, group.id()),
                List.of(group.id()));
      }
    }
    return screen;
  }

  /** Gives them another parent, or another place among their siblings. */
  public Screen movedInto(@Nullable Id parent, @Nullable Id before) {
    Screen screen = map.screen();
    boolean stacked = WidgetEdits.wayOf(screen, parent) != Stacking.Way.ANCHORED;
    return WidgetEdits.put(
        screen,
        chosen.stream()
            .map(
                widget ->
                    stacked || Objects.equals(WidgetEdits.parentOf(screen, widget.id()), parent)
                        ? widget
                        : into(widget, map.roomIn(parent)))
            .toList(),
        parent,
        before);
  }

  private Widget into(Widget widget, Rect room) {
    return map.placeOf(widget.id())
        .map(
            placed ->
                widget.with("framing", Framings.arrived(widget.framing(), placed.box(), room)))
        .orElse(widget);
  }

  /** The mean gap between neighbours. */
  private double gap(Axis axis) {
    return (axis.length(around()) - places().mapToDouble(placed -> axis.length(placed.box())).sum())
        / Math.max(1, chosen.size() - 1);
  }

  private Rect around() {
    return places().map(Placed::box).reduce(Rect::around).orElse(map.layout().whole());
  }

  private Stream<Placed> places() {
    return chosen.stream().flatMap(widget -> map.placeOf(widget.id()).stream());
  }
}
