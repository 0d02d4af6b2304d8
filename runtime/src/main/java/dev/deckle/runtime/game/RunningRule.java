package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.schema.Id;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A rule in play, with all that it remembers. A prefab's rule runs once for each instance. */
final class RunningRule {
  /** A firing that waits out the rule's delay. */
  record Delayed(long dueTick, Cast cast) {}

  /** Its id as the designer wrote it, in a level or a prefab. */
  final Id origin;

  long startTick;
  final Deque<Delayed> delayed = new ArrayDeque<>();
  Rule rule;
  @Nullable Entity owner;
  boolean starting;
  boolean wasTrue;

  /**
   * What the trace last said of its conditions, and how many changes of variables there had been.
   */
  String lastTraced = "";

  long changesTraced = -1;

  RunningRule(Rule rule, long startTick, boolean starting) {
    this.rule = rule;
    this.startTick = startTick;
    this.starting = starting;
    origin = new Id(rule.id().text().substring(rule.id().text().lastIndexOf('.') + 1));
  }

  boolean isTimerDue(Timer timer, long tick) {
    long period = Math.max(1, Simulation.ticks(timer.time()));
    long age = tick - startTick;
    return timer.repeat() == Timer.Repeat.ONCE ? age == period : age > 0 && age % period == 0;
  }

  String title() {
    return rule.name() + (owner == null ? "" : " (" + owner.source().name() + ")");
  }
}
