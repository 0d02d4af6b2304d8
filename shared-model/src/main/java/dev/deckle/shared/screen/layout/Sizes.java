package dev.deckle.shared.screen.layout;

import dev.deckle.shared.screen.BarWidget;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.PictureWidget;
import dev.deckle.shared.screen.PortraitWidget;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.ToggleWidget;
import dev.deckle.shared.screen.WidgetKind;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.text.ShapedText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * How large widgets are. Widths are settled first, since a text's height follows from its width.
 */
public final class Sizes {
  /** A toggle's switch, and the gap before it, in sizes of its letters. */
  public static final double SWITCH_WIDTH = 1.9;

  public static final double SWITCH_HEIGHT = 1.05;
  private static final double SWITCH_GAP = 0.6;

  /** A bar or a slider that is sized by its contents. */
  private static final double TRACK_LENGTH = 200;

  private static final double TRACK_BREADTH = 20;
  private static final double SMALLEST_LETTERS = 0.6;

  private record Asked(String key, double room) {}

  private final Gauge gauge;
  private final Map<Asked, Double> widths = new HashMap<>();
  private final Map<Asked, Double> heights = new HashMap<>();

  Sizes(Gauge gauge) {
    this.gauge = gauge;
  }

  /** The width that a toggle's switch takes from its words. */
  static double besideWords(Shown shown) {
    return shown.widget().kind() instanceof ToggleWidget toggle
        ? toggle.legend().size() * (SWITCH_WIDTH + (shown.text().isEmpty() ? 0 : SWITCH_GAP))
        : 0;
  }

  /** Whether it can do with less height than it asks for, because something in it scrolls. */
  static boolean yields(Shown shown) {
    return shown.widget().framing().down() != Framing.Sizing.FIXED
        && (shown.widget().stacking().isScrolling()
            || shown.children().stream().anyMatch(Sizes::yields));
  }

  /** A row's children in its rows, or a column's each in a row by itself. */
  static List<List<Shown>> rows(Shown parent) {
    Stacking stacking = parent.widget().stacking();
    List<Shown> children = parent.children();
    int each =
        stacking.way() == Stacking.Way.COLUMN
            ? 1
            : stacking.inEachRow() > 0 ? stacking.inEachRow() : children.size();
    List<List<Shown>> rows = new ArrayList<>();
    for (int first = 0; first < children.size(); first += each) {
      rows.add(children.subList(first, Math.min(children.size(), first + each)));
    }
    return rows;
  }

  /**
   * The width that it asks for, where there is some room. What fills asks for that of its contents.
   */
  double width(Shown shown, double room) {
    return remembered(widths, shown, room, () -> askedWidth(shown, room));
  }

  /** The height that it asks for at a width. */
  double height(Shown shown, double width) {
    return remembered(heights, shown, width, () -> askedHeight(shown, width));
  }

  /** The width of a widget that keeps to its own anchor. */
  double anchoredWidth(Shown shown, double room) {
    Framing framing = shown.widget().framing();
    double left = Math.max(0, room - marginX(framing));
    return framing.across() == Framing.Sizing.FILL ? left : width(shown, left);
  }

  /**
   * Fixed widgets keep their widths, the widest of the others give way, and those that fill share
   * the rest.
   */
  double[] widthsInRow(List<Shown> row, double room, double gap) {
    double[] given = new double[row.size()];
    double left = room - gap * (row.size() - 1);
    List<Integer> flexible = new ArrayList<>();
    List<Integer> filling = new ArrayList<>();
    for (int i = 0; i < given.length; i++) {
      Framing.Sizing sizing = row.get(i).widget().framing().across();
      given[i] = width(row.get(i), room);
      if (sizing == Framing.Sizing.FIXED) {
        left -= given[i];
      } else {
        (sizing == Framing.Sizing.FILL ? filling : flexible).add(i);
      }
    }
    flexible.sort(Comparator.comparingDouble(i -> given[i]));
    // What fills is only promised its share where it needs one.
    double promised = 0;
    for (int i : filling) {
      promised += Math.min(given[i], Math.max(0, left) / (flexible.size() + filling.size()));
    }
    for (int n = 0; n < flexible.size(); n++) {
      int i = flexible.get(n);
      given[i] =
          width(
              row.get(i), Math.min(given[i], Math.max(0, left - promised) / (flexible.size() - n)));
      left -= given[i];
    }
    for (int i : filling) {
      given[i] = Math.max(0, left) / filling.size();
    }
    return given;
  }

  double rowHeight(List<Shown> row, double[] rowWidths) {
    return IntStream.range(0, row.size())
        .mapToDouble(i -> height(row.get(i), rowWidths[i]))
        .max()
        .orElse(0);
  }

  /** The largest letters at which its words fit in a box, as far as it may shrink them. */
  double letters(Shown shown, Legend legend, Rect box) {
    double size = legend.size();
    while (legend.shrinks()
        && size > SMALLEST_LETTERS * legend.size()
        && !fits(shown, legend, size, box)) {
      size = Math.max(SMALLEST_LETTERS * legend.size(), size * 0.94);
    }
    return size;
  }

