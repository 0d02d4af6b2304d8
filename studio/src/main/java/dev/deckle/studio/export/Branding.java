package dev.deckle.studio.export;

import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.project.GameIcon;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;

/**
 * What an exported game is known by.
 *
 * @param version as the designer wrote it, which may be empty or hold words
 * @param icons draws the icon as a square with a side of so many pixels
 */
public record Branding(String name, String version, IntFunction<BufferedImage> icons) {
  public static Branding of(Project project, Pictures pictures) {
    Settings settings = project.settings();
    return new Branding(
        settings.name().strip(),
        settings.version().strip(),
        size -> GameIcon.of(project, pictures, size));
  }

  /** The name as every file system and shell takes it. */
  public String stem() {
    return Layout.stem(name, "game");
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
