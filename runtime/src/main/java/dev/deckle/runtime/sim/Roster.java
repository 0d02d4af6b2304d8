package dev.deckle.runtime.sim;

import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The entities that are in play and those that are hidden, and the ways of finding them. */
final class Roster {
  private final List<Entity> inPlay = new ArrayList<>();
  private final List<Entity> hidden = new ArrayList<>();
  private final Map<Id, List<Entity>> byId = new HashMap<>();

  /** Answers that hold until the next change, by kind of component or by tag. */
  private final Map<Object, List<Entity>> found = new HashMap<>();

  /** A snapshot, so that it can be walked while entities come and go. */
  List<Entity> all() {
    return found.computeIfAbsent(Entity.class, key -> List.copyOf(inPlay));
  }

  List<Entity> hidden() {
    return List.copyOf(hidden);
  }

  List<Entity> piecesOf(Id object) {
    return byId.getOrDefault(object, List.of());
  }

  Optional<Entity> find(Id object) {
    List<Entity> pieces = piecesOf(object);
    return pieces.isEmpty()
        ? hidden.stream().filter(entity -> entity.id().equals(object)).findFirst()
        : Optional.of(pieces.get(0));
  }

  List<Entity> with(Class<? extends Component> kind) {
    return found.computeIfAbsent(
        kind, key -> inPlay.stream().filter(entity -> entity.source().has(kind)).toList());
  }

  List<Entity> tagged(Id tag) {
    return found.computeIfAbsent(
        tag, key -> inPlay.stream().filter(entity -> entity.hasTag(tag)).toList());
  }

  void add(Entity entity) {
    add(inPlay.size(), entity);
  }

  void addBefore(Entity later, Entity entity) {
    add(inPlay.indexOf(later), entity);
  }

  void remove(Entity entity) {
    entity.inPlay = false;
    inPlay.remove(entity);
    hidden.remove(entity);
    byId.computeIfPresent(
        entity.id(),
        (id, pieces) -> {
          List<Entity> left = pieces.stream().filter(piece -> piece != entity).toList();
          return left.isEmpty() ? null : left;
        });
    changed();
  }

  void hide(Entity entity) {
    remove(entity);
    hidden.add(entity);
  }

  boolean show(Entity entity) {
    boolean was = hidden.remove(entity);
    if (was) {
      add(entity);
    }
    return was;
  }

  void changed() {
    found.clear();
  }

  private void add(int index, Entity entity) {
    entity.inPlay = true;
    inPlay.add(index, entity);
    byId.put(entity.id(), Lists.plus(piecesOf(entity.id()), entity));
    changed();
  }
}
