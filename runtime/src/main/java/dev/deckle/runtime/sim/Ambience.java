package dev.deckle.runtime.sim;

import dev.deckle.shared.material.Material;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Id;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What timelines have made of the materials, the sky and the filters. Only presentation reads it.
 */
public final class Ambience {
  record Kept(List<Material> materials, @Nullable Sky sky, @Nullable Filters filters) {}

  private final Map<Id, Material> materials = new HashMap<>();
  private @Nullable Sky sky;
  private @Nullable Filters filters;

  public Material of(Material stored) {
    return materials.getOrDefault(stored.id(), stored);
  }

  public Sky of(Sky stored) {
    return sky == null ? stored : sky;
  }

  public Filters of(Filters stored) {
    return filters == null ? stored : filters;
  }

  public void change(Filters changed) {
    filters = changed;
  }

  public void change(Material material) {
    materials.put(material.id(), material);
  }

  public void change(Sky changed) {
    sky = changed;
  }

  Kept keep() {
    return new Kept(
        materials.values().stream().sorted(Comparator.comparing(Material::id)).toList(),
        sky,
        filters);
  }

  void restore(Kept kept) {
    kept.materials.forEach(this::change);
    sky = kept.sky;
    filters = kept.filters;
  }

  void clear() {
    materials.clear();
    sky = null;
    filters = null;
  }
}
