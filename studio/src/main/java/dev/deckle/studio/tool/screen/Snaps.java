package dev.deckle.studio.tool.screen;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.tool.Pixel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The edges and middles that a dragged widget is drawn to.
 *
 * @param reach from how far; at 0 nothing is
 */
public record Snaps(List<Rect> others, double reach) {
  /** The usual distance of a widget from the edge of the screen. */
  public static final double MARGIN = 24;

  private static final List<Double> MIDDLE = List.of(0.5);
  private static final List<Double> EDGES = List.of(0.0, 1.0);

  /** A line that two boxes share. */
  public record Guide(Pixel from, Pixel to) {}

  /** Those of a parent, and of its children other than some. */
  static Snaps in(WidgetMap map, @Nullable Id parent, List<Widget> except, double reach) {
    Rect room = map.roomIn(parent);
    List<Rect> others = new ArrayList<>(List.of(room));
    if (room.equals(map.layout().whole())) {
      others.add(room.inset(MARGIN, MARGIN));
    }
    WidgetEdits.childrenOf(map.screen(), parent).stream()
        .filter(child -> !WidgetEdits.holds(except, child.id()))
        .flatMap(child -> map.placeOf(child.id()).stream())
        .forEach(placed -> others.add(placed.box()));
    return new Snaps(others, reach);
  }

  /**
   * How far a box must move for its middle to meet another's, or else for an edge to meet an edge.
   */
  double pull(Axis axis, Rect box) {
    return least(gaps(axis, axis.at(box, 0.5), MIDDLE))
        .or(() -> least(EDGES.stream().flatMap(share -> gaps(axis, axis.at(box, share), EDGES))))
        .orElse(0.0);
  }

  /** How far one edge must move to meet another. */
  double pull(Axis axis, double edge) {
    return least(gaps(axis, edge, EDGES)).orElse(0.0);
  }

  List<Guide> guides(Rect box) {
    List<Guide> guides = new ArrayList<>();
    for (Rect other : reach > 0 ? others : List.<Rect>of()) {
      Rect both = other.around(box);
      for (Axis axis : Axis.values()) {
        Stream.of(MIDDLE, EDGES)
            .flatMap(
                shares ->
                    shares.stream()
                        .map(share -> axis.at(other, share))
                        .filter(
                            line ->
                                shares.stream()
                                    .anyMatch(
                                        share -> Math.abs(axis.at(box, share) - line) < 0.01)))
            .map(line -> axis.spanning(both, line, 0))
            .forEach(
                line ->
                    guides.add(
                        new Guide(
                            new Pixel(line.x(), line.y()),
                            new Pixel(line.right(), line.bottom()))));
      }
    }
    return guides;
  }

  private Stream<Double> gaps(Axis axis, double place, List<Double> shares) {
    return others.stream()
        .flatMap(other -> shares.stream().map(share -> axis.at(other, share) - place));
  }

  private Optional<Double> least(Stream<Double> gaps) {
    return gaps.filter(gap -> Math.abs(gap) < reach).min(Comparator.comparingDouble(Math::abs));
  }
}
