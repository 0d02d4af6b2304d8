package dev.deckle.shared.screen.paint;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.screen.layout.Clearance;
import dev.deckle.shared.screen.layout.Enlarger;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A see-through picture of some layers, of which only what has changed is drawn again. It is for
 * one thread.
 */
public final class ScreenPicture {
  /** More patches than this are drawn as one. */
  private static final int MOST_PATCHES = 8;

  /** In a screen's pixels: one notch of the wheel, and the room that is kept round the focus. */
  public static final double NOTCH = 60;

  private static final double ROUND_FOCUS = 12;

  private final Map<String, Double> scrolls = new HashMap<>();
  private BufferedImage image = Stamps.blank(1, 1);
  private @Nullable Supplies supplies;
  private @Nullable WidgetPainter painter;
  private @Nullable List<? extends Layer> layers;
  private List<ScreenLayout> layouts = List.of();
  private List<Mark> marks = List.of();
  private double textSize = 1;
  private Enlarger enlarger = new Enlarger(1);

  /** An image's own premultiplied ARGB pixels, row by row from the top. */
  public static int[] pixels(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  /** It is another object after a change of size. */
  public BufferedImage image() {
    return image;
  }

  /** One for each layer, as they were last shown. */
  public List<ScreenLayout> layouts() {
    return layouts;
  }

  /**
   * Makes text some times as large as usual, where there is room, from the next {@link #show} on.
   */
  public void setTextSize(double size) {
    if (size != textSize) {
      textSize = size;
      painter = null;
    }
  }

  /**
   * Brings the picture up to date, and returns the patches of it that have changed, in whole
   * pixels.
   */
  public List<Rect> show(List<? extends Layer> next, Supplies with, int width, int height) {
    boolean afresh = width != image.getWidth() || height != image.getHeight();
    if (afresh) {
      image = Stamps.blank(width, height);
    }
    if (supplies == null || painter == null || !supplies.isLike(with)) {
      supplies = with;
      painter = new WidgetPainter(with);
      afresh = true;
    }
    if (afresh) {
      enlarger = new Enlarger(textSize);
    }
    if (!afresh && next.equals(layers)) {
      return List.of();
    }
    layers = List.copyOf(next);
    List<ScreenLayout> laid = new ArrayList<>();
    for (Layer layer : next) {
      ScreenLayout layout = layOut(layer, supplies, afresh);
      laid.add(
          layer instanceof Layer.Aside || (textSize > 1 && layer instanceof Layer.Caption)
              ? new ScreenLayout(
                  Clearance.of(layout, laid),
                  image.getWidth(),
                  image.getHeight(),
                  supplies,
                  scrolls)
              : layout);
    }
    layouts = List.copyOf(laid);
    List<Mark> before = marks;
    marks = layouts.stream().flatMap(layout -> Mark.of(layout).stream()).toList();
    List<Rect> patches =
        afresh
            ? List.of(new Rect(0, 0, image.getWidth(), image.getHeight()))
            : patches(before, painter);
    for (Rect patch : patches) {
      paint(patch, painter);
    }
    return patches;
  }

  /** Turns the wheel at a point of one of its layouts, by notches away from the hand. */
  public void scroll(ScreenLayout layout, double x, double y, double notches) {
    layout.at(x, y).stream()
        .filter(placed -> placed.hidden() > 0)
        .findFirst()
        .ifPresent(
            list -> {
              String key = list.shown().key();
              scrolls.put(
                  key,
                  Numbers.clamp(
                      scrolls.getOrDefault(key, 0.0) - notches * NOTCH, 0, list.hidden()));
              layers = null;
            });
  }

  /**
   * Where the focus has moved to something that is scrolled out of sight, it is brought into view.
   */
  private ScreenLayout layOut(Layer layer, Supplies with, boolean afresh) {
    ShownScreen screen = layer.shown();
    Optional<ScreenLayout> last =
        layouts.stream()
            .filter(old -> old.shown().screen().id().equals(screen.screen().id()))
            .findFirst();
    ScreenLayout layout =
        enlarger.layOut(layer, image.getWidth(), image.getHeight(), with, scrolls);
    Placed focus = layout.find(screen.focus()).orElse(null);
    Placed list = focus == null ? null : layout.find(focus.scroller()).orElse(null);
    if (focus == null
        || list == null
        || (!afresh
            && last.filter(old -> old.shown().focus().equals(screen.focus())).isPresent())) {
      return layout;
    }
    double above = list.box().y() + ROUND_FOCUS - focus.box().y();
    double below = focus.box().bottom() + ROUND_FOCUS - list.box().bottom();
    scrolls.put(
        focus.scroller(),
        Numbers.clamp(
            list.scrolled() + (above > 0 ? -above : Math.max(0, below)), 0, list.hidden()));
    return enlarger.layOut(layer, image.getWidth(), image.getHeight(), with, scrolls);
  }

  /** Boxes round every mark that has come, gone or changed its turn, of which no two overlap. */
  private List<Rect> patches(List<Mark> before, WidgetPainter brush) {
    Set<Mark> old = new HashSet<>(before);
    Set<Mark> now = new HashSet<>(marks);
    boolean sameOrder =
        before.stream()
            .filter(now::contains)
            .toList()
            .equals(marks.stream().filter(old::contains).toList());
    Rect whole = new Rect(0, 0, image.getWidth(), image.getHeight());
    List<Rect> patches = new ArrayList<>();
    Stream.concat(before.stream(), marks.stream())
        .filter(mark -> !sameOrder || !old.contains(mark) || !now.contains(mark))
        .map(mark -> brush.reach(mark).within(whole))
        .filter(patch -> !patch.isEmpty())
        .forEach(patch -> join(patches, patch));
    return patches.size() > MOST_PATCHES
        ? List.of(patches.stream().reduce(Rect::around).orElseThrow())
        : patches;
  }

  private static void join(List<Rect> patches, Rect added) {
    for (int i = 0; i < patches.size(); i++) {
      if (!patches.get(i).within(added).isEmpty()) {
        join(patches, patches.remove(i).around(added));
        return;
      }
    }
    patches.add(added);
  }

  private void paint(Rect patch, WidgetPainter brush) {
    Graphics2D pen = Stamps.smoothPen(image);
    pen.clipRect((int) patch.x(), (int) patch.y(), (int) patch.width(), (int) patch.height());
    pen.setBackground(new Color(0, true));
    pen.clearRect(0, 0, image.getWidth(), image.getHeight());
    marks.stream()
        .filter(mark -> !brush.reach(mark).within(patch).isEmpty())
        .forEach(mark -> brush.paint(mark, pen));
    pen.dispose();
  }
}
