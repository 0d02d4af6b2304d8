package dev.deckle.shared.playthrough;

import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("A test that plays a level. It can only press what a player can.")
public record Playthrough(
    Id id,
    @Doc("Shown in test results, and given to --playthrough.") String name,
    @Doc("The level to start in.") @Nullable Ref<Level> level,
    @Doc("What to do and to expect, in order.") List<Step> steps)
    implements Asset {
  public Playthrough {
    steps = List.copyOf(steps);
  }

  public Playthrough() {
    this(Id.random(), "Playthrough", null, List.of());
  }

  public Playthrough withSteps(List<Step> changed) {
    return new Playthrough(id, name, level, changed);
  }

  /** The level of the step in which a value is. */
  public @Nullable Ref<Level> levelAt(Address value) {
    return value.steps().size() > 1 && value.steps().get(1) instanceof Address.Item step
        ? levelAt(Math.min(step.index(), steps.size()))
        : level;
  }

  /** The level whose objects a step can name: the last one that was expected before it. */
  public @Nullable Ref<Level> levelAt(int step) {
    List<ExpectLevel> expected = Lists.ofType(steps.subList(0, step), ExpectLevel.class);
    return expected.isEmpty() ? level : expected.get(expected.size() - 1).level();
  }
}
