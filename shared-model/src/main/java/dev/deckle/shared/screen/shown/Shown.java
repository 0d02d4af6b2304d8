package dev.deckle.shared.screen.shown;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.screen.BarWidget;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.ListWidget;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.ToggleWidget;
import dev.deckle.shared.screen.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A widget as it is at one moment.
 *
 * @param widget with its animated fields as they are now
 * @param key tells it from all others on its screen, its own repeats in a list included
 * @param share how full a bar is or how far along a slider, from 0 to 1; a toggle at yes has 1
 * @param opacity from 0 to 1, with that of the widgets round it
 * @param children those that conditions leave, and in a list, every repeat
 */
public record Shown(
    Widget widget,
    String key,
    ListItem item,
    String text,
    double share,
    double opacity,
    boolean enabled,
    List<Shown> children) {
  /** Anything fainter has not arrived yet, or has gone. */
  private static final double FAINTEST = 0.2;

  /** Lists inside lists could otherwise make millions. */
  private static final int MOST = 5000;

  public boolean isSeen() {
    return opacity >= FAINTEST && widget.scale() > 0;
  }

  /** Whether the player can press or change it now. */
  public boolean isUsable() {
    return widget.isControl() && enabled && isSeen();
  }

  public Stream<Shown> withDescendants() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Shown::withDescendants));
  }

  /** Without its children, so that it only differs where it does itself. */
  public Shown alone() {
    return children.isEmpty()
        ? this
        : new Shown(widget, key, item, text, share, opacity, enabled, List.of());
  }

  /** The same state, for another widget with other children. */
  public Shown with(Widget changed, List<Shown> inside) {
    return new Shown(changed, key, item, text, share, opacity, enabled, inside);
  }

  /** One that is bound to nothing. */
  public static Shown plain(Widget widget, String text, List<Shown> children) {
    return new Shown(
        widget, widget.id().text(), ListItem.NONE, text, 0, widget.opacity() / 100, true, children);
  }

  /** Works widgets out, one screen's at a time. */
  static final class Binder {
    private final ScreenValues values;
    private int made;

    Binder(ScreenValues values) {
      this.values = values;
    }

    List<Shown> bind(
        List<Widget> widgets, String repeat, ListItem item, double opacity, boolean enabled) {
      List<Shown> all = new ArrayList<>(widgets.size());
      for (Widget widget : widgets) {
        if (made++ < MOST && allHold(widget.shownIf(), item)) {
          all.add(
              bind(
                  values.live(widget),
                  repeat,
                  item,
                  opacity,
                  enabled && allHold(widget.enabledIf(), item)));
        }
      }
      return all;
    }

    private Shown bind(
        Widget widget, String repeat, ListItem item, double outerOpacity, boolean enabled) {
      double opacity = widget.scale() > 0 ? outerOpacity * widget.opacity() / 100 : 0;
      List<Shown> children = new ArrayList<>();
      if (widget.kind() instanceof ListWidget) {
        for (ListItem each : made < MOST ? values.items(widget, item) : List.<ListItem>of()) {
          children.addAll(
              bind(widget.children(), repeat + "#" + each.number(), each, opacity, enabled));
        }
      } else {
        children.addAll(bind(widget.children(), repeat, item, opacity, enabled));
      }
      return new Shown(
          widget,
          widget.id() + repeat,
          item,
          widget.kind() instanceof Lettered lettered
              ? values.wording(widget, lettered.legend(), item)
              : "",
          share(widget, item),
          opacity,
          enabled,
          children);
    }

    private double share(Widget widget, ListItem item) {
      if (widget.kind() instanceof BarWidget bar) {
        double full = number(values.value(bar.full(), item));
        return full > 0
            ? Numbers.clamp(number(values.value(bar.value(), item)) / full, 0, 1)
                * widget.counted()
                / 100
            : 0;
      }
      if (widget.kind() instanceof SliderWidget slider) {
        return slider.shareOf(number(values.setting(widget, item)));
      }
      return widget.kind() instanceof ToggleWidget && values.setting(widget, item).equals(true)
          ? 1
          : 0;
    }

    private static double number(Object value) {
      return value instanceof Double number ? number : 0;
    }

    private boolean allHold(List<Condition> conditions, ListItem item) {
      return conditions.stream().allMatch(condition -> values.holds(condition, item));
    }
  }
}
