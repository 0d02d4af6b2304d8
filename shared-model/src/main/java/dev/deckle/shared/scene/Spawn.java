package dev.deckle.shared.scene;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("Makes an instance of a prefab, facing as the place does.")
@Says("spawn {prefab} at {place} plus {offset}")
public record Spawn(
    @Doc("What to make.") @Nullable Ref<Prefab> prefab,
    @Doc("Where; with a tag, one at each of its objects.") Target place,
    @Doc("Added to the place, along its own axes. The player's follow the view, with -Z ahead.")
        @Unit("m")
        @Range(min = -100_000, max = 100_000)
        Vec3 offset)
    implements Action {
  public Spawn() {
    this(null, new Target(), Vec3.ZERO);
  }
}
