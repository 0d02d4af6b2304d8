package dev.deckle.runtime.mechanic.respawn;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Finding;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.Party;
import dev.deckle.runtime.sim.Renewal;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.respawn.Checkpoint;
import dev.deckle.shared.component.respawn.FallsOut;
import dev.deckle.shared.component.respawn.IsCheckpoint;
import dev.deckle.shared.component.respawn.ReachesCheckpoint;
import dev.deckle.shared.component.respawn.Reset;
import dev.deckle.shared.component.respawn.Respawn;
import dev.deckle.shared.component.respawn.Respawns;
import dev.deckle.shared.component.respawn.SetCheckpoint;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Targetable;
import dev.deckle.shared.terrain.Terrain;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the player's checkpoint, notices what falls out of the level, and puts things back. */
public final class Respawning implements Mechanic {
  /** What was under an object when it fell out, and comes back with it. */
  private static final class Passengers {
    List<Entity> entities = List.of();
  }

  record Kept(@Nullable Id checkpoint, boolean upsideDown) {}

  private final World world;
  private final double lowest;
  private final double highest;
  private @Nullable Entity checkpoint;

  /**
   * Which way gravity was at the checkpoint. With it the other way, the player might fall out for
   * ever.
   */
  private boolean upsideDown;

  public Respawning(World world) {
    this.world = world;
    DoubleSummaryStatistics heights =
        world.entities().stream()
            .flatMap(Respawning::extremes)
            .mapToDouble(Vec3::y)
            .summaryStatistics();
    // The sea's bed is lower than any object on the land.
    lowest =
        heights.getMin()
            - world.with(Landscape.class).stream()
                .flatMap(
                    land ->
                        world
                            .project()
                            .find(land.settings(Landscape.class).terrain(), Terrain.class)
                            .stream())
                .mapToDouble(Terrain::seaLevel)
                .sum();
    highest = heights.getMax();
    world.readouts().offerYesOrNo(Readout.CURRENT, this::isCurrent);
    world
        .keeping()
        .offer(
            "checkpoint",
            Kept.class,
            () -> new Kept(checkpoint == null ? null : checkpoint.id(), upsideDown),
            kept -> {
              checkpoint =
                  kept.checkpoint == null ? null : world.find(kept.checkpoint).orElse(null);
              upsideDown = kept.upsideDown;
            });
  }

  private static Stream<Vec3> extremes(Entity entity) {
    return Stream.concat(
            entity.bounds().corners().stream(),
            entity.source().component(Mover.class).stream()
                .flatMap(mover -> mover.points().stream()))
        .map(entity.pose()::toWorld);
  }

  @Override
  public void afterPhysics() {
    int down = world.physics().isUpsideDown() ? 1 : -1;
    double limit =
        (down > 0 ? highest : -lowest) + world.player().settings(Player.class).lostDepth();
    for (Entity entity : world.entities()) {
      if (down * entity.pose().position().y() > limit
          && down * entity.middle().y() > limit
          && entity.isInPlay()
          && (entity.isLoose() || entity == world.player())) {
        fallOut(entity);
      }
    }
    Vec3 middle = world.player().middle();
    // Of two that overlap, the one that was reached stays until the player has left it.
    List<Entity> around =
        world.with(Checkpoint.class).stream()
            .filter(
                each -> each.settings(Checkpoint.class).box().contains(each.pose().toLocal(middle)))
            .toList();
    for (Entity entity : around) {
      if (order(entity) > order(checkpoint)
          || (order(entity) == order(checkpoint) && around.stream().noneMatch(this::isCurrent))) {
        reach(entity);
      }
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof Respawn respawn) {
      List<Entity> there = orders.all(respawn.object());
      (there.isEmpty() ? orders.places(respawn.object()) : there).forEach(this::respawn);
    } else if (action instanceof Reset reset) {
      Set<Entity> there =
          orders.places(reset.object()).stream().map(Entity::whole).collect(Collectors.toSet());
      /* What has been removed is found only by its id or its tags. */
      Ref<Targetable> which =
          reset.object().kind() == Target.Kind.CHOSEN ? reset.object().which() : null;
      new Renewal(world)
          .reset(
              entity ->
                  there.contains(entity)
                      || (which != null
                          && (entity.id().equals(which.id()) || entity.hasTag(which.id()))));
    } else if (action instanceof SetCheckpoint set) {
      orders.places(set.place()).stream()
          .findFirst()
          .filter(place -> !isCurrent(place))
          .ifPresent(this::reach);
    } else {
      return false;
    }
    return true;
  }

  @Override
  public Optional<Finding> judge(Condition condition, Orders orders) {
    return condition instanceof IsCheckpoint is
        ? Finding.ofAny(orders.places(is.place()), this::isCurrent, "the checkpoint")
        : Optional.empty();
  }

  private boolean isCurrent(Entity entity) {
    return checkpoint != null && checkpoint.id().equals(entity.id());
  }

  private static int order(@Nullable Entity place) {
    return place == null
        ? 0
        : place.source().component(Checkpoint.class).map(Checkpoint::order).orElse(0);
  }

  private void reach(Entity place) {
    checkpoint = place;
    upsideDown = world.physics().isUpsideDown();
    world.announce(ReachesCheckpoint.class, place, world.player());
  }

  private void fallOut(Entity entity) {
    world.announce(FallsOut.class, entity, null);
    if (entity == world.player()) {
      respawn(entity);
      return;
    }
    if (!entity.isLoose()) {
      /* Something has caught it. */
      return;
    }
    Consumer<Entity> takeAway = isAwaitedBack(entity) ? world::hide : world::remove;
    List<Entity> under =
        world.carrying().withDescendants(entity.id()).stream()
            .filter(each -> each != entity && !each.isLoose())
            .toList();
    entity.state(Passengers.class, Passengers::new).entities = under;
    under.forEach(takeAway);
    takeAway.accept(entity);
  }

  /**
   * Whether a rule may respawn it after a delay. It is only hidden until then, or its own rules
   * would be lost.
   */
  private boolean isAwaitedBack(Entity entity) {
    return world.awaited().stream()
        .anyMatch(
            rule ->
                rule.when() instanceof FallsOut falls
                    && rule.delay() > 0
                    && rule.actions().stream()
                        .anyMatch(
                            action ->
                                action instanceof Respawn respawn
                                    && !respawn.object().equals(Target.PLAYER))
                    && Party.of(falls.object(), rule, world).includes(entity));
  }

  private void respawn(Entity entity) {
    if (entity == world.player()) {
      Pose place =
          checkpoint == null || checkpoint == entity
              ? entity.source().placement().pose()
              : checkpoint.pose();
      world.physics().setUpsideDown(upsideDown);
      world.carrying().teleport(entity, place);
      world.emit(new SimEvent.PlayerFaces(Quat.facing(place.ahead().direction().horizontal())));
    } else {
      Passengers passengers = entity.state(Passengers.class, Passengers::new);
      world.carrying().detachFromStrangers(entity);
      world.bringBack(entity);
      world.carrying().teleport(entity, world.carrying().start(entity));
      passengers.entities.forEach(world::bringBack);
      passengers.entities = List.of();
    }
    world.announce(Respawns.class, entity, null);
  }
}
