package dev.deckle.shared.component.companion;

import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("A small figure, put together at random from a kit. Once found, it floats after the player.")
public record Companion(
    @Doc("The parts and voices that it is made from, and how it moves.")
        @Nullable Ref<CompanionKit> kit,
    @Doc(
            "Each number gives another mix of parts, the same in every game. At 0 it is left to chance in each new game.")
        @Range(min = 0, max = Companion.MIXES)
        int mix,
    @Doc("Whether it follows from the start, with no need to be found.") boolean startsFound,
    @Doc("How near the player must come to find it. At 0 only a rule can.")
        @Label("Found within")
        @Unit("m")
        @Range(min = 0, max = 100)
        @Live
        double findDistance,
    @Doc(
            "Whether it is found even with something fixed between it and the player's eyes, such as a cage.")
        boolean throughWalls,
    @Doc("Whether it carries a tool that is not in use, and fetches one that is thrown away.") @Live
        boolean carriesTools,
    @Doc("It brings back what has this tag, when that is thrown away or falls out of the level.")
        @IfEmpty("Nothing else")
        @Nullable Ref<Tag> fetches)
    implements Component, Conditional {
  public static final int MIXES = 9999;

  public Companion() {
    this(null, 0, false, 1.5, false, true, null);
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "findDistance" -> !startsFound;
      case "throughWalls" -> !startsFound && findDistance > 0;
      default -> true;
    };
  }
}
