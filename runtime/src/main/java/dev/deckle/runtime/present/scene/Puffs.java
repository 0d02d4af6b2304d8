package dev.deckle.runtime.present.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Puff;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws a burst of specks where a piece has vanished. */
final class Puffs {
  private static final int SPECKS = 14;

  /** In metres, so that even the smallest crumb's can be seen. */
  private static final double SMALLEST = 0.12;

  private final DrawnSpace root;
  private final Materials materials;
  private final Map<Puff, Node> drawn = new HashMap<>();
  private final com.jme3.scene.Mesh speck =
      Buffers.of(
          Convex.wrapping(Bounds.centred(Vec3.ONE).corners())
              .toSection(Surface.plain("", Colour.WHITE)));

  Puffs(DrawnSpace root, Materials materials) {
    this.root = root;
    this.materials = materials;
  }

  /** {@code now} is in ticks. */
  void show(List<Puff> puffs, double now) {
    drawn
        .entrySet()
        .removeIf(entry -> !puffs.contains(entry.getKey()) && entry.getValue().removeFromParent());
    for (Puff puff : puffs) {
      Node node = drawn.computeIfAbsent(puff, this::build);
      node.setLocalTranslation(root.drawn(puff.at()));
      double left = 1 - Numbers.clamp((now - puff.tick()) / Puff.TICKS, 0, 0.99);
      double size = Math.max(puff.size(), SMALLEST);
      for (int i = 0; i < SPECKS; i++) {
        // A spiral spreads them evenly over a sphere.
        Vec3 way =
            Quat.ofDegrees(
                    new Vec3(Math.toDegrees(Math.asin((2 * i + 1.0) / SPECKS - 1)), 137.5 * i, 0))
                .turn(Vec3.FORWARD);
        node.getChild(i).setLocalTranslation(Jme.vector(way.times(size * (1.2 - left * left))));
        node.getChild(i).setLocalScale((float) (0.2 * size * left));
      }
    }
  }

  private Node build(Puff puff) {
    Node node = new Node("puff");
    for (int i = 0; i < SPECKS; i++) {
      node.attachChild(new Geometry("speck", speck));
    }
    node.setMaterial(materials.surface(Finish.of(Surface.plain("", puff.colour()))));

    root.attachChild(node);
    return node;
  }
}
