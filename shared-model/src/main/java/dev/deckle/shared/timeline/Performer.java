package dev.deckle.shared.timeline;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Named;
import java.util.List;

/** What a {@link Performance} acts on. Any of these may pause, skip or stop that performance. */
public interface Performer {
  /** Each lap begins with this for every clip, the latest first. */
  void await(Clip clip);

  /** Whether a clip or a marker may run. */
  boolean admits(Named owner, List<Condition> conditions);

  ClipRun begin(Clip clip, boolean skipping);

  void act(Named owner, List<Action> actions, boolean skipping);

  /** The last lap is over. */
  void finish();
}
