package dev.deckle.runtime.present.scene;

import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes the cube of random values from which shaders shape clouds and fog. */
final class Noise {
  /** Values along each side, as in Noise.glsllib. */
  private static final int SIDE = 32;

  private Noise() {}

  static com.jme3.texture.Texture3D cube() {
    byte[] values = new byte[SIDE * SIDE * SIDE];
    new Random(SIDE).nextBytes(values);
    ByteBuffer cells = BufferUtils.createByteBuffer(8 * values.length);
    for (int cell = 0; cell < values.length; cell++) {
      long corners = 0;
      for (int corner = 0; corner < 8; corner++) {
        int x = (cell + corner % 2) % SIDE;
        int y = (cell / SIDE + corner / 2 % 2) % SIDE;
        int z = (cell / SIDE / SIDE + corner / 4) % SIDE;
        corners |= (values[x + SIDE * (y + SIDE * z)] & 255L) << (8 * corner);
      }
      cells.putInt((int) corners).putInt((int) (corners >>> 32));
    }
    com.jme3.texture.Texture3D cube =
        new com.jme3.texture.Texture3D(
            new com.jme3.texture.Image(
                com.jme3.texture.Image.Format.RG32UI,
                SIDE,
                SIDE,
                SIDE,
                new ArrayList<>(List.of(cells.flip())),
                com.jme3.texture.image.ColorSpace.Linear));
    cube.setMagFilter(com.jme3.texture.Texture.MagFilter.Nearest);
    cube.setMinFilter(com.jme3.texture.Texture.MinFilter.NearestNoMipMaps);
    return cube;
  }

  /**
   * A way gone through the cube, less the whole laps that change nothing, so that a float holds it
   * after any time. A quarter of it is seamless too.
   */
  static float lapped(double way) {
    return (float) (way % (4 * SIDE));
  }
}
