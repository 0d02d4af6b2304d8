package dev.deckle.shared.text;

import static java.util.Objects.requireNonNull;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.io.IOException;
import java.io.InputStream;
import java.text.AttributedString;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The built-in font, Inter, which covers Latin, Greek and Cyrillic. */
public final class Typeface {
  private static final String FOLDER = "/com/formdev/flatlaf/fonts/inter/";

  private Typeface() {}

  /** Loaded on first use, since the studio's own windows only want the files. */
  private static final class Loaded {
    static final Font FONT = load();

    private static Font load() {
      try (InputStream file = open("SemiBold")) {
        return Font.createFont(Font.TRUETYPE_FONT, file);
      } catch (IOException | FontFormatException failure) {
        throw new IllegalStateException("The built-in font cannot be read", failure);
      }
    }
  }

  /** The font file of a weight: Regular, SemiBold or Bold. */
  public static InputStream open(String weight) {
    return requireNonNull(Typeface.class.getResourceAsStream(FOLDER + "Inter-" + weight + ".otf"));
  }

  /** Breaks a text into shaped lines no wider than {@code width}. Sizes are in pixels. */
  public static List<TextLayout> lines(String text, float size, float width) {
    FontRenderContext smooth = new FontRenderContext(null, true, true);
    // The system's fonts stand in for scripts that Inter lacks.
    Font font =
        Loaded.FONT.canDisplayUpTo(text.replaceAll("\\s", "")) < 0
            ? Loaded.FONT
            : new Font(Font.SANS_SERIF, Font.BOLD, 1);
    List<TextLayout> lines = new ArrayList<>();
    for (String paragraph : text.lines().toList()) {
      AttributedString styled = new AttributedString(paragraph.isEmpty() ? " " : paragraph);
      styled.addAttribute(TextAttribute.FONT, font.deriveFont(size));
      LineBreakMeasurer measurer =
          new LineBreakMeasurer(
              styled.getIterator(), BreakIterator.getLineInstance(Locale.ROOT), smooth);
      for (TextLayout line = measurer.nextLayout(width);
          line != null;
          line = measurer.nextLayout(width)) {
        lines.add(line);
      }
    }
    return lines;
  }
}
