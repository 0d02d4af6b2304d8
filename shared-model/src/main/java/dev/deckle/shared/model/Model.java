package dev.deckle.shared.model;

import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Doc("A 3D model, and the hull sets that it can collide by.")
public record Model(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("Its GLB.") @Hidden FileRef file,
    @Doc("Chosen by name, so that they outlast a new GLB.") @Hidden List<SurfaceMaterial> materials,
    @Doc("The first is used by bodies that choose none.") @Hidden List<HullSet> hullSets,
    @Doc("Its shape has changed since its anchors and hulls were last looked at.") @Hidden
        boolean reviewDue)
    implements FileAsset {
  public Model(Id id, String name, FileRef file, List<HullSet> hullSets) {
    this(id, name, file, List.of(), hullSets, false);
  }

  public Model {
    materials = List.copyOf(materials);
    hullSets = List.copyOf(hullSets);
  }

  public Model() {
    this(Id.random(), "Model", new FileRef(), List.of());
  }

  public Model withHullSets(List<HullSet> changed) {
    return new Model(id, name, file, materials, changed, reviewDue);
  }

  public Model withReviewDue(boolean due) {
    return new Model(id, name, file, materials, hullSets, due);
  }

  /** Chooses a surface's material; null gives it its own look back. */
  public Model withMaterial(String surface, @Nullable Ref<Material> material) {
    List<SurfaceMaterial> changed = new ArrayList<>(materials);
    changed.removeIf(old -> old.surface().equals(surface));
    if (material != null) {
      changed.add(new SurfaceMaterial(surface, material));
    }
    changed.sort(Comparator.comparing(SurfaceMaterial::surface));
    return new Model(id, name, file, changed, hullSets, reviewDue);
  }

  public Optional<Ref<Material>> materialOf(String surface) {
    return materials.stream()
        .filter(each -> each.surface().equals(surface))
        .findFirst()
        .map(SurfaceMaterial::material);
  }

  /** The chosen set, or the first where none is chosen. */
  public Optional<HullSet> hullSet(@Nullable Ref<HullSet> chosen) {
    return hullSets.stream()
        .filter(set -> chosen == null || set.id().equals(chosen.id()))
        .findFirst();
  }
}
