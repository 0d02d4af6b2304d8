package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Keeping;
import dev.deckle.runtime.sim.Mention;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.component.link.IsReturned;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.protocol.TraceLine;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.BecomesTrue;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Hears;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a level's rules on game time. A tick goes in waves: in each, the rules hear the last wave's
 * events in listed order, and act at once, so that a later rule sees what an earlier one did.
 */
final class Rules {
  private static final int MOST_WAVES = 250;
  private static final int MOST_FIRINGS = 10_000;

  /** A rule that fired in this tick, and the firing that set it off. */
  private record Firing(Id rule, @Nullable Firing cause) {}

  private record Heard(SimEvent.Happened event, @Nullable Firing cause) {}

  private final Stage stage;
  private final Trace trace;
  private final BiConsumer<Action, Cast> perform;
  private final Map<Id, RunningRule> running = new LinkedHashMap<>();
  private final Map<Id, SceneObject> spawned = new LinkedHashMap<>();
  private final Set<Id> stopped = new HashSet<>();
  private final Map<Id, Object> levelMemory = new HashMap<>();
  private List<RunningRule> order = List.of();
  private List<Heard> next = new ArrayList<>();
  private List<SimEvent> happened = new ArrayList<>();
  private @Nullable Firing latest;
  private int firings;

  /** How many instances are remembered before those that have gone are forgotten. */
  private int sweepAt;

  Rules(Stage stage, Trace trace, Level level, BiConsumer<Action, Cast> perform) {
    this.stage = stage;
    this.trace = trace;
    this.perform = perform;
    level.rules().forEach(rule -> add(new RunningRule(rule, 0, true)));
    reorder();
  }

  /**
   * Takes a live edit. A rule that is still there keeps what it remembers, and a new one has missed
   * the start.
   */
  void update(Level level) {
    Map<Id, RunningRule> before = new HashMap<>(running);
    running.clear();
    stopped.clear();
    spawned.keySet().removeIf(id -> !stage.world.exists(id));
    Stream<Rule> ofSpawned =
        spawned.values().stream()
            .flatMap(
                instance ->
                    stage
                        .project()
                        .find(
                            instance.component(Instance.class).orElseThrow().prefab(), Prefab.class)
                        .filter(prefab -> prefab.root().isPresent())
                        .stream()
                        .flatMap(prefab -> Expansion.of(instance, prefab).rules().stream()));
    Stream.concat(level.rules().stream(), ofSpawned)
        .forEach(
            rule -> {
              RunningRule kept = before.getOrDefault(rule.id(), new RunningRule(rule, 0, false));
              kept.rule = rule;
              add(kept);
            });
    reorder();
  }

  record Waiting(long dueTick, Parties parties) {}

  record KeptRule(
      Id id, long startTick, boolean starting, boolean wasTrue, List<Waiting> delayed) {}

  record Kept(List<KeptRule> rules, SortedMap<String, Object> memory) {}

  Kept keep() {
    return new Kept(
        order.stream()
            .map(
                each ->
                    new KeptRule(
                        each.rule.id(),
                        each.startTick,
                        each.starting,
                        each.wasTrue,
                        each.delayed.stream()
                            .map(wait -> new Waiting(wait.dueTick(), Parties.of(wait.cast())))
                            .toList()))
            .toList(),
        Keeping.plain(levelMemory));
  }

  /**
   * Of all that putting the world back has announced, only what was spawned is news. A rule that
   * the save lacks starts now.
   */
  void restore(Kept kept) {
    hear(List.copyOf(Lists.ofType(stage.simulation.takeEvents(), SimEvent.Spawned.class)));
    Keeping.fill(levelMemory, kept.memory);
    for (KeptRule each : kept.rules) {
      RunningRule rule = running.get(each.id);
      if (rule != null) {
        rule.startTick = each.startTick;
        rule.starting = each.starting;
        rule.wasTrue = each.wasTrue;
        each.delayed.forEach(
            wait ->
                rule.delayed.add(new RunningRule.Delayed(wait.dueTick, wait.parties.in(stage))));
      }
    }
  }

  /** Hears one tick's events, acts, and returns them with all that followed from them. */
  List<SimEvent> step(List<SimEvent> events) {
    happened = new ArrayList<>();
    latest = null;
    firings = 0;
    hear(events);
    List<SimEvent.Happened> told = obeyComponents(events);
    for (int wave = 0, before = -1; firings > before || !next.isEmpty(); wave++) {
      if (wave == MOST_WAVES || firings >= MOST_FIRINGS) {
        stopLoop();
        break;
      }
      before = firings;
      List<Heard> heard = next;
      next = new ArrayList<>();
      if (trace.isOn()) {
        heard.stream()
            .map(Heard::event)
            .filter(event -> !told.remove(event))
            .forEach(event -> traceEvent(event, false));
      }
      for (RunningRule rule : order) {
        if (stopped.isEmpty() || !stopped.contains(rule.origin)) {
          offer(rule, heard, wave == 0);
        }
      }
    }
    if (running.values().removeIf(rule -> rule.delayed.isEmpty() && isOrphan(rule))) {
      reorder();
    }
    if (spawned.size() > sweepAt) {
      spawned.keySet().removeIf(id -> !stage.world.exists(id));
      sweepAt = 2 * spawned.size();
    }
    return happened;
  }

