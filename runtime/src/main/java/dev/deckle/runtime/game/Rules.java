package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides which of a level's rules are due, in listed order, on game time. */
final class Rules {
  private record Waiting(Rule rule, long dueTick) {}

  private final List<Rule> rules;
  private final Set<Id> spent = new HashSet<>();
  private final List<Waiting> waiting = new ArrayList<>();
  private long tick;

  Rules(List<Rule> rules) {
    this.rules = rules;
  }

  /** Hears one tick's events, and returns the actions to run now. */
  List<Action> step(List<SimEvent> events) {
    tick++;
    for (Rule rule : rules) {
      if (events.contains(new SimEvent.Happened(rule.when()))
          && (!rule.once() || spent.add(rule.id()))) {
        waiting.add(
            new Waiting(rule, tick + Math.round(rule.delay() * Simulation.TICKS_PER_SECOND)));
      }
    }
    List<Action> due =
        waiting.stream()
            .filter(each -> each.dueTick <= tick)
            .flatMap(each -> each.rule.actions().stream())
            .toList();
    waiting.removeIf(each -> each.dueTick <= tick);
    return due;
  }
}
