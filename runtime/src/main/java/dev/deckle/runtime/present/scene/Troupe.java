package dev.deckle.runtime.present.scene;

import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Act;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.figurine.Figurine;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws the companions. All copies of a part are one batch, so a crowd takes no more draws than its
 * kit has surfaces.
 */
final class Troupe {
  /** One frame of a part, in what it wears. */
  private record Costume(dev.deckle.shared.geometry.mesh.Mesh mesh, Look look) {}

  private final DrawnSpace root;
  private final Materials materials;
  private final Map<Costume, Batch> batches = new HashMap<>();
  private Wardrobe wardrobe;

  Troupe(DrawnSpace root, Materials materials, Wardrobe wardrobe) {
    this.root = root;
    this.materials = materials;
    this.wardrobe = wardrobe;
  }

  void dress(Wardrobe newer) {
    wardrobe = newer;
    batches.values().forEach(batch -> batch.node.removeFromParent());
    batches.clear();
  }

  void show(List<Act> acts, double share) {
    batches.values().forEach(Batch::clear);
    for (Act act : acts) {
      Entity entity = act.entity();
      Affine toWorld =
          Affine.of(
              root.drawn(entity.poseAt(share)),
              entity.source().placement().scale().times(entity.swell()));
      for (Figurine.Posed part :
          act.figurine()
              .pose(act.mood().at(act.mood().seconds() + (share - 1) * Simulation.TICK))) {
        batches
            .computeIfAbsent(
                new Costume(part.mesh(), part.limb().look()),
                costume ->
                    new Batch(
                        costume.mesh,
                        wardrobe.finishes(costume.look, costume.mesh),
                        materials,
                        (section, laying) ->
                            Buffers.ofModel(section, laying.on(section, Vec3.ONE))))
            .add(toWorld.times(part.toCompanion()));
      }
    }
    batches.values().forEach(batch -> batch.showIn(root));
  }
}
