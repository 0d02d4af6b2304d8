package dev.deckle.shared.scene;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Patch;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

@Doc("Makes the object a copy of a prefab, which follows it in all but its overrides.")
@Label("Prefab")
@Hidden
public record Instance(
    @Doc("The prefab that it follows.") @Nullable Ref<Prefab> prefab,
    @Doc("What differs from the prefab, for each of the prefab's objects.") @Hidden
        SortedMap<Ref<Thing>, Patch> overrides)
    implements Component {
  public Instance {
    SortedMap<Ref<Thing>, Patch> kept = new TreeMap<>(overrides);
    overrides = Collections.unmodifiableSortedMap(kept);
  }

  public Instance(@Nullable Ref<Prefab> prefab) {
    this(prefab, new TreeMap<>());
  }

  public Instance() {
    this(null);
  }

  /** An empty patch takes the part's overrides away. */
  public Instance with(Id part, Patch patch) {
    SortedMap<Ref<Thing>, Patch> changed = new TreeMap<>(overrides);
    changed.compute(new Ref<>(part), (key, old) -> patch.isEmpty() ? null : patch);
    return new Instance(prefab, changed);
  }

  public Patch patchOf(Id part) {
    return overrides.getOrDefault(new Ref<Thing>(part), Patch.NONE);
  }
}
