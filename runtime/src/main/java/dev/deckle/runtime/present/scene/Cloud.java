package dev.deckle.runtime.present.scene;

import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Specks;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.effect.Swarm;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.schema.Id;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** One playing of a particle effect: the particles of each layer, and what draws them. */
final class Cloud {
  private record Drawn(Swarm swarm, SpeckMesh mesh) {}

  private final DrawnSpace root;
  private final Materials materials;
  private final long seed;
  private final Specks specks = new Specks();
  private final Map<Id, Drawn> layers = new LinkedHashMap<>();

  Cloud(DrawnSpace root, Materials materials, long seed) {
    this.root = root;
    this.materials = materials;
    this.seed = seed;
  }

  /**
   * Takes the effect, at first and after each edit. Layers that are as they were go on undisturbed.
   */
  void dress(ParticleEffect effect, Wardrobe wardrobe) {
    Map<Id, Drawn> old = new HashMap<>(layers);
    remove();
    layers.clear();
    for (Spray layer : effect.layers()) {
      Drawn drawn =
          old.computeIfAbsent(
              layer.id(), none -> new Drawn(new Swarm(layer, seed), new SpeckMesh(materials)));
      drawn.swarm.change(layer);
      drawn.mesh.dress(
          layer.look(),
          wardrobe
              .project()
              .find(layer.look().texture(), dev.deckle.shared.material.Texture.class)
              .flatMap(wardrobe::picture)
              .orElse(null));
      layers.put(layer.id(), drawn);
    }
  }

  /** Times are in seconds since it started. */
  void advance(double age, double stop, Pose pose, double amount) {
    layers.values().forEach(layer -> layer.swarm.advance(age, pose, stop, amount));
  }

  /** Returns how many particles there are. */
  int draw(Colour tint) {
    int count = 0;
    specks.measureFrom(root.origin());
    for (Drawn layer : layers.values()) {
      layer.swarm.describe(specks);
      layer.mesh.show(root, specks, tint);
      count += specks.count();
    }
    return count;
  }

  void remove() {
    layers.values().forEach(layer -> layer.mesh.remove());
  }
}
