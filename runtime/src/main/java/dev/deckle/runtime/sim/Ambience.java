package dev.deckle.runtime.sim;

import dev.deckle.shared.material.Material;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Id;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What timelines have made of the materials and the sky. Only presentation reads it. */
public final class Ambience {
  record Kept(List<Material> materials, @Nullable Sky sky) {}

  private final Map<Id, Material> materials = new HashMap<>();
  private @Nullable Sky sky;

  public Material of(Material stored) {
    return materials.getOrDefault(stored.id(), stored);
  }

  public Sky of(Sky stored) {
    return sky == null ? stored : sky;
  }

  public void change(Material material) {
    materials.put(material.id(), material);
  }

  public void change(Sky changed) {
    sky = changed;
  }

  Kept keep() {
    return new Kept(
        materials.values().stream().sorted(Comparator.comparing(Material::id)).toList(), sky);
  }

  void restore(Kept kept) {
    kept.materials.forEach(this::change);
    sky = kept.sky;
  }

  void clear() {
    materials.clear();
    sky = null;
  }
}
