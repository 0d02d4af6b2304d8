package dev.deckle.runtime.present.scene;

import com.jme3.material.MatParamOverride;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;

/** One shadow map from the sun, covering the ground round the viewer. All views share it. */
final class SunShadow {
  private static final int PIXELS = 2048;
  private static final float HALF_WIDTH = 24;
  private static final float HALF_DEPTH = 80;

  private final Camera camera = new Camera(PIXELS, PIXELS);
  private final FrameBuffer target = new FrameBuffer(PIXELS, PIXELS, 1);
  private final Node root;

  SunShadow(Node root) {
    this.root = root;
    Texture2D depth = new Texture2D(PIXELS, PIXELS, com.jme3.texture.Image.Format.Depth);
    depth.setShadowCompareMode(Texture.ShadowCompareMode.LessOrEqual);
    depth.setMagFilter(Texture.MagFilter.Bilinear);
    depth.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
    target.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(depth));
    camera.setParallelProjection(true);
    camera.setFrustum(0, 2 * HALF_DEPTH, -HALF_WIDTH, HALF_WIDTH, HALF_WIDTH, -HALF_WIDTH);
    root.addMatParamOverride(
        new MatParamOverride(com.jme3.shader.VarType.Texture2D, "ShadowMap", depth));
    root.addMatParamOverride(
        new MatParamOverride(
            com.jme3.shader.VarType.Matrix4, "ShadowMatrix", camera.getViewProjectionMatrix()));
  }

  void draw(RenderManager renderManager, Vec3 viewer, Vec3 towardsSun) {
    Pose sun = new Pose(Vec3.ZERO, Quat.facing(towardsSun.negated()));
    // Moving by whole pixels stops the shadows' edges from crawling.
    double pixel = 2.0 * HALF_WIDTH / PIXELS;
    Vec3 local = sun.toLocal(viewer);
    Vec3 snapped =
        new Vec3(
            Math.rint(local.x() / pixel) * pixel,
            Math.rint(local.y() / pixel) * pixel,
            local.z() + HALF_DEPTH);
    View.aim(camera, new Pose(sun.toWorld(snapped), sun.rotation()));
    renderManager.getRenderer().setFrameBuffer(target);
    renderManager.setCamera(camera, false);
    renderManager.getRenderer().clearBuffers(false, true, false);
    renderManager.setForcedTechnique("Shadow");
    root.depthFirstTraversal(
        spatial -> {
          if (spatial instanceof Geometry geometry
              && geometry.getShadowMode() == RenderQueue.ShadowMode.CastAndReceive) {
            renderManager.renderGeometry(geometry);
          }
        });
    renderManager.setForcedTechnique(null);
  }
}
