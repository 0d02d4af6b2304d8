package dev.deckle.shared.screen.layout;

import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Lays screens out for a player who has asked for larger text. A screen is magnified as far as it
 * still fits the picture, and then its letters grow into the room that they have. Nothing is cut
 * off or covered that was not so before.
 */
public final class Enlarger {
  private static final double STEP = 0.125;

  /** In a screen's pixels. Letters of this size are easily read as they are. */
  private static final double LARGE_LETTERS = 54;

  /** In a screen's pixels: how far a widget may reach into the padding round it. */
  private static final double SLACK = 4;

  /** In a screen's pixels: what a narrowed panel leaves free at each side. */
  private static final double MARGIN = 12;

  /** By how much a screen is magnified, and its letters beyond that. */
  private record Growth(double whole, double letters) {}

  /** The best is first. */
  private final List<Growth> growths = new ArrayList<>();

  /**
   * How many of those each screen has had no room for. It only rises, so that a HUD does not change
   * size to and fro.
   */
  private final Map<Id, Integer> refused = new HashMap<>();

  /** At 1, everything is as its designer made it. */
  public Enlarger(double size) {
    for (double total = size; total > 1; total -= STEP) {
      for (double whole = total; whole >= 1; whole -= STEP) {
        growths.add(new Growth(whole, total / whole));
      }
    }
  }

  /** As {@link ScreenLayout}'s constructor does. */
  public ScreenLayout layOut(
      Layer layer, double width, double height, Gauge gauge, Map<String, Double> scrolls) {
    ShownScreen shown = layer.shown();
    ScreenLayout plain = new ScreenLayout(shown, width, height, gauge, scrolls);
    // Screens that are made as they are needed share their ids, and have nothing in common.
    boolean lasts = layer instanceof ShownScreen;
    for (int i = lasts ? refused.getOrDefault(shown.screen().id(), 0) : 0;
        i < growths.size();
        i++) {
      Growth growth = growths.get(i);
      if (growth.whole == 1 || layer.canBeMagnified()) {
        ScreenLayout larger =
            new ScreenLayout(grown(shown, growth, plain.whole()), width, height, gauge, scrolls);
        if (isSound(larger, plain)) {
          return larger;
        }
      }
      if (lasts) {
        refused.put(shown.screen().id(), i + 1);
      }
    }
    return plain;
  }

  private static ShownScreen grown(ShownScreen shown, Growth growth, Rect picture) {
    Screen screen = shown.screen();
    return new ShownScreen(
        Descriptor.with(
            Descriptor.with(screen, "width", screen.width() / growth.whole),
            "height",
            screen.height() / growth.whole),
        grown(shown.widgets(), growth, picture),
        shown.focus(),
        shown.pressed());
  }

  private static List<Shown> grown(List<Shown> all, Growth growth, Rect picture) {
    return all.stream()
        .map(
            each ->
                each.with(
                    lettered(narrowed(each.widget(), growth, picture), growth.letters),
                    grown(each.children(), growth, picture)))
        .toList();
  }

  /** A panel that would now be wider than the picture gives up some of its width. */
  private static Widget narrowed(Widget widget, Growth growth, Rect picture) {
    Framing framing = widget.framing();
    double widest = picture.width() / growth.whole - 2 * MARGIN;
    return growth.whole > 1
            && widget.isContainer()
            && framing.across() == Framing.Sizing.FIXED
            && framing.width() > widest
            && framing.width() < picture.width()
        ? widget.with("framing", framing.wide(Framing.Sizing.FIXED, widest))
        : widget;
  }

  /** The letters shrink again where their box has no more room. */
  private static Widget lettered(Widget widget, double by) {
    if (by > 1
        && widget.kind() instanceof Lettered lettered
        && lettered.legend().size() < LARGE_LETTERS) {
      Legend legend =
          lettered
              .legend()
              .with("size", Math.min(LARGE_LETTERS, lettered.legend().size() * by))
              .with("shrinks", true);
      return widget.with("kind", Descriptor.with(widget.kind(), "legend", legend));
    }
    return widget;
  }

  /** Both have the same widgets, in the same order. */
  private static boolean isSound(ScreenLayout larger, ScreenLayout plain) {
    List<Placed> now = larger.placed();
    List<Placed> before = plain.placed();
    Set<String> overflowed =
        plain.overflowing().stream().map(each -> each.shown().key()).collect(Collectors.toSet());
    return larger.overflowing().stream().allMatch(each -> overflowed.contains(each.shown().key()))
        && IntStream.range(0, now.size())
            .filter(i -> now.get(i).isInked())
            .allMatch(
                i ->
                    (staysInside(now.get(i), larger) || !staysInside(before.get(i), plain))
                        && now.get(i).textSize() * larger.scale()
                            >= 0.94 * before.get(i).textSize() * plain.scale()
                        && IntStream.range(0, i)
                            .noneMatch(
                                j ->
                                    meet(now.get(i), now.get(j))
                                        && !meet(before.get(i), before.get(j))));
  }

  /** On the screen, and in the widget that holds it, unless that scrolls. */
  private static boolean staysInside(Placed each, ScreenLayout layout) {
    Rect box = each.box();
    return each.scroller().isEmpty()
        ? box.fitsIn(layout.whole())
            && (each.room().isEmpty() || box.fitsIn(each.room().inset(-SLACK, -SLACK)))
        : box.x() >= 0 && box.right() <= layout.whole().right();
  }

  private static boolean meet(Placed one, Placed other) {
    return other.isInked()
        && one.scroller().equals(other.scroller())
        && !one.box().within(other.box().inset(1, 1)).isEmpty();
  }
}
