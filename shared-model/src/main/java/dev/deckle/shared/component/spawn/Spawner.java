package dev.deckle.shared.component.spawn;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("Makes instances of a prefab at its origin, facing as it does.")
public record Spawner(
    @Doc("What to make.") @Nullable Ref<Prefab> prefab,
    @Doc("The time from one to the next. The first comes at once.")
        @Label("Every")
        @Unit("s")
        @Range(min = 0.02, max = 3600)
        @Live
        double interval,
    @Doc("How many of its objects there may be at once.") @Range(min = 1, max = 2000) int mostAlive,
    @Doc("What it does when there are that many.") WhenFull whenFull,
    @Doc("How many it makes before it stops. At 0 it never does.")
        @Label("In all")
        @Range(min = 0, max = 1_000_000)
        int total,
    @Doc("How long each lasts. At 0 they stay.") @Unit("s") @Range(min = 0, max = 3600) @Live
        double lifetime,
    @Doc("The size of a box round it, in which each appears at random.")
        @Unit("m")
        @Range(min = 0, max = 10_000)
        Vec3 spread,
    @Doc("How fast a dynamic body leaves, along the spawner's -Z.")
        @Unit("m/s")
        @Range(min = 0, max = 200)
        @Live
        double launchSpeed,
    @Doc("Otherwise it waits for a rule to start it.") boolean startsOn)
    implements Component {
  /** What a full spawner does. */
  public enum WhenFull {
    @Doc("It makes no more until one has gone.")
    WAIT,
    @Doc("Each new one removes the oldest.")
    REPLACE_OLDEST
  }

  public Spawner() {
    this(null, 1, 10, WhenFull.WAIT, 0, 0, Vec3.ZERO, 0, true);
  }
}
