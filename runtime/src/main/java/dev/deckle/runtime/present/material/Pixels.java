package dev.deckle.runtime.present.material;

import com.jme3.renderer.Renderer;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** Moves ARGB pixels between Java2D and OpenGL. */
public final class Pixels {
  private Pixels() {}

  /** The first row is at V = 0, as in glTF. */
  public static com.jme3.texture.Image image(int width, int height, int[] argb) {
    ByteBuffer bytes = BufferUtils.createByteBuffer(4 * argb.length);
    put(argb, bytes);
    return new com.jme3.texture.Image(
        com.jme3.texture.Image.Format.BGRA8,
        width,
        height,
        bytes,
        com.jme3.texture.image.ColorSpace.Linear);
  }

  public static void put(int[] argb, ByteBuffer bytes) {
    bytes.clear().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(argb);
  }

  /** What has been drawn to the window. */
  public static BufferedImage read(Renderer renderer, int width, int height) {
    ByteBuffer bytes =
        BufferUtils.createByteBuffer(4 * width * height).order(ByteOrder.LITTLE_ENDIAN);
    renderer.setViewPort(0, 0, width, height);
    renderer.readFrameBufferWithFormat(null, bytes, com.jme3.texture.Image.Format.BGRA8);
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    IntBuffer rows = bytes.asIntBuffer();
    int[] row = new int[width];
    for (int y = height - 1; y >= 0; y--) {
      rows.get(row);
      picture.setRGB(0, y, width, 1, row, 0, width);
    }
    return picture;
  }
}
