package dev.deckle.runtime.sim;

import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The entities that are in play and those that are hidden, and the ways of finding them. */
final class Roster {
  /**
   * Those in play that pass a test. The list is a snapshot, so that it can be walked while entities
   * come and go.
   */
  private record Group(Predicate<Entity> test, List<Entity> members) {
    Group with(Entity entity) {
      return test.test(entity) ? new Group(test, Lists.plus(members, entity)) : this;
    }

    Group without(Entity entity) {
      if (!members.contains(entity)) {
        return this;
      }
      List<Entity> left = new ArrayList<>(members);
      left.remove(entity);
      return new Group(test, List.copyOf(left));
    }
  }

  private final List<Entity> inPlay = new ArrayList<>();
  private final Map<Id, Entity> hidden = new LinkedHashMap<>();
  private final Map<Id, Entity> byId = new HashMap<>();

  /**
   * By kind of component or by tag. They are kept up to date, so that a cut does not make every
   * mechanic search the level again.
   */
  private final Map<Object, Group> groups = new HashMap<>();

  /** Answers that hold until the next change. */
  private final Map<Id, List<Entity>> pieces = new HashMap<>();

  List<Entity> all() {
    return group(Entity.class, entity -> true);
  }

  List<Entity> hidden() {
    return List.copyOf(hidden.values());
  }

  List<Entity> piecesOf(Id object) {
    return pieces.computeIfAbsent(
        object,
        key ->
            Stream.concat(
                    inPlay(object).stream(),
                    inPlay.stream()
                        .filter(entity -> entity.isOffcut() && entity.whole().id().equals(object)))
                .toList());
  }

  Optional<Entity> inPlay(Id object) {
    return Optional.ofNullable(byId.get(object));
  }

  Optional<Entity> find(Id object) {
    return Optional.ofNullable(byId.getOrDefault(object, hidden.get(object)));
  }

  List<Entity> with(Class<? extends Component> kind) {
    return group(kind, entity -> entity.source().has(kind));
  }

  List<Entity> tagged(Id tag) {
    return group(tag, entity -> entity.hasTag(tag));
  }

  void add(Entity entity) {
    entity.inPlay = true;
    inPlay.add(entity);
    byId.put(entity.id(), entity);
    groups.replaceAll((key, group) -> group.with(entity));
    pieces.clear();
  }

  void remove(Entity entity) {
    entity.inPlay = false;
    inPlay.remove(entity);
    hidden.remove(entity.id(), entity);
    byId.remove(entity.id());
    groups.replaceAll((key, group) -> group.without(entity));
    pieces.clear();
  }

  void hide(Entity entity) {
    remove(entity);
    hidden.put(entity.id(), entity);
  }

  boolean show(Entity entity) {
    boolean was = hidden.remove(entity.id(), entity);
    if (was) {
      add(entity);
    }
    return was;
  }

  /** For when an entity's tags have changed. */
  void changed() {
    groups.clear();
  }

  private List<Entity> group(Object key, Predicate<Entity> test) {
    return groups.computeIfAbsent(
            key, none -> new Group(test, inPlay.stream().filter(test).toList()))
        .members;
  }
}
