package dev.deckle.studio.tool.screen;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.tool.Pixel;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A screen, and where its widgets were when it was last drawn. A list's first repeat stands for
 * them all.
 */
public record WidgetMap(Screen screen, ScreenLayout layout) {

  public Optional<Placed> placeOf(@Nullable Id widget) {
    return layout.placed().stream()
        .filter(placed -> placed.widget().id().equals(widget))
        .findFirst();
  }

  /** The uppermost widget. A panel that draws nothing gives way to what shows through it. */
  public Optional<Id> pick(Pixel point) {
    List<Widget> under = under(point);
    return under.stream()
        .findFirst()
        .map(
            top ->
                under.stream()
                    .filter(
                        widget ->
                            isDrawn(widget)
                                && (widget.equals(top)
                                    || isDrawn(top)
                                    || !WidgetEdits.holds(widget.children(), top.id())))
                    .findFirst()
                    .orElse(top)
                    .id());
  }

  /**
   * What a drag from a point takes: a selected widget round the uppermost, or else that. One that
   * fills its parent takes that along.
   */
  public Optional<Id> grab(Pixel point, List<Id> selection) {
    Id top = pick(point).orElse(null);
    List<Id> movable =
        screen
            .allWidgets()
            .filter(widget -> WidgetEdits.holds(List.of(widget), top) && !isBackdrop(widget))
            .map(Widget::id)
            .toList();
    return movable.stream()
        .filter(selection::contains)
        .findFirst()
        .or(() -> movable.stream().reduce((outer, inner) -> inner));
  }

  /** The outermost widgets that lie wholly in a box. */
  public List<Id> within(Rect band) {
    return WidgetEdits.ids(
        WidgetEdits.outermost(
            screen.widgets(),
            layout.placed().stream()
                .filter(placed -> isThere(placed) && placed.drawn(placed.box()).fitsIn(band))
                .map(placed -> placed.widget().id())
                .toList()));
  }

  /** The uppermost panel or list at a point, apart from some widgets; null for the screen. */
  @Nullable Id containerAt(Pixel point, List<Widget> except) {
    return under(point).stream()
        .filter(widget -> widget.isContainer() && !WidgetEdits.holds(except, widget.id()))
        .map(Widget::id)
        .findFirst()
        .orElse(null);
  }

  /** What the anchors of a parent's children refer to. */
  Rect roomIn(@Nullable Id parent) {
    return placeOf(parent).map(Placed::inside).orElse(layout.whole());
  }

  /**
   * The child of a row or a column that something dropped at a point goes in front of; null for the
   * end.
   */
  @Nullable Id before(@Nullable Id parent, Pixel point, List<Widget> except) {
    List<Id> children = WidgetEdits.ids(WidgetEdits.childrenOf(screen, parent));
    Axis along = WidgetEdits.wayOf(screen, parent) == Stacking.Way.ROW ? Axis.ACROSS : Axis.DOWN;
    Placed nearest =
        layout.placed().stream()
            .filter(
                placed ->
                    children.contains(placed.widget().id())
                        && !WidgetEdits.holds(except, placed.widget().id()))
            .min(Comparator.comparingDouble(placed -> point.distance(middle(placed))))
            .orElse(null);
    if (nearest == null) {
      return null;
    }
    return along.of(point) < along.of(middle(nearest))
        ? nearest.widget().id()
        : WidgetEdits.after(screen, nearest.widget().id());
  }

  /** A point as it is for a widget, before any offset, scale or turn. */
  Pixel inside(@Nullable Id widget, Pixel point) {
    try {
      java.awt.geom.Point2D own =
          placeOf(widget)
              .map(Placed::drawnBy)
              .orElseGet(java.awt.geom.AffineTransform::new)
              .inverseTransform(new java.awt.geom.Point2D.Double(point.x(), point.y()), null);
      return new Pixel(own.getX(), own.getY());
    } catch (java.awt.geom.NoninvertibleTransformException shrunkToNothing) {
      return point;
    }
  }

  /** Where a point of a widget's box is drawn, by shares of its width and height. */
  public static Pixel drawnAt(Placed placed, double across, double down) {
    Rect point =
        placed.drawn(
            new Rect(Axis.ACROSS.at(placed.box(), across), Axis.DOWN.at(placed.box(), down), 0, 0));
    return new Pixel(point.x(), point.y());
  }

  private static Pixel middle(Placed placed) {
    return drawnAt(placed, 0.5, 0.5);
  }

  private List<Widget> under(Pixel point) {
    return layout.at(point.x(), point.y()).stream()
        .filter(WidgetMap::isThere)
        .flatMap(placed -> WidgetEdits.find(screen, placed.widget().id()).stream())
        .toList();
  }

  private boolean isBackdrop(Widget widget) {
    return Axis.ACROSS.fills(widget.framing())
        && Axis.DOWN.fills(widget.framing())
        && WidgetEdits.isAnchored(screen, widget.id());
  }

  private static boolean isThere(Placed placed) {
    return placed.shown().opacity() > 0;
  }

  private static boolean isDrawn(Widget widget) {
    return !widget.isContainer() || widget.solidity() > 0 || widget.edge() > 0;
  }
}
