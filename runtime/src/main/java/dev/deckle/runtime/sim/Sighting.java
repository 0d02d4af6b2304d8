package dev.deckle.runtime.sim;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds what a ray meets, by what is drawn. */
public final class Sighting {
  private Sighting() {}

  /** An entity, and how far along the ray it is. */
  public record Hit(Entity entity, double distance) {}

  /** The nearest drawn entity along a ray, within a distance. */
  public static Optional<Entity> pick(World world, Ray ray, double reach) {
    return hit(world, ray, reach, any -> true).map(Hit::entity);
  }

  public static Optional<Hit> hit(World world, Ray ray, double reach, Predicate<Entity> counts) {
    Hit nearest = null;
    double distance = reach;
    for (Entity entity : world.entities()) {
      if (entity != world.player()
          && !entity.isCarried()
          && entity.shape().isPresent()
          && mayBeHit(entity, ray, distance)
          && counts.test(entity)) {
        double along =
            entity.shape().get().patches().distanceAlong(entity.pose().toLocal(ray), distance);
        if (along <= distance) {
          nearest = new Hit(entity, along);
          distance = along;
        }
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** Goes by a ball round it first, which rules out nearly everything for next to nothing. */
  private static boolean mayBeHit(Entity entity, Ray ray, double reach) {
    double radius = entity.shape().orElseThrow().radius + 1e-6;
    Vec3 towards = entity.middle().minus(ray.origin());
    double along = Numbers.clamp(towards.dot(ray.direction()), 0, reach);
    return towards.dot(towards) - along * (2 * towards.dot(ray.direction()) - along)
            <= radius * radius
        && entity.bounds().isHitBy(entity.pose().toLocal(ray));
  }
}
