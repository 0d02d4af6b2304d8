package dev.deckle.runtime.present.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Paintwork;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.geometry.stroke.Stroke;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Laying;
import dev.deckle.shared.math.Colour;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The paint on one figure: its strokes, any that is still being drawn, and on a brush, a drop of
 * its colour at the tip.
 */
final class PaintCoat {
  private final Node node;
  private final Materials materials;
  private @Nullable PaintBatch dry;
  private @Nullable PaintBatch wet;
  private @Nullable Geometry drop;

  PaintCoat(Node node, Materials materials) {
    this.node = node;
    this.materials = materials;
  }

  void show(Entity entity, Paintwork paintwork) {
    dry = show(dry, paintwork.on(entity), false);
    wet = show(wet, paintwork.wetOn(entity), true);
    if (entity.source().has(Brush.class)) {
      showDrop(entity, paintwork.loadOf(entity));
    }
  }

  /** A batch that is no longer needed keeps its buffers for the next stroke. */
  private @Nullable PaintBatch show(
      @Nullable PaintBatch before, List<Stroke> strokes, boolean isWet) {
    if (strokes.isEmpty()) {
      if (before != null) {
        before.removeFromParent();
      }
      return before;
    }
    PaintBatch batch = before == null ? new PaintBatch(materials, isWet) : before;
    batch.show(strokes);
    node.attachChild(batch);
    return batch;
  }

  /** A tracked hand has no reticle, so this is what tells its colour and its width. */
  private void showDrop(Entity tool, Paintwork.Load load) {
    if (drop == null) {
      drop = new Geometry("drop", new com.jme3.scene.shape.Sphere(8, 12, 1));
      drop.setMaterial(
          materials.surface(
              new Finish(Colour.WHITE, null, Laying.AS_MODELLED, false, false, 0.5, 0.15)));
      drop.setLocalTranslation(
          Jme.vector(tool.bounds().centre().withAxis(2, tool.bounds().min().z() + 0.012)));
      node.attachChild(drop);
    }
    Brush brush = tool.settings(Brush.class);
    float radius = (float) (0.075 * Math.sqrt(Math.max(0, load.widthOf(brush))));
    drop.getMaterial().setVector3("Colour", Jme.vector(load.colourOf(brush).linear()));
    drop.setLocalScale(radius, radius, Math.max(radius, 0.022f));
  }
}
