package dev.deckle.runtime.present.scene;

import com.jme3.bounding.BoundingBox;
import com.jme3.material.RenderState;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.stroke.Ribbon;
import dev.deckle.shared.geometry.stroke.Stroke;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;

/**
 * Draws any number of strokes in one call. Paint writes no depth and is drawn after all else that
 * is opaque, so a newer stroke covers an older one by its place in the buffer, and never fights
 * with it.
 */
final class PaintBatch extends Geometry {
  /** The opaque things in their usual order, then dry paint, and then wet. */
  static final class Order extends com.jme3.renderer.queue.OpaqueComparator {
    @Override
    public int compare(Geometry one, Geometry other) {
      int layers = Integer.compare(layerOf(one), layerOf(other));
      return layers == 0 ? super.compare(one, other) : layers;
    }

    private static int layerOf(Geometry geometry) {
      return geometry instanceof PaintBatch paint ? paint.layer : 0;
    }
  }

  private final int layer;
  private List<Stroke> shown = List.of();
  private FloatBuffer positions = BufferUtils.createFloatBuffer(0);
  private FloatBuffer normals = BufferUtils.createFloatBuffer(0);
  private FloatBuffer colours = BufferUtils.createFloatBuffer(0);
  private IntBuffer indices = BufferUtils.createIntBuffer(0);

  PaintBatch(Materials materials, boolean wet) {
    super("paint", new com.jme3.scene.Mesh());
    layer = wet ? 2 : 1;
    setMaterial(materials.surface(Finish.of(Surface.plain("", Colour.WHITE))));
    RenderState state = getMaterial().getAdditionalRenderState();
    state.setDepthWrite(false);
    state.setPolyOffset(-1, -4);
    // So that it does not show through a sheet.
    state.setFaceCullMode(RenderState.FaceCullMode.Back);
    setShadowMode(RenderQueue.ShadowMode.Receive);
  }

  /** Only what comes after the strokes that it already has is copied. There must be some. */
  @SuppressWarnings("ReferenceEquality") // Strokes never change, and are long to compare.
  void show(List<Stroke> strokes) {
    if (strokes == shown) {
      return;
    }
    int same = 0;
    while (same < Math.min(shown.size(), strokes.size()) && shown.get(same) == strokes.get(same)) {
      same++;
    }
    if (same < Math.max(shown.size(), strokes.size())) {
      fill(strokes, makeRoom(strokes) ? 0 : same);
    }
    shown = strokes;
  }

  /** Says whether that took new buffers, which are empty. */
  private boolean makeRoom(List<Stroke> strokes) {
    int numbers = 3 * strokes.stream().mapToInt(stroke -> stroke.ribbon().cornerCount()).sum();
    if (numbers <= positions.capacity()) {
      return false;
    }
    positions = BufferUtils.createFloatBuffer(2 * numbers);
    normals = BufferUtils.createFloatBuffer(2 * numbers);
    colours = BufferUtils.createFloatBuffer(2 * numbers);
    // There are fewer triangles than corners.
    indices = BufferUtils.createIntBuffer(2 * numbers);
    return true;
  }

  private void fill(List<Stroke> strokes, int kept) {
    int corners =
        strokes.stream().limit(kept).mapToInt(stroke -> stroke.ribbon().cornerCount()).sum();
    List.of(positions, normals, colours).forEach(buffer -> buffer.clear().position(3 * corners));
    indices
        .clear()
        .position(
            3
                * strokes.stream()
                    .limit(kept)
                    .mapToInt(stroke -> stroke.ribbon().triangleCount())
                    .sum());
    strokes.subList(kept, strokes.size()).forEach(this::append);
    mesh.setBuffer(VertexBuffer.Type.Position, 3, positions.flip());
    mesh.setBuffer(VertexBuffer.Type.Normal, 3, normals.flip());
    mesh.setBuffer(VertexBuffer.Type.Color, 3, colours.flip());
    mesh.setBuffer(VertexBuffer.Type.Index, 3, indices.flip());
    Bounds box = Bounds.EMPTY;
    for (Stroke stroke : strokes) {
      box = box.with(stroke.ribbon().bounds().min()).with(stroke.ribbon().bounds().max());
    }
    setModelBound(new BoundingBox(Jme.vector(box.min()), Jme.vector(box.max())));
  }

  private void append(Stroke stroke) {
    int first = positions.position() / 3;
    stroke.ribbon().triangulate(corner -> indices.put(first + corner));
    float[] colour = new float[3];
    Section.put(colour, 0, stroke.colour().linear());
    float[] corners = stroke.ribbon().corners();
    for (int at = 0; at < corners.length; at += Ribbon.STRIDE) {
      positions.put(corners, at, 3);
      normals.put(corners, at + 3, 3);
      colours.put(colour);
    }
  }
}
