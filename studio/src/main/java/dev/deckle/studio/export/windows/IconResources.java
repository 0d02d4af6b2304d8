package dev.deckle.studio.export.windows;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** A program's icon, in each size that Explorer and the task bar ask for. */
final class IconResources {
  private static final List<Integer> SIZES = List.of(16, 20, 24, 32, 40, 48, 64, 256);
  private static final int LARGEST = 256;
  private static final int BITMAP_HEADER = 40;
  private static final short DEPTH = 32;

  private IconResources() {}

  static List<Resource> of(IntFunction<BufferedImage> icons) throws IOException {
    List<Resource> resources = new ArrayList<>();
    ByteBuffer group =
        Resource.buffer(6 + 14 * SIZES.size())
            .putShort((short) 0)
            .putShort((short) 1)
            .putShort((short) SIZES.size());
    for (int size : SIZES) {
      byte[] picture = size == LARGEST ? png(icons.apply(size)) : bitmap(icons.apply(size));
      int number = resources.size() + 1;
      resources.add(new Resource(Resource.Kind.ICON, number, picture));
      // A side of 256 is written as 0.
      group
          .put((byte) size)
          .put((byte) size)
          .putShort((short) 0)
          .putShort((short) 1)
          .putShort(DEPTH)
          .putInt(picture.length)
          .putShort((short) number);
    }
    resources.add(
        new Resource(Resource.Kind.ICON_GROUP, 1, Resource.bytes(group, group.capacity())));
    return resources;
  }

  private static byte[] png(BufferedImage picture) throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    javax.imageio.ImageIO.write(picture, "png", png);
    return png.toByteArray();
  }

  /**
   * Rows from the bottom up, and after them a mask, which is left empty as the pixels have alpha.
   */
  private static byte[] bitmap(BufferedImage picture) {
    int side = picture.getWidth();
    int mask = side * Resource.roundUp(side, Integer.SIZE) / Byte.SIZE;
    ByteBuffer bitmap = Resource.buffer(BITMAP_HEADER + side * side * Integer.BYTES + mask);
    bitmap
        .putInt(BITMAP_HEADER)
        .putInt(side)
        .putInt(2 * side)
        .putShort((short) 1)
        .putShort(DEPTH)
        .position(BITMAP_HEADER);
    for (int y = side - 1; y >= 0; y--) {
      for (int x = 0; x < side; x++) {
        bitmap.putInt(picture.getRGB(x, y));
      }
    }
    return Resource.bytes(bitmap, bitmap.capacity());
  }
}
