package dev.deckle.runtime.present.scene;

import com.jme3.material.MatParamOverride;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Texture2D;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.sim.Expanse;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Sky;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One shadow map from the sun, which all views share. */
final class SunShadow {
  /** The ball that has shadows. They fade in its outermost sixth. */
  record Cover(Vec3 middle, double radius) {
    private static final double USUAL_RADIUS = 24;
    private static final double OPEN_RADIUS = 80;
    private static final double LARGEST_RADIUS = 120;

    /**
     * In metres: how far behind the play plane there are shadows from edge to edge of the picture.
     */
    private static final double BEHIND = 10;

    /** In metres. Edges crawl while the radius changes, so a zoom changes it in steps. */
    private static final double STEP = 8;

    static Cover round(Vec3 viewer) {
      return new Cover(viewer, USUAL_RADIUS);
    }

    /** Open land is seen further off, mostly ahead, and often from the air. */
    static Cover round(Vec3 viewer, Expanse expanse) {
      if (expanse.land().isEmpty()) {
        return round(viewer);
      }
      double altitude =
          viewer.y() - expanse.groundAt(viewer).map(Plane::point).orElse(expanse.origin()).y();
      return new Cover(
          viewer.plus(new Vec3(0, -Numbers.clamp(altitude, 0, OPEN_RADIUS / 2), -OPEN_RADIUS / 3)),
          OPEN_RADIUS);
    }

    /**
     * All that a camera sees of a side-on level's play plane. Empty where it does not face that.
     */
    static Optional<Cover> seenBy(Camera camera, Vec3 eye, double playPlane) {
      Vec3 ahead = Jme.vec3(camera.getDirection());
      if (ahead.z() > -0.5 || eye.z() < playPlane) {
        return Optional.empty();
      }
      double away = (playPlane - BEHIND - eye.z()) / ahead.z();
      double corner =
          away
              * Math.hypot(camera.getFrustumRight(), camera.getFrustumTop())
              / camera.getFrustumNear();
      return Optional.of(
          new Cover(
              eye.plus(ahead.times(away - BEHIND / 2)),
              Math.min(
                  LARGEST_RADIUS, STEP * Math.ceil(Math.hypot(corner, BEHIND / 2) / 0.85 / STEP))));
    }
  }

  /** In metres: how far outside the cover something may be, and still shade it. */
  private static final double OVERHEAD = 56;

  private final Camera camera = new Camera(1, 1);
  private final MatParamOverride map =
      new MatParamOverride(com.jme3.shader.VarType.Texture2D, "ShadowMap", null);
  private final MatParamOverride taps =
      new MatParamOverride(com.jme3.shader.VarType.Int, "ShadowTaps", 1);
  private final DrawnSpace root;
  private @Nullable FrameBuffer target;

  SunShadow(DrawnSpace root) {
    this.root = root;
    camera.setParallelProjection(true);
    root.addMatParamOverride(map);
    root.addMatParamOverride(taps);
    root.addMatParamOverride(
        new MatParamOverride(
            com.jme3.shader.VarType.Matrix4, "ShadowMatrix", camera.getViewProjectionMatrix()));
  }

  void draw(RenderManager renderManager, Sky sky, Cover cover, Lighting lighting) {
    boolean shines = sky.sunlight() > 0;
    renderManager.getRenderer().setFrameBuffer(targetOf(shines ? lighting.shadowPixels() : 1));
    taps.setValue(lighting.shadowTaps());
    aim(sky.towardsSun(), cover);
    renderManager.setCamera(camera, false);
    renderManager.getRenderer().clearBuffers(false, true, false);
    if (shines) {
      renderManager.setForcedTechnique("Shadow");
      root.forEachSeen(
          camera,
          geometry -> {
            if (geometry.getShadowMode() == RenderQueue.ShadowMode.CastAndReceive) {
              renderManager.renderGeometry(geometry);
            }
          });
      renderManager.setForcedTechnique(null);
    }
  }

  private void aim(Vec3 towardsSun, Cover cover) {
    float half = (float) cover.radius;
    double halfDepth = cover.radius + OVERHEAD;
    camera.setFrustum(0, (float) (2 * halfDepth), -half, half, half, -half);
    Pose sun = new Pose(Vec3.ZERO, Quat.facing(towardsSun.negated()));
    // Moving by whole pixels stops the shadows' edges from crawling.
    double pixel = 2 * cover.radius / camera.getWidth();
    Vec3 local = sun.toLocal(cover.middle);
    Vec3 snapped =
        new Vec3(
            Math.rint(local.x() / pixel) * pixel,
            Math.rint(local.y() / pixel) * pixel,
            local.z() + halfDepth);
    View.aim(camera, root.drawn(new Pose(sun.toWorld(snapped), sun.rotation())));
  }

  private FrameBuffer targetOf(int pixels) {
    if (target != null && target.getWidth() == pixels) {
      return target;
    }
    if (target != null) {
      target.getDepthTarget().getTexture().getImage().dispose();
      target.dispose();
    }
    Texture2D depth = new Texture2D(pixels, pixels, com.jme3.texture.Image.Format.Depth);
    depth.setShadowCompareMode(com.jme3.texture.Texture.ShadowCompareMode.LessOrEqual);
    depth.setMagFilter(com.jme3.texture.Texture.MagFilter.Bilinear);
    depth.setMinFilter(com.jme3.texture.Texture.MinFilter.BilinearNoMipMaps);
    map.setValue(depth);
    camera.resize(pixels, pixels, false);
    target = new FrameBuffer(pixels, pixels, 1);
    target.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(depth));
    return target;
  }
}
