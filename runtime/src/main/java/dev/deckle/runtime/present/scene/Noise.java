package dev.deckle.runtime.present.scene;

import com.jme3.util.BufferUtils;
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
    com.jme3.texture.Texture3D cube =
        new com.jme3.texture.Texture3D(
            new com.jme3.texture.Image(
                com.jme3.texture.Image.Format.Luminance8,
                SIDE,
                SIDE,
                SIDE,
                new ArrayList<>(List.of(BufferUtils.createByteBuffer(values))),
                com.jme3.texture.image.ColorSpace.Linear));
    cube.setWrap(com.jme3.texture.Texture.WrapMode.Repeat);
    cube.setMinFilter(com.jme3.texture.Texture.MinFilter.BilinearNoMipMaps);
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
