package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Keeping;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.logic.StartingValues;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.Watched;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The values of a run's variables. One that was never set, or no longer fits its type, has its
 * starting value.
 */
final class Variables {
  private static final int MOST_WATCHED_OBJECTS = 50;
  private final Map<Id, Object> run = new HashMap<>();
  private final Map<Id, Object> level = new HashMap<>();
  private final Map<Id, Object> starts = new HashMap<>();
  private Project project;
  private Progress progress;
  private Id levelId = Type.NOTHING;
  private long changes;

  Variables(Project project, Progress progress) {
    this.project = project;
    this.progress = progress;
  }

  Progress progress() {
    return progress;
  }

  /** Goes up with every change. */
  long changes() {
    return changes;
  }

  void begin(Id newLevel) {
    levelId = newLevel;
    level.clear();
  }

  /** The level's and the run's, in a save. */
  record Kept(SortedMap<String, Object> level, SortedMap<String, Object> run) {}

  Kept keep() {
    return new Kept(Keeping.plain(level), Keeping.plain(run));
  }

  void restore(Kept kept) {
    Keeping.fill(level, kept.level);
    Keeping.fill(run, kept.run);
    changes++;
  }

  void forget() {
    run.clear();
    progress = Progress.NONE;
  }

  void win() {
    progress = progress.winning(levelId);
  }

  void update(Project changed) {
    project = changed;
    starts.clear();
    changes++;
  }

  Id levelId() {
    return levelId;
  }

  Object get(Variable variable, @Nullable Entity owner) {
    return get(variable, owner, levelId);
  }

  /** {@code savedFor} matters only to a variable that is saved per level. */
  Object get(Variable variable, @Nullable Entity owner, Id savedFor) {
    Object value =
        switch (variable.scope()) {
          case OBJECT -> owner == null ? null : owner.memory().get(variable.id());
          case LEVEL -> level.get(variable.id());
          case RUN -> run.get(variable.id());
          case SAVE, SAVE_PER_LEVEL -> progress.values().get(key(variable, savedFor));
        };
    if (value != null && variable.type().admits(value)) {
      return value;
    }
    return ownStart(variable, owner)
        .map(start -> Formula.fixed(start.value(), variable.type(), project))
        .orElseGet(
            () ->
                starts.computeIfAbsent(
                    variable.id(),
                    id -> Formula.fixed(variable.start(), variable.type(), project)));
  }

  void set(Variable variable, @Nullable Entity owner, Object value) {
    changes++;
    switch (variable.scope()) {
      case OBJECT -> {
        if (owner != null) {
          owner.memory().put(variable.id(), value);
        }
      }
      case LEVEL -> level.put(variable.id(), value);
      case RUN -> run.put(variable.id(), value);
      case SAVE, SAVE_PER_LEVEL -> progress = progress.with(key(variable, levelId), value);
    }
  }

  /** Of a variable that belongs to each object, only the objects that have a value of their own. */
  List<Watched> watched(World world, Function<Id, String> names) {
    List<Watched> all = new ArrayList<>();
    for (Variable variable : project.settings().variables()) {
      if (variable.scope() == Variable.Scope.OBJECT) {

        world.entities().stream()
            .filter(
                entity ->
                    entity.memory().containsKey(variable.id())
                        || ownStart(variable, entity).isPresent())
            .limit(MOST_WATCHED_OBJECTS)
            .forEach(
                entity ->
                    all.add(
                        new Watched(
                            variable.id().text(),
                            entity.source().name(),
                            Type.words(get(variable, entity), names))));
      } else {
        all.add(new Watched(variable.id().text(), "", Type.words(get(variable, null), names)));
      }
    }
    return all;
  }

  private static Optional<StartingValues.StartingValue> ownStart(
      Variable variable, @Nullable Entity owner) {
    return owner == null || variable.scope() != Variable.Scope.OBJECT
        ? Optional.empty()
        : owner
            .source()
            .component(StartingValues.class)
            .flatMap(
                own ->
                    own.values().stream()
                        .filter(start -> Ref.to(variable).equals(start.variable()))
                        .findFirst());
  }

  private static String key(Variable variable, Id savedFor) {
    return variable.scope() == Variable.Scope.SAVE
        ? variable.id().text()
        : savedFor + "/" + variable.id();
  }
}
