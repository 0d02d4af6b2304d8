package dev.deckle.runtime.present.material;

import com.jme3.asset.AssetManager;
import com.jme3.material.RenderState;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;

/**
 * What models are drawn with. It draws both sides of a triangle, except where the back cannot be
 * seen, which halves the pixels of most levels.
 */
class SurfaceMaterial extends com.jme3.material.Material {
  private final boolean holed;
  private boolean culls;

  SurfaceMaterial(AssetManager assets, String definition, boolean holed) {
    super(assets, definition);
    this.holed = holed;
  }

  @Override
  public void render(
      Geometry geometry, com.jme3.light.LightList lights, RenderManager renderManager) {
    boolean seeThrough = holed || getParam("Opacity") != null;
    if (culls
        != (!seeThrough
            && SealedMesh.hidesItsBacks(
                geometry, renderManager.getCurrentCamera().getLocation()))) {
      culls = !culls;
      getAdditionalRenderState()
          .setFaceCullMode(culls ? RenderState.FaceCullMode.Back : RenderState.FaceCullMode.Off);
    }
    super.render(geometry, lights, renderManager);
  }
}
