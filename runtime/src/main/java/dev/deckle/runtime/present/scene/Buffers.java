package dev.deckle.runtime.present.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import dev.deckle.runtime.present.material.SealedMesh;
import dev.deckle.shared.geometry.mesh.Sealing;
import dev.deckle.shared.geometry.mesh.Section;
import java.nio.FloatBuffer;

/** Puts sections into the renderer's buffers. */
final class Buffers {
  private Buffers() {}

  static com.jme3.scene.Mesh of(Section section) {
    return fill(new com.jme3.scene.Mesh(), section);
  }

  /** For a model's section that keeps its shape, as it has been laid. */
  static com.jme3.scene.Mesh ofModel(Section original, Section laid) {
    return fill(Sealing.isSealed(original) ? new SealedMesh() : new com.jme3.scene.Mesh(), laid);
  }

  private static com.jme3.scene.Mesh fill(com.jme3.scene.Mesh mesh, Section section) {
    mesh.setBuffer(VertexBuffer.Type.Position, 3, section.attribute(0, 3));
    mesh.setBuffer(VertexBuffer.Type.Normal, 3, section.attribute(Section.NORMAL, 3));
    mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, section.attribute(Section.UV, 2));
    mesh.setBuffer(VertexBuffer.Type.Color, 4, section.attribute(Section.COLOUR, 4));
    mesh.setBuffer(VertexBuffer.Type.Index, 3, section.indices());
    mesh.updateBound();
    return mesh;
  }

  /**
   * Gives each drawn vertex the position and the normal of one of a section's, in the buffers that
   * it already has.
   */
  static void reshape(Geometry geometry, Section section, int[] origins) {
    refill(geometry.getMesh().getBuffer(VertexBuffer.Type.Position), section, 0, origins);
    refill(
        geometry.getMesh().getBuffer(VertexBuffer.Type.Normal), section, Section.NORMAL, origins);
    geometry.updateModelBound();
  }

  private static void refill(VertexBuffer buffer, Section section, int offset, int[] origins) {
    FloatBuffer numbers = (FloatBuffer) buffer.getData();
    for (int vertex = 0; vertex < origins.length; vertex++) {
      numbers.put(3 * vertex, section.vertices(), origins[vertex] * Section.STRIDE + offset, 3);
    }
    buffer.setUpdateNeeded();
  }
}
