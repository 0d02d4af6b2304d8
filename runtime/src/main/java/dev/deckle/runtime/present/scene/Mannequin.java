package dev.deckle.runtime.present.scene;

import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Bearing;
import dev.deckle.runtime.sim.Poise;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * The figure of a player who has no model. It is made 1.75 m tall and facing -Z, and stretched to
 * their size.
 */
final class Mannequin {
  private static final double HEIGHT = 1.75;
  private static final double RADIUS = 0.3;
  private static final double HIP = 0.72;
  private static final double DEGREES_A_METRE = 150;
  private static final Colour COAT = new Colour(0xf2703f);
  private static final Colour CLOTH = new Colour(0x33507a);
  private static final Colour SKIN = new Colour(0xf6e3c5);
  private static final Colour DARK = new Colour(0x232a36);

  private final DrawnSpace root;
  private final Materials materials;
  private final Node node = new Node("player");
  private final List<Node> legs = new ArrayList<>();
  private final List<Node> arms = new ArrayList<>();
  private double time;
  private double stride;
  private double effort;
  private double flight;

  Mannequin(DrawnSpace root, Materials materials) {
    this.root = root;
    this.materials = materials;
    lump(node, COAT, new Vec3(0, 1, 0), new Vec3(0.24, 0.36, 0.18));
    lump(node, CLOTH, new Vec3(0, 1.05, 0.2), new Vec3(0.17, 0.2, 0.09));
    lump(node, SKIN, new Vec3(0, 1.53, 0), new Vec3(0.2, 0.2, 0.2));
    lump(node, COAT, new Vec3(0, 1.67, 0.01), new Vec3(0.21, 0.08, 0.21));
    lump(node, COAT, new Vec3(0, 1.63, -0.22), new Vec3(0.16, 0.02, 0.12));
    for (int side : new int[] {-1, 1}) {
      lump(node, DARK, new Vec3(side * 0.12, 1.53, -0.17), new Vec3(0.03, 0.04, 0.03));
      Node leg = limb(new Vec3(side * 0.11, HIP, 0));
      lump(leg, CLOTH, new Vec3(0, -0.3, 0), new Vec3(0.09, 0.38, 0.1));
      lump(leg, DARK, new Vec3(0, 0.06 - HIP, -0.05), new Vec3(0.09, 0.06, 0.16));
      legs.add(leg);
      Node arm = limb(new Vec3(side * 0.28, 1.26, 0));
      lump(arm, COAT, new Vec3(0, -0.2, 0), new Vec3(0.06, 0.26, 0.07));
      lump(arm, SKIN, new Vec3(0, -0.49, 0), new Vec3(0.06, 0.07, 0.06));
      arms.add(arm);
    }
    node.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
  }

  void show(World world, double share, boolean seen) {
    if (!seen) {
      node.removeFromParent();
      return;
    }
    root.attachChild(node);
    Player player = world.player().settings(Player.class);
    Poise poise = world.presence().poiseAt(share);
    Pose pose = poise.frame(world.player().poseAt(share).position());
    float width = (float) (player.radius() / RADIUS);
    root.put(node, pose);
    node.setLocalScale(width, (float) (poise.height() / HEIGHT), width);
    swing(world.presence().bearing(), player, (world.tick() + share) * Simulation.TICK);
  }

  private void swing(Bearing bearing, Player player, double now) {
    double seconds = Math.max(0, now - time);
    double blend = 1 - Math.exp(-14 * seconds);
    double pace = bearing.velocity().horizontal().length();
    time = now;
    stride += pace * seconds * DEGREES_A_METRE * HEIGHT / player.height();
    effort += (Math.min(1, pace / player.speed()) - effort) * blend;
    flight += ((bearing.grounded() ? 0 : 1) - flight) * blend;
    double step = 40 * effort * (1 - flight) * Math.sin(Math.toRadians(stride)) + 28 * flight;
    for (int i = 0; i < 2; i++) {
      int side = 2 * i - 1;
      legs.get(i).setLocalRotation(Jme.rotation(Quat.around(Vec3.RIGHT, side * step)));
      arms.get(i)
          .setLocalRotation(
              Jme.rotation(Quat.ofDegrees(new Vec3(-side * step, 0, side * (6 + 45 * flight)))));
    }
  }

  private Node limb(Vec3 joint) {
    Node limb = new Node("limb");
    limb.setLocalTranslation(Jme.vector(joint));
    node.attachChild(limb);
    return limb;
  }

  /** A box with its edges taken off, given its middle and half its size. */
  private void lump(Node parent, Colour colour, Vec3 middle, Vec3 half) {
    Geometry geometry = Lumps.of(middle, half);
    geometry.setMaterial(materials.surface(Finish.of(Surface.plain("", colour))));
    parent.attachChild(geometry);
  }
}
