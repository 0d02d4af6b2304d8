package dev.deckle.runtime.present.scene;

import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Expanse;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.terrain.Bands;
import dev.deckle.shared.terrain.Chunking;
import dev.deckle.shared.terrain.LandChunk;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws the chunks of the level's land. Each slot keeps its buffers when its chunk is laid again
 * ahead.
 */
final class Ground {
  private static final class Slot {
    final Geometry geometry;
    @Nullable LandChunk chunk;

    Slot(Geometry geometry) {
      this.geometry = geometry;
    }
  }

  private final Node node = new Node("land");
  private final com.jme3.material.Material material;
  private final List<Slot> slots = new ArrayList<>();
  private @Nullable Chunking chunking;

  Ground(Node root, Materials materials) {
    material = materials.create("Terrain");
    root.attachChild(node);
  }

  @SuppressWarnings("ReferenceEquality") // A chunk never changes.
  void show(Expanse expanse) {
    List<LandChunk> chunks = expanse.chunks();
    Chunking wanted = chunks.isEmpty() ? null : chunks.get(0).chunking();
    if (!Objects.equals(wanted, chunking)) {
      chunking = wanted;
      rebuild(chunks);
    }
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      LandChunk chunk = chunks.get(i);
      if (slot.chunk != chunk) {
        slot.chunk = chunk;
        fill(slot.geometry, chunk);
      }
      slot.geometry.setLocalTranslation(Jme.vector(expanse.origin().plus(chunk.middle())));
    }
    expanse.land().ifPresent(land -> dress(land.terrain().bands()));
  }

  private void dress(Bands bands) {
    material.setParam(
        "Colours",
        com.jme3.shader.VarType.Vector3Array,
        Stream.of(bands.sand(), bands.grass(), bands.rock())
            .map(band -> Jme.vector(band.colour().linear()))
            .toArray(Vector3f[]::new));
    material.setVector4(
        "Borders",
        new Vector4f(
            (float) bands.grassFrom(),
            (float) bands.rockFrom(),
            (float) bands.blend(),
            (float) bands.raggedness()));
  }

  private void rebuild(List<LandChunk> chunks) {
    node.detachAllChildren();
    slots.clear();
    for (LandChunk chunk : chunks) {
      com.jme3.scene.Mesh mesh = new com.jme3.scene.Mesh();
      mesh.setBuffer(VertexBuffer.Type.Position, 3, new float[3 * chunk.countPoints()]);
      mesh.setBuffer(VertexBuffer.Type.Normal, 3, new float[3 * chunk.countPoints()]);
      mesh.setBuffer(VertexBuffer.Type.Index, 3, chunk.triangles());
      Geometry geometry = new Geometry("chunk", mesh);
      geometry.setMaterial(material);
      geometry.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
      node.attachChild(geometry);
      slots.add(new Slot(geometry));
    }
  }

  private static void fill(Geometry geometry, LandChunk chunk) {
    refill(
        geometry.getMesh().getBuffer(VertexBuffer.Type.Position),
        chunk.countPoints(),
        chunk::point);
    refill(
        geometry.getMesh().getBuffer(VertexBuffer.Type.Normal), chunk.countPoints(), chunk::normal);
    geometry.updateModelBound();
  }

  private static void refill(VertexBuffer buffer, int count, IntFunction<Vec3> values) {
    FloatBuffer numbers = (FloatBuffer) buffer.getData();
    for (int i = 0; i < count; i++) {
      Vec3 value = values.apply(i);
      numbers
          .put(3 * i, (float) value.x())
          .put(3 * i + 1, (float) value.y())
          .put(3 * i + 2, (float) value.z());
    }
    buffer.setUpdateNeeded();
  }
}
