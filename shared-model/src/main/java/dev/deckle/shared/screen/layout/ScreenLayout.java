package dev.deckle.shared.screen.layout;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.text.ShapedText;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A screen laid out for one picture. */
public final class ScreenLayout {
  /** What a widget hands down to those inside it. */
  private record Surroundings(Rect room, AffineTransform drawnBy, Rect clip, String scroller) {}

  private final ShownScreen shown;
  private final double scale;
  private final Rect whole;
  private final Sizes sizes;
  private final Map<String, Double> scrolls;
  private final List<Placed> placed = new ArrayList<>();

  /**
   * Lays a screen out for a picture of some pixels.
   *
   * @param scrolls how far each widget that scrolls has been, by key
   */
  public ScreenLayout(
      ShownScreen shown, double width, double height, Gauge gauge, Map<String, Double> scrolls) {
    this.shown = shown;
    this.scrolls = scrolls;
    scale = shown.screen().scaleIn(width, height);
    whole = new Rect(0, 0, width / scale, height / scale);
    sizes = new Sizes(gauge);
    shown
        .widgets()
        .forEach(
            widget ->
                anchor(
                    widget, new Surroundings(whole, new AffineTransform(), Rect.EVERYWHERE, "")));
  }

  /** At the size that the screen was made for. */
  public static ScreenLayout of(ShownScreen shown, Gauge gauge) {
    return new ScreenLayout(
        shown,
        Math.max(1, shown.screen().width()),
        Math.max(1, shown.screen().height()),
        gauge,
        Map.of());
  }

  public ShownScreen shown() {
    return shown;
  }

  /** How many of the picture's pixels one of the screen's takes. */
  public double scale() {
    return scale;
  }

  /** The picture, in the screen's pixels. */
  public Rect whole() {
    return whole;
  }

  /** In the order in which they are drawn. */
  public List<Placed> placed() {
    return Collections.unmodifiableList(placed);
  }

  public Optional<Placed> find(String key) {
    return placed.stream().filter(each -> each.shown().key().equals(key)).findFirst();
  }

  /** The widgets at a point of the screen, the uppermost first. */
  public List<Placed> at(double x, double y) {
    List<Placed> found =
        new ArrayList<>(placed.stream().filter(each -> each.covers(x, y)).toList());
    Collections.reverse(found);
    return found;
  }

  /**
   * The button, slider or toggle that a click at a point would use. A panel that hides it is in the
   * way, unless it is a part of it.
   */
  public Optional<Placed> usableAt(double x, double y) {
    Widget cover = null;
    for (Placed each : at(x, y)) {
      if (each.shown().isUsable()
          && (cover == null
              || each.widget().withDescendants().map(Widget::id).anyMatch(cover.id()::equals))) {
        return Optional.of(each);
      }
      if (each.shown().isSeen() && each.widget().isContainer() && each.widget().solidity() >= 50) {
        cover = each.widget();
      }
    }
    return Optional.empty();
  }

  /** The widgets whose words do not fit: in their own box, in what that is in, or on the screen. */
  public List<Placed> overflowing() {
    return placed.stream()
        .filter(
            each ->
                !each.shown().text().isEmpty()
                    && (each.overflows()
                        || (each.scroller().isEmpty()
                            && (!each.box().fitsIn(whole) || spills(each)))))
        .toList();
  }

  /** A widget that its words have made larger than the room that it is in. */
  private static boolean spills(Placed each) {
    return each.widget().framing().down() != Framing.Sizing.FIXED
        && !each.room().isEmpty()
        && each.box().height() - each.textSize() * (ShapedText.LEADING - 1)
            > each.room().height() + 0.5;
  }

  private void anchor(Shown child, Surroundings around) {
    Framing framing = child.widget().framing();
    Rect room = around.room;
    double width = sizes.anchoredWidth(child, room.width());
    double most = Math.max(0, room.height() - Sizes.marginY(framing));
    double asked = sizes.height(child, width);
    double height =
        framing.down() == Framing.Sizing.FILL
            ? most
            : Sizes.yields(child) ? Math.min(asked, most) : asked;
    place(
        child,
        new Rect(
            room.x()
                + framing.x()
                + (framing.across() == Framing.Sizing.FILL
                    ? 0
                    : (room.width() - width) * framing.anchor().across()),
            room.y()
                + framing.y()
                + (framing.down() == Framing.Sizing.FILL
                    ? 0
                    : (room.height() - height) * framing.anchor().down()),
            width,
            height),
        around);
  }

