package dev.deckle.shared.playthrough;

import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("A test that plays a level. It can only press what a player can.")
public record Playthrough(
    Id id,
    @Doc("Shown in test results, and given to --playthrough.") String name,
    @Doc("The level to play.") @Nullable Ref<Level> level,
    @Doc("What to do and to expect, in order.") List<Step> steps)
    implements Asset {
  public Playthrough {
    steps = List.copyOf(steps);
  }

  public Playthrough() {
    this(Id.random(), "Playthrough", null, List.of());
  }
}
