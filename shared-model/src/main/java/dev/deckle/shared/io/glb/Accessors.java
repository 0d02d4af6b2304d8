package dev.deckle.shared.io.glb;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfConstants;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Vec3;

/** Reads glTF's typed arrays as plain numbers. */
final class Accessors {
  private Accessors() {}

  /** Every component of every element, with normalised whole numbers as shares of their range. */
  static float[] floats(AccessorModel accessor) {
    AccessorData data = accessor.getAccessorData();
    int width = data.getNumComponentsPerElement();
    boolean signed =
        accessor.getComponentType() == GltfConstants.GL_BYTE
            || accessor.getComponentType() == GltfConstants.GL_SHORT;
    int bits = 8 * accessor.getComponentSizeInBytes() - (signed ? 1 : 0);
    double full =
        accessor.isNormalized() && !(data instanceof AccessorFloatData) ? (1L << bits) - 1 : 1;
    float[] numbers = new float[Math.multiplyExact(accessor.getCount(), width)];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = (float) (number(data, i / width, i % width) / full);
    }
    return numbers;
  }

  static double number(AccessorData data, int element, int component) {
    if (data instanceof AccessorFloatData floats) {
      return floats.get(element, component);
    }
    if (data instanceof AccessorShortData shorts) {
      return shorts.getInt(element, component);
    }
    return data instanceof AccessorByteData bytes
        ? bytes.getInt(element, component)
        : ((AccessorIntData) data).get(element, component);
  }

  static Affine affine(float[] matrices, int start) {
    return new Affine(
        Vec3.at(matrices, start),
        Vec3.at(matrices, start + 4),
        Vec3.at(matrices, start + 8),
        Vec3.at(matrices, start + 12));
  }
}
