package dev.deckle.runtime.present.scene;

import com.jme3.material.MatParamOverride;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.terrain.Chunking;
import dev.deckle.shared.terrain.LandChunk;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The buffers of one slot of the land, which every chunk that is laid there uses in turn. */
final class ChunkMesh extends Geometry {
  /**
   * How many rows of cells each level of detail makes one. Chunks meet only along rows, so leaving
   * some out opens no crack.
   */
  private static final int[] STRIDES = {1, 2, 4, 8};

  /** Rows are joined where the joined ones are this many times as far off as they are deep. */
  private static final double FAR = 55;

  private final MatParamOverride fades =
      new MatParamOverride(com.jme3.shader.VarType.Boolean, "Fades", false);
  private LandChunk chunk;

  /** {@code triangles} are those of {@link #trianglesOf}, which all slots share. */
  ChunkMesh(LandChunk chunk, VertexBuffer[] triangles) {
    super("land", new com.jme3.scene.Mesh());
    this.chunk = chunk;
    mesh.setBuffer(VertexBuffer.Type.Position, 3, new float[3 * chunk.countPoints()]);
    mesh.setBuffer(VertexBuffer.Type.Normal, 3, new float[3 * chunk.countPoints()]);
    mesh.setBuffer(triangles[0]);
    mesh.setLodLevels(triangles);
    addMatParamOverride(fades);
    setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
    fill();
  }

  /** One buffer for each level of detail. */
  static VertexBuffer[] trianglesOf(Chunking chunking) {
    int across = chunking.columns() + 1;
    return IntStream.of(STRIDES)
        .mapToObj(
            stride -> {
              int strips = Math.max(1, chunking.rows() / stride);
              IntBuffer corners = BufferUtils.createIntBuffer(6 * strips * chunking.columns());
              for (int strip = 0; strip < strips; strip++) {
                int far = across * (strip * chunking.rows() / strips);
                int near = across * ((strip + 1) * chunking.rows() / strips);
                for (int i = 0; i < chunking.columns(); i++) {
                  corners
                      .put(far + i)
                      .put(near + i)
                      .put(far + i + 1)
                      .put(far + i + 1)
                      .put(near + i)
                      .put(near + i + 1);
                }
              }
              VertexBuffer buffer = new VertexBuffer(VertexBuffer.Type.Index);
              buffer.setupData(
                  VertexBuffer.Usage.Static, 3, VertexBuffer.Format.UnsignedInt, corners.flip());
              return buffer;
            })
        .toArray(VertexBuffer[]::new);
  }

  /** {@code away} is how many metres along the land its nearest edge is from the eye. */
  @SuppressWarnings("ReferenceEquality") // A chunk never changes.
  void show(LandChunk next, double away) {
    if (chunk != next) {
      chunk = next;
      fill();
    }
    double cell = chunk.chunking().depth() / chunk.chunking().rows();
    setLodLevel(
        (int) IntStream.of(STRIDES).skip(1).filter(stride -> away > FAR * stride * cell).count());
  }

  /** What fades is drawn after the sky. */
  void setFading(boolean fading) {
    fades.setValue(fading);
    setQueueBucket(fading ? RenderQueue.Bucket.Transparent : RenderQueue.Bucket.Opaque);
  }

  private void fill() {
    refill(VertexBuffer.Type.Position, chunk::point);
    refill(VertexBuffer.Type.Normal, chunk::normal);
    updateModelBound();
  }

  private void refill(VertexBuffer.Type type, IntFunction<Vec3> values) {
    VertexBuffer buffer = mesh.getBuffer(type);
    FloatBuffer numbers = (FloatBuffer) buffer.getData();
    for (int i = 0; i < chunk.countPoints(); i++) {
      Vec3 value = values.apply(i);
      numbers
          .put(3 * i, (float) value.x())
          .put(3 * i + 1, (float) value.y())
          .put(3 * i + 2, (float) value.z());
    }
    buffer.setUpdateNeeded();
  }
}
