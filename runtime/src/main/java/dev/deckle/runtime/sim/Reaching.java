package dev.deckle.runtime.sim;

import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds what a hand can use from where it is. */
public final class Reaching {
  /** How near a tracked hand must be, in metres. */
  public static final double TOUCH = 0.06;

  /** A wall within this many metres of a thing is only what it rests on. */
  private static final double GRAZE = 0.01;

  /** Something smaller than this many metres is also found by a look that only just misses it. */
  private static final double SMALL = 0.25;

  /** That miss, in metres for each metre away. */
  private static final double NEAR_MISS = 0.025;

  private Reaching() {}

  /** What a ray meets, if that is part of something that can be used from so far. */
  public static Optional<Touch> along(World world, Ray ray) {
    List<Entity> usable = world.with(Interactive.class);
    double furthest = 0;
    for (Entity entity : usable) {
      furthest = Math.max(furthest, entity.settings(Interactive.class).reach());
    }
    Optional<Touch> direct = usable.isEmpty() ? Optional.empty() : straight(world, ray, furthest);
    if (direct.filter(touch -> isSmall(touch.entity())).isPresent()) {
      return direct;
    }
    double reach = furthest;
    return usable.stream()
        .filter(entity -> isSmall(entity) && miss(entity, ray) < NEAR_MISS)
        .sorted(Comparator.comparingDouble(entity -> miss(entity, ray)))
        .flatMap(
            entity ->
                straight(world, towards(ray.origin(), entity.middle()), reach)
                    .filter(touch -> touch.entity() == entity)
                    .stream())
        .findFirst()
        .or(() -> direct);
  }

  /**
   * What is nearest to a tracked hand, unless that has been put through a wall. What lies in a
   * drawer comes before the drawer, if it can be seen.
   */
  public static Optional<Touch> at(World world, Vec3 eyes, Vec3 hand) {
    Touch nearest = null;
    double least = Double.POSITIVE_INFINITY;
    for (Entity part : world.entities()) {
      Vec3 local = part.pose().toLocal(hand);
      Touch touch =
          part.shape().isPresent() && !part.isCarried() && part.bounds().distance(local) < TOUCH
              ? touch(world, part, hand, 0).orElse(null)
              : null;
      Vec3 point =
          touch == null
              ? null
              : contact(part, local, part.pose().toLocal(eyes))
                  .map(part.pose()::toWorld)
                  .orElse(null);
      if (touch != null && point != null) {
        boolean guided = touch.entity().source().has(Guide.class);
        double distance = point.distance(hand) + (guided ? TOUCH / 2 : 0);
        if (distance < least
            && isClear(world, eyes, hand, TOUCH, touch.entity())
            && (guided
                || isClear(world, eyes, point, GRAZE, touch.entity())
                || (isClear(world, eyes, hand, GRAZE, touch.entity())
                    && isClear(world, hand, point, GRAZE, touch.entity())))) {
          nearest = touch;
          least = distance;
        }
      }
    }
    return Optional.ofNullable(nearest);
  }

  /**
   * In the part's own space. Nothing stops a real hand, so one that has gone deep into a thing has
   * the face that it went in by.
   */
  private static Optional<Vec3> contact(Entity part, Vec3 hand, Vec3 eyes) {
    Patches faces = part.shape().orElseThrow().patches();
    return faces
        .nearest(hand, TOUCH)
        .or(
            () -> {
              Ray out = towards(hand, eyes);
              double across = Math.min(part.bounds().diagonal(), hand.distance(eyes));
              double depth = faces.distanceAlong(out, across);
              boolean within =
                  depth < across
                      && faces.distanceAlong(new Ray(hand, out.direction().negated()), across)
                          < across;
              return within ? Optional.of(out.at(depth)) : Optional.empty();
            });
  }

  /** Whether no wall is between two points, or only within some metres of the second. */
  public static boolean isClear(World world, Vec3 from, Vec3 to, double slack, Entity except) {
    double away = from.distance(to);
    return away <= slack || clearance(world, towards(from, to), away, except) >= away - slack;
  }

  /**
   * How far along a ray the first wall is, up to a distance. Loose things are no walls, and nor is
   * one entity with its parts.
   */
  public static double clearance(World world, Ray ray, double reach, Entity except) {
    return Sighting.hit(
            world,
            ray,
            reach,
            entity ->
                entity.body().isPresent()
                    && (!entity.isLoose() || entity.source().has(Guide.class))
                    && world.carrying().lineage(entity).noneMatch(each -> each == except))
        .map(Sighting.Hit::distance)
        .orElse(reach);
  }

  public static Ray towards(Vec3 from, Vec3 to) {
    return new Ray(from, to.minus(from).unit());
  }

  private static Optional<Touch> straight(World world, Ray ray, double reach) {
    return Sighting.hit(world, ray, reach, any -> true)
        .flatMap(hit -> touch(world, hit.entity(), ray.at(hit.distance()), hit.distance()));
  }

  /** A part, such as a handle, stands for the nearest thing above it that can be used. */
  private static Optional<Touch> touch(World world, Entity part, Vec3 point, double distance) {
    return world
        .carrying()
        .lineage(part)
        .filter(Reaching::canBeUsed)
        .findFirst()
        .filter(entity -> distance <= entity.settings(Interactive.class).reach())
        .map(
            entity -> new Touch(entity, entity.settings(Interactive.class).manner(), point, false));
  }

  private static boolean canBeUsed(Entity entity) {
    Interactive way = entity.source().component(Interactive.class).orElse(null);
    boolean anchored =
        entity
            .shape()
            .flatMap(Shape::piece)
            .filter(piece -> !piece.anchors().isEmpty())
            .isPresent();
    return way != null
        && way.reach() > 0
        && !(way instanceof Holdable && anchored)
        && !(way instanceof Guide && !entity.isLoose());
  }

  private static boolean isSmall(Entity entity) {
    return entity.bounds().diagonal() < SMALL;
  }

  private static double miss(Entity entity, Ray ray) {
    return entity.middle().minus(ray.origin()).unit().distance(ray.direction());
  }
}
