package dev.deckle.runtime.present.material;

import com.jme3.asset.AssetManager;
import com.jme3.math.Vector4f;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.shared.material.Cover;
import dev.deckle.shared.math.Numbers;

/**
 * A surface with a top cover. It tells the shader the box of whichever mesh it draws, since the
 * cover hangs down from that box's top.
 */
final class CoveredMaterial extends SurfaceMaterial {
  CoveredMaterial(AssetManager assets, String definition, boolean holed, Cover cover) {
    super(assets, definition, holed);
    setVector3("CoverColour", Jme.vector(cover.colour().linear()));
    setVector4(
        "Cover",
        new Vector4f(
            (float) Numbers.clamp(cover.amount(), 0, 1),
            (float) Math.toRadians(Numbers.clamp(cover.angle(), 0, 180)),
            (float) Math.max(cover.size(), 1e-3),
            (float) Numbers.clamp(cover.ragged(), 0, 1)));
    setFloat("Overhang", (float) Math.max(cover.overhang(), 0));
  }

  @Override
  public void render(
      Geometry geometry, com.jme3.light.LightList lights, RenderManager renderManager) {
    if (geometry.getMesh().getBound() instanceof com.jme3.bounding.BoundingBox box) {
      setVector3("BoxLeast", box.getMin(null));
      setVector3("BoxMost", box.getMax(null));
    }
    super.render(geometry, lights, renderManager);
  }
}
