package dev.deckle.runtime.present.scene;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingVolume;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Texture2D;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.screen.Screen;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws a line round as much of some figures as one view can see. It works on the picture, so a
 * drawer that is flush with its chest has one too.
 */
final class Outline extends Pass {
  /**
   * What to go round.
   *
   * @param hiding the figures that can hide a part of it
   */
  record Subject(List<Node> parts, List<Node> hiding, HandStyle style) {}

  private final Geometry quad = new Geometry("outline", new Quad(1, 1));
  private final Material material;
  private final ViewPort port;
  private final Curvature curvature;

  private @Nullable FrameBuffer mask;
  private @Nullable Subject subject;

  Outline(Materials materials, ViewPort port, Curvature curvature) {
    this.curvature = curvature;
    this.port = port;
    material = materials.create("Outline");
    quad.setMaterial(material);
    quad.updateGeometricState();
  }

  void show(@Nullable Subject next) {
    subject = next;
  }

  @Override
  public void postFrame(@Nullable FrameBuffer out) {
    if (subject == null || subject.parts.isEmpty()) {
      return;
    }
    RenderManager renderManager = renderManager();
    Camera camera = port.getCamera();
    Renderer renderer = renderManager.getRenderer();
    BoundingVolume bounds = subject.parts.get(0).getWorldBound().clone();
    subject.parts.forEach(part -> bounds.mergeLocal(part.getWorldBound()));
    float width = (float) (subject.style.outline() * camera.getHeight() / Screen.USUAL_HEIGHT);
    Vector4f box = onScreen(curvature.lowered((BoundingBox) bounds), camera, width + 2);
    if (box.x >= box.z || box.y >= box.w) {
      return;
    }

    FrameBuffer picture = renderer.getCurrentFrameBuffer();
    renderer.setFrameBuffer(maskFor(camera));
    renderer.setBackgroundColor(ColorRGBA.BlackNoAlpha);
    renderer.clearBuffers(true, true, false);
    renderer.setClipRect(
        (int) box.x, (int) box.y, (int) (box.z - box.x) + 1, (int) (box.w - box.y) + 1);
    bounds.mergeLocal(new BoundingBox(camera.getLocation(), 0, 0, 0));
    draw(
        renderManager,
        "Shadow",
        subject.hiding.stream().filter(node -> node.getWorldBound().intersects(bounds)).toList());
    draw(renderManager, "Mask", subject.parts);
    renderer.clearClipRect();

    renderer.setFrameBuffer(picture);
    Colour colour = subject.style.outlineColour();
    material.setVector3(
        "Colour", new Vector3f(colour.red(), colour.green(), colour.blue()).divideLocal(255));
    material.setFloat("Width", width);
    material.setVector4(
        "Box",
        box.divideLocal(
            new Vector4f(
                camera.getWidth(), camera.getHeight(), camera.getWidth(), camera.getHeight())));
    renderManager.renderGeometry(quad);
  }

  private static void draw(RenderManager renderManager, String technique, List<Node> figures) {
    renderManager.setForcedTechnique(technique);
    figures.forEach(
        figure ->
            figure.getChildren().forEach(part -> renderManager.renderGeometry((Geometry) part)));
    renderManager.setForcedTechnique(null);
  }

  /** Left, bottom, right and top, in pixels. What reaches behind the eyes may be anywhere. */
  private static Vector4f onScreen(BoundingBox bounds, Camera camera, float margin) {
    Vector4f box = new Vector4f(camera.getWidth(), camera.getHeight(), 0, 0);
    for (Vec3 corner :
        new Bounds(Jme.vec3(bounds.getMin(null)), Jme.vec3(bounds.getMax(null))).corners()) {
      if (camera.distanceToNearPlane(Jme.vector(corner)) <= 0) {
        return new Vector4f(0, 0, camera.getWidth(), camera.getHeight());
      }
      Vector3f at = camera.getScreenCoordinates(Jme.vector(corner));
      box.minLocal(
          new Vector4f(Math.max(0, at.x - margin), Math.max(0, at.y - margin), box.z, box.w));
      box.maxLocal(
          new Vector4f(
              box.x,
              box.y,
              Math.min(camera.getWidth(), at.x + margin),
              Math.min(camera.getHeight(), at.y + margin)));
    }
    return box;
  }

  private FrameBuffer maskFor(Camera camera) {
    if (mask == null
        || mask.getWidth() != camera.getWidth()
        || mask.getHeight() != camera.getHeight()) {
      cleanup();
      Texture2D texture =
          new Texture2D(camera.getWidth(), camera.getHeight(), com.jme3.texture.Image.Format.RGBA8);
      mask = new FrameBuffer(camera.getWidth(), camera.getHeight(), 1);
      mask.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(texture));
      mask.setDepthTarget(
          FrameBuffer.FrameBufferTarget.newTarget(com.jme3.texture.Image.Format.Depth));
      material.setTexture("Mask", texture);
    }
    return mask;
  }

  @Override
  public void cleanup() {
    if (mask != null) {
      mask.getColorTarget().getTexture().getImage().dispose();
      mask.dispose();
      mask = null;
    }
  }
}
