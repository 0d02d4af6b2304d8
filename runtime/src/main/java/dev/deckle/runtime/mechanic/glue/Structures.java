package dev.deckle.runtime.mechanic.glue;

import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Finding;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.glue.IsGlued;
import dev.deckle.shared.component.glue.StandsTall;
import dev.deckle.shared.math.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Answers what rules ask of glued things. */
record Structures(World world, List<Blob> blobs) {
  /** In metres a second. */
  private static final double AT_REST = 0.03;

  Optional<Finding> judge(IsGlued is, Orders orders) {
    List<Entity> others = orders.places(is.to());
    return Finding.ofAny(
        orders.places(is.object()),
        entity ->
            (is.how() == IsGlued.How.DIRECTLY ? neighbours(entity) : gluedTo(entity).stream())
                .anyMatch(others::contains),
        "glued to " + (others.isEmpty() ? "anything" : others.get(0).source().name()));
  }

  Optional<Finding> judge(StandsTall stands, Orders orders) {
    double needed = orders.number(stands.height());
    Entity place = orders.places(stands.place()).stream().findFirst().orElse(null);
    Entity tallest =
        orders.places(stands.object()).stream()
            .filter(Entity::isInPlay)
            .filter(this::stands)
            .max(Comparator.comparingDouble(this::top))
            .orElse(null);
    if (place == null || tallest == null) {
      return Optional.of(
          new Finding(
              false,
              () ->
                  place == null
                      ? "there was nothing to measure the structure from"
                      : "no such structure was standing still by itself"));
    }
    double height = top(tallest) - place.pose().position().y();
    return Optional.of(
        new Finding(
            height >= needed,
            () ->
                "the structure of "
                    + tallest.source().name()
                    + " was "
                    + Numbers.brief(height, 2)
                    + " m high, needed "
                    + Numbers.brief(needed, 2)));
  }

  /**
   * All else that glue joins to it. What is not loose ends a chain, or all that is glued to the
   * ground would be one thing.
   */
  List<Entity> gluedTo(Entity start) {
    List<Entity> found = new ArrayList<>(List.of(start));
    for (int i = 0; i < found.size(); i++) {
      if (i == 0 || found.get(i).isLoose()) {
        neighbours(found.get(i)).filter(next -> !found.contains(next)).forEachOrdered(found::add);
      }
    }
    return found.subList(1, found.size());
  }

  double top(Entity base) {
    return parts(base).mapToDouble(Structures::ownTop).max().orElseThrow();
  }

  private boolean stands(Entity base) {
    return parts(base).noneMatch(part -> part.speed() > AT_REST || world.hands().hold(part));
  }

  private Stream<Entity> parts(Entity base) {
    return Stream.concat(Stream.of(base), gluedTo(base).stream().filter(Entity::isLoose));
  }

  private Stream<Entity> neighbours(Entity entity) {
    return blobs.stream()
        .filter(blob -> blob.involves(entity))
        .flatMap(
            blob ->
                Stream.ofNullable(blob.hold).map(hold -> blob.on == entity ? hold.held() : blob.on))
        .filter(Entity::isInPlay);
  }

  private static double ownTop(Entity entity) {
    return entity
        .body()
        .map(RigidBody::summit)
        .orElseGet(
            () ->
                entity.bounds().corners().stream()
                    .mapToDouble(corner -> entity.pose().toWorld(corner).y())
                    .max()
                    .orElseThrow());
  }
}