  /** The gap that a line has above and below its letters may be lost. */
  boolean fits(Shown shown, Legend legend, double size, Rect box) {
    Gauge.Extent words = gauge.words(shown.text(), legend, size, box.width());
    return !words.splitsWord()
        && words.height() - size * (ShapedText.LEADING - 1) <= box.height() + 0.5;
  }

  private double askedWidth(Shown shown, double room) {
    Framing framing = shown.widget().framing();
    if (framing.across() == Framing.Sizing.FIXED) {
      return framing.width();
    }
    double most = framing.across() == Framing.Sizing.UP_TO ? Math.min(room, framing.width()) : room;
    double inside = Math.max(0, most - 2 * framing.paddingX());
    return Math.min(
        most,
        2 * framing.paddingX() + Math.max(ownWidth(shown, inside), childrenWidth(shown, inside)));
  }

  private double askedHeight(Shown shown, double width) {
    Framing framing = shown.widget().framing();
    if (framing.down() == Framing.Sizing.FIXED) {
      return framing.height();
    }
    double inside = Math.max(0, width - 2 * framing.paddingX());
    double height =
        2 * framing.paddingY() + Math.max(ownHeight(shown, inside), childrenHeight(shown, inside));
    return framing.down() == Framing.Sizing.UP_TO ? Math.min(height, framing.height()) : height;
  }

  private double ownWidth(Shown shown, double room) {
    Framing framing = shown.widget().framing();
    WidgetKind kind = shown.widget().kind();
    if (kind instanceof Lettered lettered) {
      double beside = besideWords(shown);
      return beside
          + gauge
              .words(shown.text(), lettered.legend(), lettered.legend().size(), room - beside)
              .width();
    }
    if (kind instanceof PortraitWidget) {
      return Gauge.Extent.UNKNOWN_PICTURE.width();
    }
    if (kind instanceof PictureWidget picture) {
      Gauge.Extent own = gauge.picture(picture);
      return framing.down() == Framing.Sizing.FIXED
          ? (framing.height() - 2 * framing.paddingY()) * own.width() / own.height()
          : own.width();
    }
    return shown.widget().isContainer()
        ? 0
        : kind instanceof BarWidget bar && bar.upright() ? TRACK_BREADTH : TRACK_LENGTH;
  }

  private double ownHeight(Shown shown, double width) {
    WidgetKind kind = shown.widget().kind();
    if (kind instanceof Lettered lettered) {
      double size = lettered.legend().size();
      return Math.max(
          kind instanceof ToggleWidget ? size * ShapedText.LEADING : 0,
          gauge.words(shown.text(), lettered.legend(), size, width - besideWords(shown)).height());
    }
    if (kind instanceof PortraitWidget) {
      return width;
    }
    if (kind instanceof PictureWidget picture) {
      Gauge.Extent own = gauge.picture(picture);
      return width * own.height() / own.width();
    }
    return shown.widget().isContainer()
        ? 0
        : kind instanceof BarWidget bar && bar.upright() ? TRACK_LENGTH : TRACK_BREADTH;
  }

  private double childrenWidth(Shown shown, double room) {
    Stacking stacking = shown.widget().stacking();
    double most = 0;
    if (stacking.way() == Stacking.Way.ANCHORED) {
      for (Shown child : shown.children()) {
        double margin = marginX(child.widget().framing());
        most = Math.max(most, margin + width(child, Math.max(0, room - margin)));
      }
      return most;
    }
    for (List<Shown> row : rows(shown)) {
      double sum = stacking.gap() * (row.size() - 1);
      double widestFilling = 0;
      int filling = 0;
      for (Shown child : row) {
        if (child.widget().framing().across() == Framing.Sizing.FILL) {
          widestFilling = Math.max(widestFilling, width(child, room));
          filling++;
        } else {
          sum += width(child, room);
        }
      }
      most = Math.max(most, sum + filling * widestFilling);
    }
    return most;
  }

  private double childrenHeight(Shown shown, double width) {
    Stacking stacking = shown.widget().stacking();
    if (stacking.way() == Stacking.Way.ANCHORED) {
      return shown.children().stream()
          .mapToDouble(
              child ->
                  marginY(child.widget().framing()) + height(child, anchoredWidth(child, width)))
          .max()
          .orElse(0);
    }
    List<List<Shown>> rows = rows(shown);
    return stacking.gap() * Math.max(0, rows.size() - 1)
        + rows.stream()
            .mapToDouble(row -> rowHeight(row, widthsInRow(row, width, stacking.gap())))
            .sum();
  }

  private static double marginX(Framing framing) {
    return margin(framing.across(), framing.anchor().across(), framing.x());
  }

  static double marginY(Framing framing) {
    return margin(framing.down(), framing.anchor().down(), framing.y());
  }

  /** The room that a distance from an anchor uses up. Hanging over an edge uses none. */
  private static double margin(Framing.Sizing sizing, double anchor, double distance) {
    return sizing == Framing.Sizing.FILL
        ? 2 * distance
        : anchor == 0.5 ? 2 * Math.abs(distance) : Math.max(0, anchor == 0 ? distance : -distance);
  }

  private static double remembered(
      Map<Asked, Double> known, Shown shown, double room, DoubleSupplier work) {
    Asked asked = new Asked(shown.key(), room);
    Double length = known.get(asked);
    if (length == null) {
      length = work.getAsDouble();
      known.put(asked, length);
    }
    return length;
  }
}
