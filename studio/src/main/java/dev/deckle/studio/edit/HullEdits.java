package dev.deckle.studio.edit;

import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Changes a model's hull sets. */
public final class HullEdits {
  private HullEdits() {}

  /** Refills the chosen set, so that bodies which name it keep it; or makes the model's first. */
  public static Model fill(Model model, @Nullable Ref<HullSet> chosen, List<Hull> hulls) {
    Optional<HullSet> old = model.hullSet(chosen);
    HullSet set = old.orElseGet(HullSet::new);
    HullSet filled = new HullSet(set.id(), set.name(), hulls);
    return model.withHullSets(
        old.isPresent()
            ? Lists.with(model.hullSets(), model.hullSets().indexOf(set), filled)
            : Lists.plus(model.hullSets(), filled));
  }
}
