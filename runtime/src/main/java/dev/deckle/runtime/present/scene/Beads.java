package dev.deckle.runtime.present.scene;

import com.jme3.math.Vector2f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Dab;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws blobs of glue: glossy while they are wet, dull once they hold, and a speck where a tool is
 * aimed.
 */
final class Beads {
  private static final double SWELLING_TICKS = 12;
  private static final int RINGS = 6;
  private static final int SIDES = 12;

  private record Coat(Colour colour, Dab.State state) {}

  private final Node node = new Node("glue");
  private final DrawnSpace root;
  private final Materials materials;
  private final Map<Coat, com.jme3.material.Material> coats = new HashMap<>();
  private final com.jme3.scene.Mesh drop = Buffers.of(drop());

  Beads(DrawnSpace root, Materials materials) {
    this.root = root;
    this.materials = materials;
    node.setShadowMode(RenderQueue.ShadowMode.Receive);
    root.attachChild(node);
  }

  void show(World world, double share) {
    List<Dab> dabs = world.dabs().all();
    while (node.getQuantity() > dabs.size()) {
      node.detachChildAt(node.getQuantity() - 1);
    }
    while (node.getQuantity() < dabs.size()) {
      node.attachChild(new Geometry("blob", drop));
    }
    for (int i = 0; i < dabs.size(); i++) {
      Dab dab = dabs.get(i);
      Geometry bead = (Geometry) node.getChild(i);
      Pose pose = dab.on().poseAt(share).toWorld(new Pose(dab.point(), Quat.facing(dab.normal())));
      root.put(bead, pose);
      bead.setLocalScale(
          Jme.vector(sizeOf(dab, world.tick() + share - dab.tick()).times(dab.paste().radius())));
      bead.setMaterial(
          coats.computeIfAbsent(new Coat(dab.paste().colour(), dab.state()), this::coat));
    }
  }

  /** One that holds is drawn out, to bridge the gap between the two. */
  private static Vec3 sizeOf(Dab dab, double age) {
    return switch (dab.state()) {
      case AIMED -> new Vec3(0.4, 0.4, 0.2);
      case WET ->
          new Vec3(1, 1, 0.75).times(Math.sqrt(Numbers.clamp(age / SWELLING_TICKS, 0.1, 1)));
      case HOLDING -> new Vec3(1.15, 1.15, 1.4);
    };
  }

  private com.jme3.material.Material coat(Coat coat) {
    boolean set = coat.state == Dab.State.HOLDING;
    com.jme3.material.Material material =
        materials.surface(Finish.of(Surface.plain("", coat.colour)));
    material.setVector3(
        "Colour",
        Jme.vector(coat.colour.linear().times(set ? new Vec3(0.85, 0.72, 0.45) : Vec3.ONE)));
    material.setVector2("Shine", new Vector2f(set ? 0.1f : 0.9f, 40));
    material.setFloat("Glow", coat.state == Dab.State.AIMED ? 0.6f : 0.08f);
    return material;
  }

  /**
   * A dome of radius 1 that stands out along -Z, on a shallow foot, so that it does not hover on a
   * curve or show through a sheet.
   */
  private static Section drop() {
    SectionBuilder dome = new SectionBuilder(Surface.plain("", Colour.WHITE));
    for (int ring = 0; ring <= RINGS + 1; ring++) {
      for (int side = 0; side < SIDES; side++) {
        Vec3 out =
            ring > RINGS
                ? Vec3.BACK
                : Quat.around(Vec3.BACK, 360.0 * side / SIDES)
                    .times(Quat.around(Vec3.UP, 90.0 * ring / RINGS))
                    .turn(Vec3.FORWARD);
        int here = dome.vertex(ring > RINGS ? out.times(0.02) : out, out, 0, 0);
        int beside = ring * SIDES + (side + 1) % SIDES;
        if (ring > 0) {
          dome.triangle(here - SIDES, beside, here);
          dome.triangle(here - SIDES, beside - SIDES, beside);
        }
      }
    }
    return dome.build();
  }
}
