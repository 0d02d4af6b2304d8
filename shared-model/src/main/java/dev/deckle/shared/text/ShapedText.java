package dev.deckle.shared.text;

import java.awt.Shape;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text in lines, ready to be drawn. Lengths are in the units of its size. */
public final class ShapedText {
  /**
   * From one baseline to the next, in sizes. It is the same for every font, so that a fallback
   * moves no line.
   */
  public static final double LEADING = 1.25;

  /** How far a baseline is below the middle of its line, in sizes: half a capital. */
  private static final double DROP = 0.355;

  /** One line, without the spaces at its end. */
  record Line(String text, @Nullable TextLayout letters) {
    double width() {
      return letters == null ? 0 : letters.getAdvance();
    }
  }

  private final List<Line> lines;
  private final double size;
  private final boolean rightToLeft;
  private final boolean splitsWord;

  ShapedText(List<Line> lines, double size, boolean rightToLeft, boolean splitsWord) {
    this.lines = List.copyOf(lines);
    this.size = size;
    this.rightToLeft = rightToLeft;
    this.splitsWord = splitsWord;
  }

  public List<String> lines() {
    return lines.stream().map(Line::text).toList();
  }

  public double size() {
    return size;
  }

  public double width() {
    return lines.stream().mapToDouble(Line::width).max().orElse(0);
  }

  public double height() {
    return lines.size() * size * LEADING;
  }

  public boolean isRightToLeft() {
    return rightToLeft;
  }

  /** Whether a word was too long for a line, and had to be broken where its language would not. */
  public boolean splitsWord() {
    return splitsWord;
  }

  /**
   * The letters, from the top left corner.
   *
   * @param lean where shorter lines lie: 0 at the left, and 1 at the right
   */
  public Shape outline(double lean) {
    Path2D all = new Path2D.Float();
    double width = width();
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      if (line.letters != null) {
        all.append(
            line.letters.getOutline(
                AffineTransform.getTranslateInstance(
                    (width - line.width()) * lean, ((i + 0.5) * LEADING + DROP) * size)),
            false);
      }
    }
    return all;
  }
}
