package dev.deckle.runtime.present.scene;

import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/** Covers what an eye cannot see through its lens, so that nothing is shaded there. */
final class HiddenArea extends Pass {
  private final Geometry cover;

  HiddenArea(Materials materials, List<Vec3> corners) {
    com.jme3.scene.Mesh mesh = new com.jme3.scene.Mesh();
    mesh.setBuffer(
        VertexBuffer.Type.Position,
        3,
        BufferUtils.createFloatBuffer(corners.stream().map(Jme::vector).toArray(Vector3f[]::new)));
    cover = new Geometry("hidden area", mesh);
    cover.setMaterial(materials.create("Hidden"));
    cover.updateGeometricState();
  }

  @Override
  public void postQueue(RenderQueue queue) {
    renderManager().renderGeometry(cover);
  }
}
