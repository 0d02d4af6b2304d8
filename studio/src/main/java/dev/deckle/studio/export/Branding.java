package dev.deckle.studio.export;

import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.project.GameIcon;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * What an exported game is known by.
 *
 * @param version as the designer wrote it, which may be empty or hold words
 * @param icons draws the icon as a square with a side of so many pixels
 */
public record Branding(String name, String version, IntFunction<BufferedImage> icons) {
  /** In letters. Two such parts, at up to four bytes a letter, fit a file's name. */
  private static final int LONGEST_PART = 28;

  public static Branding of(Project project, Pictures pictures) {
    Settings settings = project.settings();
    return new Branding(
        settings.name().strip(),
        settings.version().strip(),
        size -> GameIcon.of(project, pictures, size));
  }

  /** The name and the version. */
  public String title() {
    return (name + " " + version).strip();
  }

  /**
   * The name as a file's. It loses its accents if that leaves only A to Z, and else keeps its
   * letters.
   */
  public String stem() {
    boolean basic =
        Normalizer.normalize(name, Normalizer.Form.NFKD)
            .codePoints()
            .filter(Character::isLetter)
            .allMatch(letter -> letter <= 'z');
    String kept = basic ? "" : plain(name, "");
    return kept.isEmpty() ? Layout.stem(name, "game") : kept;
  }

  /** A name for the game's folder that stays the same from version to version. */
  public String folder(Target target) {
    return stem() + "-" + target.key();
  }

  /** The name of the zip and of the folder in it, such as my-game-1.0-linux-x64. */
  public String label(Target target) {
    return Stream.of(stem(), plain(version, "."), target.key())
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("-"));
  }

  private static String plain(String words, String alsoKept) {
    String start =
        words
            .codePoints()
            .limit(LONGEST_PART)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    return start
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{M}\\p{N}" + alsoKept + "]+", "-")
        .replaceAll("^-|-$", "");
  }

  public byte[] iconPng(int size) throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (javax.imageio.stream.ImageOutputStream out =
        new javax.imageio.stream.MemoryCacheImageOutputStream(png)) {
      ImageIO.write(icons.apply(size), "png", out);
    }
    return png.toByteArray();
  }
}
