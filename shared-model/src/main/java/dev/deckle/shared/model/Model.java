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
    @Doc("The first is used by bodies that choose none.") @Hidden List<HullSet> hullSets,
    @Doc("Its shape has changed since its anchors and hulls were last looked at.") @Hidden
        boolean reviewDue)
    implements Asset {
  public Model(Id id, String name, FileRef file, List<HullSet> hullSets) {
    this(id, name, file, hullSets, false);
  }

  public Model {
    hullSets = List.copyOf(hullSets);
  }

  public Model() {
    this(Id.random(), "Model", new FileRef(), List.of());
  }

  public Model withHullSets(List<HullSet> changed) {
    return new Model(id, name, file, changed, reviewDue);
  }

  public Model withReviewDue(boolean due) {
    return new Model(id, name, file, hullSets, due);
  }

  /** The chosen set, or the first where none is chosen. */
  public Optional<HullSet> hullSet(@Nullable Ref<HullSet> chosen) {
    return hullSets.stream()
        .filter(set -> chosen == null || set.id().equals(chosen.id()))
        .findFirst();
  }
}
