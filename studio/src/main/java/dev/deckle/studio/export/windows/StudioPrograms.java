package dev.deckle.studio.export.windows;

import dev.deckle.studio.process.Installation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Gives the studio's own programs what a game's gets, as it is packaged, so that they too take
 * paths with any letters. Its arguments are their files.
 */
public final class StudioPrograms {
  private StudioPrograms() {}

  public static void main(String[] programs) throws IOException {
    BufferedImage icon =
        javax.imageio.ImageIO.read(StudioPrograms.class.getResource("/deckle/icon.png"));
    for (String program : programs) {
      WindowsProgram.brand(
          Path.of(program), "Deckle", Installation.version(), size -> scaled(icon, size));
    }
  }

  private static BufferedImage scaled(BufferedImage icon, int size) {
    BufferedImage small = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    java.awt.Graphics2D pen = small.createGraphics();
    pen.drawImage(
        icon.getScaledInstance(size, size, java.awt.Image.SCALE_AREA_AVERAGING), 0, 0, null);
    pen.dispose();
    return small;
  }
}
