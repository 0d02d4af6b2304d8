package dev.deckle.runtime.present.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;

/**
 * Shows where a held tool points in a side-on level, which has no reticle: a row of specks, as far
 * as it reaches.
 */
final class AimLine {
  private static final int SPECKS = 10;

  private final DrawnSpace root;
  private final Node node = new Node("aim");

  AimLine(DrawnSpace root, Materials materials) {
    this.root = root;
    Surface yellow = Surface.plain("", new Colour(0xffe066));
    com.jme3.scene.Mesh speck =
        Buffers.of(
            Convex.wrapping(Bounds.centred(Vec3.ONE.times(0.08)).corners()).toSection(yellow));
    for (int i = 0; i < SPECKS; i++) {
      node.attachChild(new Geometry("speck", speck));
    }
    node.setMaterial(materials.surface(Finish.of(yellow)));
  }

  /** A headset has no reticle from behind the player either. */
  void show(World world, Ray aim, boolean inHeadset) {
    Player.View view = world.presence().view();
    Entity tool =
        view == Player.View.SIDE_ON || (inHeadset && view == Player.View.FOLLOW)
            ? world.inHand().orElse(null)
            : null;
    if (tool == null) {
      node.removeFromParent();
      return;
    }
    root.attachChild(node);
    for (int i = 0; i < SPECKS; i++) {
      node.getChild(i)
          .setLocalTranslation(
              root.drawn(aim.at(tool.settings(Tool.class).reach() * (i + 1) / SPECKS)));
    }
  }
}
