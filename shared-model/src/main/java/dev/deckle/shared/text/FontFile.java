package dev.deckle.shared.text;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.TextAttribute;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A TrueType or OpenType font that has been read. */
public final class FontFile {
  private static final String INTER_FOLDER = "/com/formdev/flatlaf/fonts/inter/";

  private static final String RIGHT_TO_LEFT = "/deckle/fonts/right-to-left.ttf";

  private static final FontFile INTER = bundled(INTER_FOLDER + "Inter-SemiBold.otf");

  /** See installers/cut-fonts. The larger is last, so that fewer texts have to open it. */
  private static final List<FontFile> NOTO =
      List.of(bundled(RIGHT_TO_LEFT), bundled("/deckle/fonts/japanese-korean.ttf"));

  /** The first four bytes of a TrueType font, of Apple's kind of one, and of an OpenType one. */
  private static final Set<Integer> STARTS = Set.of(0x00010000, 0x74727565, 0x4f54544f);

  /** In bytes: what comes before the list of a font's tables, and each entry of it. */
  private static final int HEADER = 12;

  private static final int ENTRY = 16;

  private final Supplier<Font> opener;
  private volatile @Nullable Font opened;

  private FontFile(Supplier<Font> opener) {
    this.opener = opener;
  }

  /** It is opened when a letter is first looked for in it. */
  private static FontFile bundled(String resource) {
    return new FontFile(
        () -> {
          try (InputStream file = requireNonNull(FontFile.class.getResourceAsStream(resource))) {
            return read(file.readAllBytes(), Place.of("The built-in font")).font();
          } catch (IOException failure) {
            throw new UncheckedIOException(failure);
          }
        });
  }

  /** Refuses what is no font, or is damaged. */
  public static FontFile read(byte[] content, Place place) {
    if (!isWhole(ByteBuffer.wrap(content))) {
      throw refusal(place);
    }
    try {
      Font font = Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(content));
      return new FontFile(() -> font);
    } catch (FontFormatException | IOException damaged) {
      throw refusal(place);
    }
  }

  /**
   * Java would open a font that is cut short, and then draw it in another. Its tables must all lie
   * within the file.
   */
  private static boolean isWhole(ByteBuffer file) {
    if (file.limit() < HEADER || !STARTS.contains(file.getInt(0))) {
      return false;
    }
    int tables = Short.toUnsignedInt(file.getShort(4));
    return HEADER + ENTRY * tables <= file.limit()
        && IntStream.range(0, tables)
            .map(table -> HEADER + ENTRY * table)
            .allMatch(
                entry ->
                    Integer.toUnsignedLong(file.getInt(entry + 8))
                            + Integer.toUnsignedLong(file.getInt(entry + 12))
                        <= file.limit());
  }

  private static Refusal refusal(Place place) {
    return new Refusal(
        place,
        "It is not a single TrueType or OpenType font, or it is damaged. Import a whole .ttf or .otf file.");
  }

  /** Inter, which covers Latin, Greek and Cyrillic. */
  public static FontFile builtIn() {
    return INTER;
  }

  /** What every game has for the letters that Inter lacks: Hebrew, Arabic, Japanese and Korean. */
  static List<FontFile> builtInFallbacks() {
    return NOTO;
  }

  /** The built-in font's file for a weight: Regular, SemiBold or Bold. */
  public static InputStream openBuiltIn(String weight) {
    return requireNonNull(
        FontFile.class.getResourceAsStream(INTER_FOLDER + "Inter-" + weight + ".otf"));
  }

  /** The file of the built-in font that has Arabic, Hebrew and Latin letters alike. */
  public static InputStream openRightToLeft() {
    return requireNonNull(FontFile.class.getResourceAsStream(RIGHT_TO_LEFT));
  }

  /** Whatever the player's machine has. It is a last resort, and may draw boxes. */
  static FontFile system() {
    return new FontFile(() -> new Font(Font.SANS_SERIF, Font.BOLD, 1));
  }

  /** What its makers call it. */
  public String name() {
    return font().getFontName(Locale.ENGLISH);
  }

  /** Whether it has every letter of a text. What draws nothing needs no font. */
  public boolean has(String text) {
    return text.codePoints().allMatch(letter -> isUnseen(letter) || font().canDisplay(letter));
  }

  Font sized(double size) {
    return font()
        .deriveFont(
            Map.of(
                TextAttribute.SIZE,
                (float) size,
                TextAttribute.KERNING,
                TextAttribute.KERNING_ON,
                TextAttribute.LIGATURES,
                TextAttribute.LIGATURES_ON));
  }

  /** A race only opens it twice. */
  private Font font() {
    Font font = opened;
    if (font == null) {
      font = opener.get();
      opened = font;
    }
    return font;
  }

  private static boolean isUnseen(int letter) {
    return Character.isISOControl(letter)
        || Character.getType(letter) == Character.FORMAT
        || Character.UnicodeBlock.VARIATION_SELECTORS.equals(Character.UnicodeBlock.of(letter));
  }
}
