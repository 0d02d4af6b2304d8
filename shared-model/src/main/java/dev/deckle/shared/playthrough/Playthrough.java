package dev.deckle.shared.playthrough;

import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

@Doc(
    "A test that plays a level. It can only press what a player can. Its steps are in the Playthroughs panel.")
public record Playthrough(
    Id id,
    @Doc("Shown in test results, and given to --playthrough.") String name,
    @Doc("The level to start in.") @Nullable Ref<Level> level,
    @Doc("Who plays it. In a headset, every step is done by teleport and by touch.")
        Controls playedWith,
    @Doc("What to do and to expect, in order.") @Hidden List<Step> steps)
    implements Asset {
  /** What the steps are carried out with. */
  public enum Controls {
    @Doc("At a screen, by looking and clicking.")
    MOUSE_AND_KEYS,
    @Doc("In a headset. The main hand does all that it is free for.")
    @Label("Headset, main hand")
    MAIN_HAND,
    @Doc("In a headset. The other hand does all that it is free for.")
    @Label("Headset, other hand")
    OTHER_HAND
  }

  private static final Pattern STEP_IN_PLACE = Pattern.compile("” › Steps › (\\d{1,9})");

  public Playthrough {
    steps = List.copyOf(steps);
  }

  public Playthrough(Id id, String name, @Nullable Ref<Level> level, List<Step> steps) {
    this(id, name, level, Controls.MOUSE_AND_KEYS, steps);
  }

  public Playthrough() {
    this(Id.random(), "Playthrough", null, List.of());
  }

  /** The index of the step that a problem is in, or -1 where it is in none of this one's. */
  public int stepOf(Problem problem) {
    Matcher number = STEP_IN_PLACE.matcher(problem.place().within());
    return id.text().equals(problem.place().subject()) && number.find()
        ? Integer.parseInt(number.group(1)) - 1
        : -1;
  }

  public Playthrough withSteps(List<Step> changed) {
    return new Playthrough(id, name, level, playedWith, changed);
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
