package dev.deckle.runtime.sim;

import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The entities that are in play and those that are hidden, and the ways of finding them. */
final class Roster {
  private final List<Entity> inPlay = new ArrayList<>();
  private final List<Entity> hidden = new ArrayList<>();
  private final Map<Id, Entity> byId = new HashMap<>();

  private record PiecesOf(Id object) {}

  /** Answers that hold until the next change, by kind of component, by tag or by object. */
  private final Map<Object, List<Entity>> found = new HashMap<>();

  /** A snapshot, so that it can be walked while entities come and go. */
  List<Entity> all() {
    return found.computeIfAbsent(Entity.class, key -> List.copyOf(inPlay));
  }

  List<Entity> hidden() {
    return List.copyOf(hidden);
  }

  List<Entity> piecesOf(Id object) {
    return found.computeIfAbsent(
        new PiecesOf(object),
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
    return inPlay(object)
        .or(() -> hidden.stream().filter(entity -> entity.id().equals(object)).findFirst());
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
    entity.inPlay = true;
    inPlay.add(entity);
    byId.put(entity.id(), entity);
    changed();
  }

  void remove(Entity entity) {
    entity.inPlay = false;
    inPlay.remove(entity);
    hidden.remove(entity);
    byId.remove(entity.id());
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
}
