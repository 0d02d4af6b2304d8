package dev.deckle.shared.model;

import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Doc("A 3D model, and the hull sets that it can collide by.")
public record Model(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("Its GLB.") @Hidden FileRef file,
    @Doc("The first is used by bodies that choose none.") @Hidden List<HullSet> hullSets)
    implements Asset {
  public Model {
    hullSets = List.copyOf(hullSets);
  }

  public Model() {
    this(Id.random(), "Model", new FileRef(), List.of());
  }

  public Model withHullSets(List<HullSet> changed) {
    return new Model(id, name, file, changed);
  }

  /** The chosen set, or the first where none is chosen. */
  public Optional<HullSet> hullSet(@Nullable Ref<HullSet> chosen) {
    return hullSets.stream()
        .filter(set -> chosen == null || set.id().equals(chosen.id()))
        .findFirst();
  }
}