  private void place(Shown each, Rect box, Surroundings around) {
    Widget widget = each.widget();
    AffineTransform drawnBy = drawnBy(widget, box, around.drawnBy);
    Placed plain =
        new Placed(
            each.alone(), box, around.room, drawnBy, around.clip, around.scroller, 0, false, 0, 0);
    double letters = 0;
    boolean overflows = false;
    if (widget.kind() instanceof Lettered lettered && !each.text().isEmpty()) {
      letters = sizes.letters(each, lettered.legend(), plain.wordsBox());
      overflows = !sizes.fits(each, lettered.legend(), letters, plain.wordsBox());
    }
    Rect inside = plain.inside();
    Stacking stacking = widget.stacking();
    List<List<Shown>> rows = stacking.way() == Stacking.Way.ANCHORED ? List.of() : Sizes.rows(each);
    double[] heights = heights(rows, inside, stacking);
    double spare =
        inside.height()
            - Arrays.stream(heights).sum()
            - stacking.gap() * Math.max(0, rows.size() - 1);
    double hidden = stacking.isScrolling() && spare < -0.5 ? -spare : 0;
    double scrolled = Numbers.clamp(scrolls.getOrDefault(each.key(), 0.0), 0, hidden);
    placed.add(
        new Placed(
            plain.shown(),
            box,
            around.room,
            drawnBy,
            around.clip,
            around.scroller,
            letters,
            overflows,
            hidden,
            scrolled));

    Surroundings within =
        hidden > 0
            ? new Surroundings(inside, drawnBy, around.clip.within(plain.drawn(box)), each.key())
            : new Surroundings(inside, drawnBy, around.clip, around.scroller);
    if (stacking.way() == Stacking.Way.ANCHORED) {
      each.children().forEach(child -> anchor(child, within));
    }
    double top = inside.y() + (hidden > 0 ? -scrolled : spare * stacking.down().lean());
    for (int i = 0; i < rows.size(); i++) {
      placeRow(
          rows.get(i), new Rect(inside.x(), top, inside.width(), heights[i]), stacking, within);
      top += heights[i] + stacking.gap();
    }
  }

  /** Rows that fill share the spare height, and rows that can scroll share any shortfall. */
  private double[] heights(List<List<Shown>> rows, Rect inside, Stacking stacking) {
    double[] heights =
        rows.stream()
            .mapToDouble(
                row -> sizes.rowHeight(row, sizes.widthsInRow(row, inside.width(), stacking.gap())))
            .toArray();
    double spare =
        inside.height() - Arrays.stream(heights).sum() - stacking.gap() * (rows.size() - 1);
    if (spare < 0 && stacking.isScrolling()) {
      return heights;
    }
    Predicate<Shown> gives =
        child ->
            child.widget().framing().down() == Framing.Sizing.FILL
                || (spare < 0 && Sizes.yields(child));
    int[] giving =
        IntStream.range(0, rows.size()).filter(i -> rows.get(i).stream().anyMatch(gives)).toArray();
    double shared = spare + Arrays.stream(giving).mapToDouble(i -> heights[i]).sum();
    for (int i : giving) {
      heights[i] = Math.max(0, shared) / giving.length;
    }
    return heights;
  }

  private void placeRow(List<Shown> row, Rect band, Stacking stacking, Surroundings within) {
    double[] widths = sizes.widthsInRow(row, band.width(), stacking.gap());
    double left =
        band.x()
            + (band.width() - Arrays.stream(widths).sum() - stacking.gap() * (row.size() - 1))
                * stacking.across().lean();
    for (int i = 0; i < row.size(); i++) {
      Shown child = row.get(i);
      double asked = sizes.height(child, widths[i]);
      double height =
          child.widget().framing().down() == Framing.Sizing.FILL
              ? band.height()
              : Sizes.yields(child) ? Math.min(asked, band.height()) : asked;
      place(
          child,
          new Rect(
              left,
              band.y() + (band.height() - height) * stacking.down().lean(),
              widths[i],
              height),
          within);
      left += widths[i] + stacking.gap();
    }
  }

  private static AffineTransform drawnBy(Widget widget, Rect box, AffineTransform outer) {
    if (widget.offsetX() == 0
        && widget.offsetY() == 0
        && widget.scale() == 1
        && widget.turn() == 0) {
      return outer;
    }
    AffineTransform own = new AffineTransform(outer);
    own.translate(box.middleX() + widget.offsetX(), box.middleY() + widget.offsetY());
    own.rotate(Math.toRadians(widget.turn()));
    own.scale(widget.scale(), widget.scale());
    own.translate(-box.middleX(), -box.middleY());
    return own;
  }
}
