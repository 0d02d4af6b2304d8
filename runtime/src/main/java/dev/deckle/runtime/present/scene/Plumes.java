package dev.deckle.runtime.present.scene;

import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Plume;
import dev.deckle.runtime.sim.Spectacle;
import dev.deckle.shared.project.Wardrobe;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Draws the particle effects that are playing. */
final class Plumes {
  private final DrawnSpace root;
  private final Materials materials;
  private final Map<Plume, Cloud> clouds = new HashMap<>();
  private Wardrobe wardrobe;
  private boolean stale;

  Plumes(DrawnSpace root, Materials materials, Wardrobe wardrobe) {
    this.root = root;
    this.materials = materials;
    this.wardrobe = wardrobe;
  }

  void dress(Wardrobe newer) {
    wardrobe = newer;
    stale = true;
  }

  void show(Spectacle spectacle, double share) {
    Set<Plume> playing = new HashSet<>(spectacle.plumes());
    clouds.forEach(
        (plume, cloud) -> {
          if (!playing.contains(plume)) {
            cloud.remove();
          }
        });
    clouds.keySet().retainAll(playing);
    for (Plume plume : spectacle.plumes()) {
      boolean undressed = stale || !clouds.containsKey(plume);
      Cloud cloud = clouds.computeIfAbsent(plume, none -> new Cloud(root, materials, plume.seed()));
      if (undressed) {
        spectacle.effectOf(plume).ifPresent(effect -> cloud.dress(effect, wardrobe));
      }
      cloud.advance(
          spectacle.timeAt(share) - plume.start(),
          plume.stop() - plume.start(),
          plume.poseAt(share),
          plume.settings().amount());
      cloud.draw(plume.settings().tint());
    }
    stale = false;
  }
}
