package dev.deckle.shared.screen.layout;

import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.PictureWidget;
import dev.deckle.shared.text.ShapedText;

/** Measures what layout cannot work out by itself. */
public interface Gauge {
  /**
   * Needs no fonts and no pictures, so it is the same on every machine. The game steers the focus
   * by it, and a run never depends on a window.
   */
  Gauge ROUGH =
      new Gauge() {
        @Override
        public Extent words(String text, Legend legend, double size, double widest) {
          double width = 0.55 * size * text.lines().mapToInt(String::length).max().orElse(0);
          double lines = Math.ceil(width / Math.max(size, widest));
          return new Extent(
              Math.min(width, widest),
              Math.max(lines, (double) text.lines().count()) * size * ShapedText.LEADING,
              false);
        }

        @Override
        public Extent picture(PictureWidget picture) {
          return Extent.UNKNOWN_PICTURE;
        }
      };

  /** How much room something takes, and whether a word had to be broken to keep to it. */
  record Extent(double width, double height, boolean splitsWord) {
    public static final Extent UNKNOWN_PICTURE = new Extent(128, 128, false);
  }

  Extent words(String text, Legend legend, double size, double widest);

  Extent picture(PictureWidget picture);
}
