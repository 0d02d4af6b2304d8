package dev.deckle.studio.editor.screen;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.layout.Rect;
import java.util.List;
import java.util.stream.Stream;

/** The proportions of a window that a screen is tried in. */
record WindowShape(String name, double aspect) {
  private static final List<WindowShape> USUAL =
      List.of(
          new WindowShape("16:9", 16 / 9.0),
          new WindowShape("16:10", 1.6),
          new WindowShape("4:3", 4 / 3.0),
          new WindowShape("21:9", 21 / 9.0),
          new WindowShape("9:16", 9 / 16.0));

  /** The one that it was made for, and then the usual ones. */
  static List<WindowShape> of(Screen screen) {
    double aspect = Math.max(1, screen.width()) / Math.max(1, screen.height());
    WindowShape own =
        USUAL.stream()
            .filter(shape -> Math.abs(shape.aspect - aspect) < 0.005)
            .findFirst()
            .map(shape -> new WindowShape(shape.name, aspect))
            .orElseGet(
                () ->
                    new WindowShape(
                        Numbers.brief(screen.width()) + " × " + Numbers.brief(screen.height()),
                        aspect));
    return Stream.concat(
            Stream.of(own), USUAL.stream().filter(shape -> !shape.name.equals(own.name)))
        .limit(USUAL.size())
        .toList();
  }

  /** The window, in the screen's own pixels. */
  Rect room(Screen screen) {
    double scale = screen.scaleIn(aspect, 1);
    return new Rect(0, 0, aspect / scale, 1 / scale);
  }
}
