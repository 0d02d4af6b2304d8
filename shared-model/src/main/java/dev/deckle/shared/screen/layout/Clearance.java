package dev.deckle.shared.screen.layout;

import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Moves a caption, or a panel of prompts, off what lies under it. Its designer kept the two apart,
 * but only at their usual sizes.
 */
public final class Clearance {
  private Clearance() {}

  /**
   * It goes towards the middle of the picture, or from there the shorter way. Where that leaves it
   * no room, it stays.
   */
  public static ShownScreen of(ScreenLayout caption, List<ScreenLayout> under) {
    ShownScreen shown = caption.shown();
    Rect words =
        caption.placed().stream().filter(Placed::isInked).map(Placed::box).findFirst().orElse(null);
    if (words == null) {
      return shown;
    }
    double height = caption.whole().height();
    List<Rect> taken =
        under.stream()
            .flatMap(layout -> inked(layout, layout.scale() / caption.scale()))
            .filter(box -> box.height() < height / 2)
            .toList();
    Rect up = slid(words, taken, false);
    Rect down = slid(words, taken, true);
    boolean inMiddle = words.y() < height / 2 && words.bottom() > height / 2;
    Rect moved =
        (inMiddle ? down.y() - words.y() < words.y() - up.y() : words.middleY() < height / 2)
            ? down
            : up;
    double by = moved.y() - words.y();
    return by == 0 || !moved.fitsIn(caption.whole())
        ? shown
        : new ShownScreen(
            shown.screen(),
            shown.widgets().stream()
                .map(line -> Shown.plain(line.widget().with("offsetY", by), "", line.children()))
                .toList(),
            "",
            false);
  }

  private static Rect slid(Rect words, List<Rect> taken, boolean down) {
    Rect moved = words;
    for (Rect box :
        taken.stream()
            .sorted(Comparator.comparingDouble(each -> down ? each.y() : -each.bottom()))
            .toList()) {
      if (!box.within(moved).isEmpty()) {
        moved =
            new Rect(
                words.x(),
                down ? box.bottom() : box.y() - words.height(),
                words.width(),
                words.height());
      }
    }
    return moved;
  }

  private static Stream<Rect> inked(ScreenLayout layout, double scale) {
    return layout.placed().stream()
        .filter(each -> each.shown().isSeen() && each.isInked())
        .map(each -> each.drawn(each.box()))
        .map(
            box ->
                new Rect(
                    scale * box.x(), scale * box.y(), scale * box.width(), scale * box.height()));
  }
}