  /**
   * The trace has what a component does under the event that it announces. Returns those events.
   */
  private List<SimEvent.Happened> obeyComponents(List<SimEvent> events) {
    List<SimEvent.Happened> told = new ArrayList<>();
    for (int i = 0; i < events.size(); i++) {
      if (events.get(i) instanceof SimEvent.Asks asks) {
        if (trace.isOn()) {
          Lists.ofType(events.subList(i, events.size()), SimEvent.Happened.class).stream()
              .filter(event -> event.subject() == asks.asker())
              .findFirst()
              .ifPresent(
                  event -> {
                    traceEvent(event, true);
                    told.add(event);
                  });
        }
        perform.accept(asks.action(), new Cast(stage, asks.asker().origin(), asks.asker(), null));
      }
    }
    return told;
  }

  private void offer(RunningRule rule, List<Heard> heard, boolean firstWave) {
    while (!rule.delayed.isEmpty() && rule.delayed.element().dueTick() <= stage.tick) {
      trace.add(stage, TraceLine.Kind.RULE, true, rule.origin, () -> rule.title() + " has waited");
      act(rule, rule.delayed.pop().cast(), null);
    }
    Event when = rule.rule.when();
    boolean starting = rule.starting;
    boolean dormant = rule.owner != null && rule.owner.isDormant();
    /* An ability starts each time that its character is placed. */
    rule.starting = dormant;
    if (dormant && !(when instanceof IsReturned)) {
      rule.wasTrue = false;
    } else if (when instanceof BecomesTrue) {
      watch(rule);
    } else if (when instanceof LevelStarts
        ? starting
        : when instanceof Timer timer
            && firstWave
            && !stage.still
            && rule.isTimerDue(timer, stage.tick)) {
      trace.add(
          stage,
          TraceLine.Kind.EVENT,
          true,
          rule.origin,
          () -> new Sentences(stage.project()).of(when));
      consider(rule, cast(rule, null, null), latest);
    } else {
      for (Heard each : heard) {
        if (each.event.kind() == when.getClass()
            && firings < MOST_FIRINGS
            && waitsFor(rule, each.event)) {
          consider(rule, cast(rule, each.event.subject(), each.event.other()), each.cause);
        }
      }
    }
  }

  private boolean waitsFor(RunningRule rule, SimEvent.Happened event) {
    Event when = rule.rule.when();
    Target subject = when.subject();
    Target other = when.other();
    Entity addressee = when instanceof Hears ? event.subject() : null;
    if (when.getClass() != event.kind()
        || (when.topic() != null && !Objects.equals(when.topic(), event.topic()))
        || (addressee != null && rule.owner != null && !addressee.id().equals(rule.owner.id()))) {
      return false;
    }
    Cast cast = cast(rule, null, null);
    return (subject == null || cast.means(subject, event.subject()))
        && (other == null || cast.means(other, event.other()));
  }

  private Cast cast(RunningRule rule, @Nullable Entity subject, @Nullable Entity other) {
    Entity self = rule.owner != null ? rule.owner : subject;
    Predicate<Entity> isAnother = party -> self == null || !party.id().equals(self.id());
    return new Cast(
        stage,
        rule.origin,
        self,
        other != null && isAnother.test(other)
            ? other
            : subject != null && isAnother.test(subject) ? subject : null);
  }

  /**
   * The trace hears of conditions that stay false only when a variable has changed what they say.
   */
  private void watch(RunningRule rule) {
    Cast cast = cast(rule, null, null);
    List<Verdict> verdicts = check(rule, cast);
    boolean now = allHold(verdicts);
    boolean became = now && !rule.wasTrue;
    rule.wasTrue = now;
    if (became) {
      decide(rule, cast, verdicts, latest);
    } else if (trace.isOn() && !now && rule.changesTraced != stage.variables.changes()) {
      String said =
          verdicts.stream().map(verdict -> verdict.reason().get()).collect(Collectors.joining());
      if (!said.equals(rule.lastTraced)) {
        explain(rule, verdicts, false, " is waiting");
      }
      rule.lastTraced = said;
      rule.changesTraced = stage.variables.changes();
    }
  }

  private void consider(RunningRule rule, Cast cast, @Nullable Firing cause) {
    decide(rule, cast, check(rule, cast), cause);
  }

  private void decide(RunningRule rule, Cast cast, List<Verdict> verdicts, @Nullable Firing cause) {
    if (!allHold(verdicts)) {
      explain(rule, verdicts, false, " did not fire");
    } else if (rule.rule.once() && memory(rule, cast).put(rule.rule.id(), true) != null) {
      explain(rule, List.of(), false, " did not fire: it runs only once, and has run");
    } else if (Simulation.ticks(rule.rule.delay()) > 0) {
      explain(rule, verdicts, true, " fired, and waits " + Numbers.brief(rule.rule.delay()) + " s");
      rule.delayed.add(
          new RunningRule.Delayed(stage.tick + Simulation.ticks(rule.rule.delay()), cast));
    } else {
      explain(rule, verdicts, true, " fired");
      act(rule, cast, cause);
    }
  }

