package dev.deckle.studio.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.io.json.Decoder;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.Widget;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds, moves, groups and copies the widgets of a screen. A parent of null is the screen itself.
 */
public final class WidgetEdits {
  private WidgetEdits() {}

  public static Optional<Widget> find(Screen screen, @Nullable Id id) {
    return screen.allWidgets().filter(widget -> widget.id().equals(id)).findFirst();
  }

  public static @Nullable Id parentOf(Screen screen, Id child) {
    return screen
        .allWidgets()
        .filter(widget -> ids(widget.children()).contains(child))
        .map(Widget::id)
        .findFirst()
        .orElse(null);
  }

  public static List<Widget> childrenOf(Screen screen, @Nullable Id parent) {
    return find(screen, parent).map(Widget::children).orElse(screen.widgets());
  }

  public static Stacking.Way wayOf(Screen screen, @Nullable Id parent) {
    return find(screen, parent)
        .map(widget -> widget.stacking().way())
        .orElse(Stacking.Way.ANCHORED);
  }

  /** Whether its own anchor places it, and not a row or a column. */
  public static boolean isAnchored(Screen screen, Id widget) {
    return wayOf(screen, parentOf(screen, widget)) == Stacking.Way.ANCHORED;
  }

  /** The next in the same parent; null after the last. */
  public static @Nullable Id after(Screen screen, Id widget) {
    List<Id> siblings = ids(childrenOf(screen, parentOf(screen, widget)));
    int next = siblings.indexOf(widget) + 1;
    return next < siblings.size() ? siblings.get(next) : null;
  }

  /** Those with some ids that are not inside another of them, in the screen's order. */
  public static List<Widget> outermost(List<Widget> among, Collection<Id> chosen) {
    return among.stream()
        .flatMap(
            widget ->
                chosen.contains(widget.id())
                    ? Stream.of(widget)
                    : outermost(widget.children(), chosen).stream())
        .toList();
  }

  public static List<Id> ids(List<Widget> widgets) {
    return widgets.stream().map(Widget::id).toList();
  }

  /** Whether a widget is one of some, or inside one. */
  public static boolean holds(List<Widget> widgets, @Nullable Id id) {
    return widgets.stream()
        .flatMap(Widget::withDescendants)
        .anyMatch(widget -> widget.id().equals(id));
  }

  /** Replaces the widget that has the same id. */
  public static Screen with(Screen screen, Widget changed) {
    return withChildren(
        screen,
        parentOf(screen, changed.id()),
        old -> old.stream().map(each -> each.id().equals(changed.id()) ? changed : each).toList());
  }

  /**
   * Puts widgets into a parent, taking them from wherever they were. Nothing goes inside itself.
   *
   * @param before the child that they go in front of; null for the end
   */
  public static Screen put(
      Screen screen, List<Widget> widgets, @Nullable Id parent, @Nullable Id before) {
    if (holds(widgets, parent)) {
      return screen;
    }
    List<Id> moved = ids(widgets);
    int index =
        (int)
            childrenOf(screen, parent).stream()
                .map(Widget::id)
                .takeWhile(id -> !id.equals(before))
                .filter(id -> !moved.contains(id))
                .count();
    return withChildren(
        without(screen, moved),
        parent,
        old -> {
          List<Widget> children = new ArrayList<>(old);
          children.addAll(index, widgets);
          return children;
        });
  }

  /**
   * Moves each one place later among its siblings, or earlier. Those at the end hold the others up.
   */
  public static Screen shifted(Screen screen, List<Id> chosen, boolean later) {
    return everywhere(
        screen,
        old -> {
          List<Widget> order = new ArrayList<>(old);
          for (int step = 1; step < order.size(); step++) {
            int from = later ? order.size() - 1 - step : step;
            int to = from + (later ? 1 : -1);
            if (chosen.contains(order.get(from).id()) && !chosen.contains(order.get(to).id())) {
              Collections.swap(order, from, to);
            }
          }
          return order;
        });
  }

  /**
   * Copies with new ids, and names that the screen does not have. What they say of each other, they
   * say of the copies.
   */
  public static List<Widget> copies(Screen screen, List<Widget> originals) {
    Map<Id, Id> fresh =
        originals.stream()
            .flatMap(Widget::withDescendants)
            .collect(Collectors.toMap(Widget::id, any -> Id.random(), (first, repeat) -> first));
    return named(
        Ids.map(originals, id -> fresh.getOrDefault(id, id)),
        new ArrayList<>(screen.allWidgets().toList()));
  }

  /** With a name that the screen does not have. */
  public static Widget named(Screen screen, Widget widget, String wanted) {
    return Names.renamed(
        widget,
        Names.unique(
            wanted, screen.allWidgets().filter(other -> !other.id().equals(widget.id())).toList()));
  }

  /** A panel with no background that is as large as what it holds. */
  public static Widget stack(Stacking.Way way) {
    return new Widget(
            Id.random(),
            way == Stacking.Way.ANCHORED ? "Group" : Words.label(way),
            new PanelWidget(),
            new Framing())
        .with("stacking", new Stacking(way, new Stacking().gap()));
  }

  public static String toText(List<Widget> widgets) {
    return new String(
        JsonText.print(Encoder.encode(new Screen(Id.random(), "", Screen.Use.HUD, widgets))),
        UTF_8);
  }

  public static List<Widget> fromText(String text) {
    return Decoder.decodeExpanded("The clipboard", text.getBytes(UTF_8), Screen.class).widgets();
  }

  public static Screen without(Screen screen, List<Id> gone) {
    return everywhere(
        screen, old -> old.stream().filter(widget -> !gone.contains(widget.id())).toList());
  }

  private static List<Widget> named(List<Widget> widgets, List<Widget> taken) {
    List<Widget> done = new ArrayList<>();
    for (Widget widget : widgets) {
      Widget renamed = Names.renamed(widget, Names.unique(widget.name(), taken));
      taken.add(renamed);
      done.add(renamed.holding(named(widget.children(), taken)));
    }
    return done;
  }

  private static Screen withChildren(
      Screen screen, @Nullable Id parent, UnaryOperator<List<Widget>> change) {
    return parent == null
        ? Descriptor.with(screen, "widgets", change.apply(screen.widgets()))
        : everywhere(
            screen,
            old ->
                old.stream()
                    .map(
                        widget ->
                            widget.id().equals(parent)
                                ? widget.holding(change.apply(widget.children()))
                                : widget)
                    .toList());
  }

  private static Screen everywhere(Screen screen, UnaryOperator<List<Widget>> change) {
    return Descriptor.with(screen, "widgets", everywhere(screen.widgets(), change));
  }

  private static List<Widget> everywhere(
      List<Widget> siblings, UnaryOperator<List<Widget>> change) {
    return change.apply(siblings).stream()
        .map(
            widget ->
                widget.children().isEmpty()
                    ? widget
                    : widget.holding(everywhere(widget.children(), change)))
        .toList();
  }
}
