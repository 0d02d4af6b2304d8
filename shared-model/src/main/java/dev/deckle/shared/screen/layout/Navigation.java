package dev.deckle.shared.screen.layout;

import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Moves the focus between the widgets that can be used. */
public final class Navigation {
  /** How much worse it is for a widget to be off to one side than further on. */
  private static final double ASIDE = 4;

  private Navigation() {}

  /**
   * The key of the nearest widget in a direction. Past the last one in a line, the focus comes
   * round to its first.
   *
   * @param right -1, 0 or 1; either this or {@code down} is 0
   */
  public static String from(ShownScreen screen, String key, int right, int down) {
    ScreenLayout layout = ScreenLayout.of(screen, Gauge.ROUGH);
    Rect here = layout.find(key).map(Placed::box).orElse(null);
    if (here == null) {
      return key;
    }
    List<Placed> others =
        layout.placed().stream()
            .filter(each -> each.shown().isUsable() && !each.shown().key().equals(key))
            .toList();
    boolean across = right != 0;
    ToDoubleFunction<Placed> ahead =
        each ->
            right * (each.box().middleX() - here.middleX())
                + down * (each.box().middleY() - here.middleY());

    ToDoubleFunction<Placed> aside =
        each -> {
          // A line above or below is entered wherever its control is on it.
          boolean ownLine =
              !across && gap(here.y(), here.bottom(), each.room().y(), each.room().bottom()) > 0;
          Rect box = ownLine ? each.room() : each.box();
          return across
              ? gap(here.y(), here.bottom(), box.y(), box.bottom())
              : gap(here.x(), here.right(), box.x(), box.right());
        };
    Comparator<Placed> nearest =
        Comparator.comparingDouble(
            each ->
                ahead.applyAsDouble(each)
                    + ASIDE * aside.applyAsDouble(each)
                    + 0.01
                        * Math.abs(
                            across
                                ? each.box().middleY() - here.middleY()
                                : each.box().middleX() - here.middleX()));
    double beyond = (across ? here.width() : here.height()) / 2;
    // What is in a scrolling list is laid out over whatever follows the list, so the list comes
    // first.
    String scroller = layout.find(key).orElseThrow().scroller();
    return others.stream()
        .filter(
            each ->
                ahead.applyAsDouble(each) >= beyond
                    && !scroller.isEmpty()
                    && each.scroller().equals(scroller))
        .min(nearest)
        .or(
            () ->
                others.stream()
                    .filter(
                        each ->
                            ahead.applyAsDouble(each) >= beyond
                                || (!scroller.isEmpty()
                                    && isPast(each, layout.find(scroller).orElseThrow(), down)))
                    .min(nearest))
        .or(
            () ->
                others.stream()
                    .filter(
                        each ->
                            ahead.applyAsDouble(each) <= -beyond
                                && (!across || aside.applyAsDouble(each) == 0))
                    .min(nearest))
        .map(each -> each.shown().key())
        .orElse(key);
  }

  /** The next in the order of the screen, as Tab goes. */
  public static String after(ShownScreen screen, String key) {
    List<String> keys = screen.all().filter(Shown::isUsable).map(Shown::key).toList();
    return keys.isEmpty() ? key : keys.get((keys.indexOf(key) + 1) % keys.size());
  }

  private static boolean isPast(Placed each, Placed list, int down) {
    return down > 0
        && !each.scroller().equals(list.shown().key())
        && each.box().middleY() > list.box().bottom();
  }

  private static double gap(double low, double high, double otherLow, double otherHigh) {
    return Math.max(0, Math.max(otherLow - high, low - otherHigh) + 1);
  }
}
