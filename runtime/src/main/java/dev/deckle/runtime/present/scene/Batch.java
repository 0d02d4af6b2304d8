package dev.deckle.runtime.present.scene;

import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Vec3;
import java.nio.FloatBuffer;
import java.util.List;

/** Any number of copies of a mesh. The graphics card draws each of its sections in one go. */
final class Batch {
  /** For each copy: its three axes and its origin, as the columns of a matrix. */
  private static final int NUMBERS = 16;

  /** jME's own would want a scene node for every copy. */
  private final class Copies extends InstancedGeometry {
    Copies(String name) {
      super(name);
    }

    @Override
    public int getNumVisibleInstances() {
      return shown;
    }

    @Override
    public VertexBuffer[] getAllInstanceData() {
      return places;
    }

    @Override
    public boolean checkCulling(com.jme3.renderer.Camera camera) {
      return true;
    }
  }

  final Node node = new Node("batch");
  private final VertexBuffer[] places = {new VertexBuffer(VertexBuffer.Type.InstanceData)};
  private FloatBuffer numbers = BufferUtils.createFloatBuffer(4 * NUMBERS);
  private int shown;

  /** There is a finish for each section. */
  Batch(List<Section> sections, List<Finish> finishes, Materials materials) {
    places[0].setInstanced(true);
    places[0].setupData(VertexBuffer.Usage.Stream, NUMBERS, VertexBuffer.Format.Float, numbers);
    for (int i = 0; i < sections.size(); i++) {
      Copies copies = new Copies(sections.get(i).surface().name());
      copies.setMesh(Buffers.of(finishes.get(i).laying().on(sections.get(i), Vec3.ONE)));
      copies.setMaterial(materials.surface(finishes.get(i)));
      copies.getMaterial().setBoolean("UseInstancing", true);
      node.attachChild(copies);
    }
    node.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
    node.setCullHint(Spatial.CullHint.Never);
  }

  /** Forgets the last frame's copies. */
  void clear() {
    numbers.clear();
  }

  void add(Affine toWorld) {
    if (!numbers.hasRemaining()) {
      numbers = BufferUtils.createFloatBuffer(2 * numbers.capacity()).put(numbers.flip());
    }
    put(toWorld.x());
    put(toWorld.y());
    put(toWorld.z());
    put(toWorld.origin());
  }

  void showIn(Node root) {
    shown = numbers.position() / NUMBERS;
    if (shown == 0) {
      node.removeFromParent();
    } else {
      places[0].updateData(numbers.flip());
      root.attachChild(node);
    }
  }

  private void put(Vec3 column) {
    numbers.put((float) column.x()).put((float) column.y()).put((float) column.z()).put(0);
  }
}