  /**
   * Where a rule that runs only once remembers that it has. An object and its offcuts have one turn
   * between them.
   */
  private Map<Id, Object> memory(RunningRule rule, Cast cast) {
    Entity party = rule.owner == null ? cast.self : cast.other;
    Entity keeper = rule.rule.onceEach() && party != null ? party : rule.owner;
    return keeper == null ? levelMemory : keeper.whole().memory();
  }

  private void act(RunningRule rule, Cast cast, @Nullable Firing cause) {
    firings++;
    latest = new Firing(rule.origin, cause);
    rule.rule.actions().forEach(action -> perform.accept(action, cast));
    hear(stage.simulation.takeEvents());
  }

  private void hear(List<SimEvent> events) {
    happened.addAll(events);
    for (SimEvent event : events) {
      if (event instanceof SimEvent.Happened heard) {
        next.add(new Heard(heard, latest));
      } else if (event instanceof SimEvent.Stopped fault) {
        trace.add(stage, TraceLine.Kind.FAULT, false, fault.culprits().get(0), fault::message);
      } else if (event instanceof SimEvent.Spawned spawn) {
        spawned.put(spawn.instance().stored().id(), spawn.instance().stored());
        spawn.instance().rules().forEach(rule -> add(new RunningRule(rule, stage.tick, true)));
        if (!spawn.instance().rules().isEmpty()) {
          reorder();
        }
      }
    }
  }

  /** The loop is the rules that come up more than once among the causes of the last firing. */
  private void stopLoop() {
    List<Id> chain =
        Stream.iterate(latest, Objects::nonNull, Firing::cause).map(Firing::rule).toList();
    List<Id> repeated =
        chain.stream().distinct().filter(id -> Collections.frequency(chain, id) > 1).toList();
    List<Id> culprits =
        order.stream()
            .map(rule -> rule.origin)
            .distinct()
            .filter((repeated.isEmpty() ? chain : repeated)::contains)
            .toList();
    stopped.addAll(culprits);
    next.clear();
    hear(
        List.of(
            new SimEvent.Stopped(
                "A loop was stopped: "
                    + Mention.of(stage.world.project(), culprits)
                    + " kept setting "
                    + (culprits.size() == 1 ? "itself" : "each other")
                    + " off within one tick. Add a delay or a condition.",
                culprits)));
  }

  private List<Verdict> check(RunningRule rule, Cast cast) {
    Conditions conditions = new Conditions(stage, cast);
    List<Verdict> verdicts = new ArrayList<>(rule.rule.conditions().size());
    for (Condition condition : rule.rule.conditions()) {
      verdicts.add(conditions.check(condition));
    }
    return verdicts;
  }

  private static boolean allHold(List<Verdict> verdicts) {
    for (Verdict verdict : verdicts) {
      if (!verdict.holds()) {
        return false;
      }
    }
    return true;
  }

  private void explain(RunningRule rule, List<Verdict> verdicts, boolean fired, String outcome) {
    if (trace.isOn()) {
      trace.add(stage, TraceLine.Kind.RULE, fired, rule.origin, () -> rule.title() + outcome);
      verdicts.forEach(
          verdict ->
              trace.add(
                  stage, TraceLine.Kind.CONDITION, verdict.holds(), rule.origin, verdict.reason()));
    }
  }

  /** What scenery does among itself is left out, unless a rule waits for it. */
  private void traceEvent(SimEvent.Happened event, boolean hasEffect) {
    Optional<RunningRule> waiting =
        order.stream().filter(rule -> waitsFor(rule, event)).findFirst();
    Entity subject = event.subject();
    if (hasEffect
        || waiting.isPresent()
        || event.other() == null
        || event.other() == stage.world.player()
        || event.kind() == Hears.class) {
      trace.add(
          stage,
          TraceLine.Kind.EVENT,
          true,
          waiting.map(rule -> rule.origin).orElse(subject == null ? Type.NOTHING : subject.id()),
          () ->
              Trace.words(event, stage.project())
                  + (hasEffect || waiting.isPresent() ? "" : "; no rule waits for this"));
    }
  }

  private void add(RunningRule rule) {
    Ref<Thing> owner = rule.rule.owner();
    rule.owner = owner == null ? null : stage.world.find(owner.id()).orElse(null);
    if (owner == null || rule.owner != null) {
      running.put(rule.rule.id(), rule);
    }
  }

  private boolean isOrphan(RunningRule rule) {
    return rule.owner != null && !stage.world.exists(rule.owner.id());
  }

  private void reorder() {
    order = List.copyOf(running.values());
    stage.world.setAwaited(order.stream().map(each -> each.rule).toList());
  }
}
