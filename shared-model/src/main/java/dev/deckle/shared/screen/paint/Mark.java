package dev.deckle.shared.screen.paint;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that decides how one widget is drawn. Where its mark is the same as in the last frame, so are
 * its pixels.
 *
 * @param scale pixels for each of the screen's
 * @param ring the colour of the focus ring, where the player is at this widget
 */
record Mark(Placed placed, double scale, @Nullable Colour ring, boolean pressed) {
  /** What draws nothing has no mark. */
  static List<Mark> of(ScreenLayout layout) {
    ShownScreen screen = layout.shown();
    List<Mark> marks = new ArrayList<>();
    for (Placed placed : layout.placed()) {
      Widget widget = placed.widget();
      boolean focused = placed.shown().key().equals(screen.focus());
      if (placed.shown().opacity() > 0
          && (!widget.isContainer()
              || widget.solidity() > 0
              || widget.edge() > 0
              || placed.hidden() > 0)) {
        marks.add(
            new Mark(
                placed,
                layout.scale(),
                focused ? screen.screen().focusColour() : null,
                focused && screen.pressed()));
      }
    }
    return marks;
  }
}
