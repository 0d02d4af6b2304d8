package dev.deckle.runtime.present.scene;

import com.jme3.material.RenderState;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Expanse;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.terrain.Chunking;
import org.jspecify.annotations.Nullable;

/**
 * Draws an endless water: a disc under the viewer that reaches to the horizon, over its own depths.
 */
final class Sea {
  /** In metres. */
  private static final double INNERMOST = 1;

  private static final double RADIUS = 12_000;

  /**
   * Each ring is this many times as wide as the last, so the bend and the waves are as smooth to
   * the eye at any distance.
   */
  private static final double GROWTH = 1.11;

  private static final int SPOKES = 64;

  private final DrawnSpace root;
  private final Geometry surface;
  private final Geometry depths;
  private @Nullable Seabed seabed;

  /** The surface has the mesh of {@link #disc}, and is already in the space. */
  Sea(DrawnSpace root, Materials materials, Geometry surface) {
    this.root = root;
    this.surface = surface;
    surface.getMaterial().setBoolean("Endless", true);
    depths = new Geometry("depths", Buffers.of(disc(GROWTH * GROWTH, SPOKES / 2)));
    depths.setMaterial(materials.create("Water"));
    depths.getMaterial().setBoolean("Depths", true);
    RenderState state = depths.getMaterial().getAdditionalRenderState();
    state.setFaceCullMode(RenderState.FaceCullMode.Back);
    state.setBlendMode(RenderState.BlendMode.Off);
    // Like the sky, it lies behind everything.
    depths.setQueueBucket(RenderQueue.Bucket.Sky);
    root.attachChild(depths);
  }

  static Section disc() {
    return disc(GROWTH, SPOKES);
  }

  /** The inner triangles come first, so that a near wave hides a far one. */
  private static Section disc(double growth, int spokes) {
    SectionBuilder sheet = new SectionBuilder(Surface.plain("", Colour.WHITE));
    int rings = (int) Math.ceil(Math.log(RADIUS / INNERMOST) / Math.log(growth));
    for (int ring = 0; ring <= rings; ring++) {
      double radius = ring == 0 ? 0 : RADIUS / Math.pow(growth, rings - ring);
      for (int spoke = 0; spoke < spokes; spoke++) {
        int here =
            sheet.vertex(
                Quat.around(Vec3.UP, 360.0 * spoke / spokes).turn(Vec3.RIGHT).times(radius),
                Vec3.UP,
                0,
                0);
        int beside = ring * spokes + (spoke + 1) % spokes;
        if (ring > 0) {
          sheet.triangle(here - spokes, here, beside);
          sheet.triangle(here - spokes, beside, beside - spokes);
        }
      }
    }
    return sheet.build();
  }

  /** {@code level} is the height of the surface. */
  void show(Water water, double level, Vec3 viewer, Expanse expanse) {
    root.put(surface, Pose.ORIGIN.movedBy(viewer.withAxis(1, level)));
    // There are depths below an eye that has gone under, too.
    root.put(depths, Pose.ORIGIN.movedBy(viewer.withAxis(1, Math.min(level, viewer.y() - 1))));
    depths.getMaterial().setVector3("Colour", Jme.vector(water.colour().linear()));
    if (expanse.chunks().isEmpty()) {
      seabed = null;
      surface.getMaterial().clearParam("Seabed");
      return;
    }
    Chunking chunking = expanse.chunks().get(0).chunking();
    if (seabed == null || !seabed.suits(chunking)) {
      seabed = new Seabed(chunking);
    }
    seabed.show(expanse, root, surface.getMaterial());
  }

  void remove() {
    depths.removeFromParent();
  }
}
