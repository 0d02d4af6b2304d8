package dev.deckle.shared.io.glb;

import de.javagl.jgltf.model.creation.GltfModelBuilder;
import de.javagl.jgltf.model.creation.MaterialBuilder;
import de.javagl.jgltf.model.creation.MeshPrimitiveBuilder;
import de.javagl.jgltf.model.impl.DefaultMeshModel;
import de.javagl.jgltf.model.impl.DefaultMeshPrimitiveModel;
import de.javagl.jgltf.model.impl.DefaultNodeModel;
import de.javagl.jgltf.model.impl.DefaultSceneModel;
import de.javagl.jgltf.model.io.GltfModelWriter;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.math.Vec3;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Writes a mesh that was made in code: positions, normals, any UVs, and one plain colour to a
 * section.
 */
public final class GlbWriter {
  private GlbWriter() {}

  public static byte[] write(Mesh mesh) {
    DefaultMeshModel parts = new DefaultMeshModel();
    for (Section section : mesh.sections()) {
      MeshPrimitiveBuilder shape =
          MeshPrimitiveBuilder.create()
              .setIntIndices(IntBuffer.wrap(section.indices()))
              .addPositions3D(FloatBuffer.wrap(section.attribute(0, 3)))
              .addNormals3D(FloatBuffer.wrap(section.attribute(Section.NORMAL, 3)));
      if (section.hasUvs()) {
        shape.addTexCoords02D(FloatBuffer.wrap(section.attribute(Section.UV, 2)));
      }
      DefaultMeshPrimitiveModel part = shape.build();
      Vec3 light = section.surface().colour().linear();
      MaterialModelV2 material =
          MaterialBuilder.create()
              .setBaseColorFactor((float) light.x(), (float) light.y(), (float) light.z(), 1)
              .setMetallicRoughnessFactors(0, 1)
              .setDoubleSided(section.surface().twoSided())
              .build();
      material.setName(section.surface().name());
      part.setMaterialModel(material);
      parts.addMeshPrimitiveModel(part);
    }
    DefaultNodeModel node = new DefaultNodeModel();
    node.addMeshModel(parts);
    DefaultSceneModel scene = new DefaultSceneModel();
    scene.addNode(node);
    GltfModelBuilder builder = GltfModelBuilder.create();
    builder.addSceneModel(scene);
    ByteArrayOutputStream glb = new ByteArrayOutputStream();
    try {
      new GltfModelWriter().writeBinary(builder.build(), glb);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return glb.toByteArray();
  }
}
