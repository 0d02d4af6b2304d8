package dev.deckle.runtime.sim;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.schema.Id;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes objects as they were placed. */
public record Renewal(World world) {
  /**
   * Resets those of the level's objects that pass a test, and spawned ones that are still there,
   * each with all that was placed under it.
   */
  public void reset(Predicate<Entity> meant) {
    Map<Id, Entity> all = new LinkedHashMap<>();
    Stream.of(world.placed(), world.entities(), world.hidden())
        .flatMap(List::stream)
        .filter(entity -> !entity.isOffcut())
        .forEach(entity -> all.put(entity.id(), entity));
    List<Entity> chosen =
        all.values().stream()
            .filter(
                entity ->
                    entity != world.player()
                        && entity.toolPlace == Toolbelt.Place.LYING
                        && family(entity, all).anyMatch(meant))
            .sorted(Comparator.comparingLong(entity -> family(entity, all).count()))
            .toList();
    Set<Entity> wholes = new HashSet<>(chosen);
    List<Entity> everything =
        Stream.concat(world.entities().stream(), world.hidden().stream()).toList();
    for (Entity entity : everything) {
      if (!wholes.contains(entity.whole())
          && entity.carrier != null
          && world
              .find(entity.carrier)
              .filter(carrier -> wholes.contains(carrier.whole()))
              .isPresent()) {
        world.carrying().detach(entity);
      }
    }
    everything.stream()
        .filter(entity -> entity.isOffcut() && wholes.contains(entity.whole()))
        .forEach(world::remove);
    chosen.forEach(entity -> renew(entity, family(entity, all).skip(1).findFirst().orElse(null)));
    chosen.forEach(entity -> world.emit(new SimEvent.Renewed(entity)));
  }

  /** An entity, and those that it was placed under. */
  private static Stream<Entity> family(Entity entity, Map<Id, Entity> all) {
    return Stream.iterate(
            Optional.of(entity),
            Optional::isPresent,
            each -> each.map(child -> child.placedAs.parent()).map(parent -> all.get(parent.id())))
        .map(Optional::orElseThrow);
  }

  private void renew(Entity entity, @Nullable Entity parent) {
    world.cuts().drop(entity);
    world.remove(entity);
    entity.renew();
    Pose base = parent == null ? Pose.ORIGIN : world.carrying().frame(parent);
    entity.moveTo(parent == null ? entity.start() : base.toWorld(entity.firstHome));
    entity.beginTick();
    Carrying.rest(entity, parent == null ? null : parent.id(), base);
    world.bringBack(entity);
    entity.source().component(Body.class).ifPresent(body -> world.bodies().start(entity, body));
  }
}
