package dev.deckle.runtime.mechanic.touch;

import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Party;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.StopsTouching;
import dev.deckle.shared.component.body.Touches;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.movement.Sweep;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Announces the start and the end of each touch that a rule could be waiting for. */
public final class Touching implements Mechanic {
  /** A touch outlasts a gap this short, so that rolling and rattling count as one. */
  private static final int GRACE_TICKS = 6;

  /** The player keeps a gap to everything, so this near counts, in metres. */
  private static final double PLAYER_REACH = 3 * Sweep.SKIN;

  private record Wanted(Party one, Party other) {}

  /** The lower id comes first. */
  private record Pair(Id first, Id second) {}

  private static final class Touch {
    final Entity first;
    final Entity second;
    long lastTick;

    Touch(Entity first, Entity second) {
      this.first = first;
      this.second = second;
    }
  }

  private static final Comparator<Touch> BY_ID =
      Comparator.<Touch, Id>comparing(touch -> touch.first.id())
          .thenComparing(touch -> touch.second.id());

  /** So that a touch which has begun does not begin again. */
  record Kept(List<Pair> touches) {}

  private final World world;
  private final Map<Pair, Touch> touches = new HashMap<>();
  private final List<Touch> begun = new ArrayList<>();
  private final Set<Wanted> wanted = new LinkedHashSet<>();

  /** The parties whose touch with the player is wanted. */
  private final Set<Party> byPlayer = new LinkedHashSet<>();

  /** Both parties of every other wanted touch. */
  private final Set<Party> amongObjects = new LinkedHashSet<>();

  /** The smaller party of each of those, which is enough to find its contacts by. */
  private final Set<Party> watched = new LinkedHashSet<>();

  private List<Rule> rules = List.of();

  public Touching(World world) {
    this.world = world;
    world
        .keeping()
        .offer(
            "touches",
            Kept.class,
            () ->
                new Kept(
                    touches.values().stream()
                        .sorted(BY_ID)
                        .map(touch -> new Pair(touch.first.id(), touch.second.id()))
                        .toList()),
            this::restore);
  }

  private void restore(Kept kept) {
    for (Pair pair : kept.touches) {
      world
          .find(pair.first)
          .ifPresent(
              first ->
                  world
                      .find(pair.second)
                      .ifPresent(second -> touches.put(pair, new Touch(first, second))));
    }
  }

  @Override
  public void afterPhysics() {
    followRules();
    if (wanted.isEmpty()) {
      touches.clear();
      return;
    }
    if (!byPlayer.isEmpty()) {
      feelWithPlayer();
    }
    if (!watched.isEmpty()) {
      feelAmongObjects();
    }
    List<Touch> ended = new ArrayList<>();
    touches
        .values()
        .removeIf(touch -> world.tick() - touch.lastTick > GRACE_TICKS && ended.add(touch));
    announce(StopsTouching.class, ended);
    announce(Touches.class, begun);
    begun.clear();
  }

  @SuppressWarnings("ReferenceEquality") // The list is only replaced when it changes.
  private void followRules() {
    if (rules == world.awaited()) {
      return;
    }
    rules = world.awaited();
    List.of(wanted, byPlayer, amongObjects, watched).forEach(Set::clear);
    Party player = Party.of(world.player());
    for (Rule rule : rules) {
      if (rule.when() instanceof Touches || rule.when() instanceof StopsTouching) {
        Party one = Party.of(rule.when().subject(), rule, world);
        Party other = Party.of(rule.when().other(), rule, world);
        wanted.add(new Wanted(one, other));
        // A tag or a variable may come to mean the player too.
        if (one.equals(player) || one.object() == null) {
          byPlayer.add(other);
        }
        if (other.equals(player) || other.object() == null) {
          byPlayer.add(one);
        }
        if (!one.equals(player) && !other.equals(player)) {
          amongObjects.addAll(List.of(one, other));
          watched.add(cost(one) <= cost(other) ? one : other);
        }
      }
    }
  }

  /** The land's bodies are not its object's, so its contacts are found from the other side. */
  private int cost(Party party) {
    return party.isNamed() && world.with(Landscape.class).stream().anyMatch(party::includes)
        ? Integer.MAX_VALUE
        : party.members(world).size();
  }

  private void feelWithPlayer() {
    Entity player = world.player();
    world
        .physics()
        .feelers()
        .near(player.body().orElseThrow(), PLAYER_REACH)
        .forEach(body -> meet(player, Entity.of(body)));
    for (Party party : byPlayer) {
      if (party.isNamed()) {
        for (Entity entity : party.members(world)) {
          if (isGhostly(entity) && entity.isReachedByPlayer(world, 0)) {
            meet(player, entity);
          }
        }
      }
    }
  }

  /** Physics knows the contacts of loose bodies. It is asked about the others that can move. */
  private void feelAmongObjects() {
    List<RigidBody> bodies = new ArrayList<>();
    watched.forEach(
        party -> party.members(world).forEach(entity -> entity.body().ifPresent(bodies::add)));
    world
        .physics()
        .feelers()
        .contacts(bodies, (one, other) -> meetUnlessPlayer(Entity.of(one), Entity.of(other)));
    Set<Entity> asked = new HashSet<>();
    for (Party party : amongObjects) {
      for (Entity entity : party.members(world)) {
        if (entity.isMoved() && entity != world.player() && asked.add(entity)) {
          world
              .physics()
              .feelers()
              .touchedBy(entity.body().orElseThrow())
              .forEach(body -> meetUnlessPlayer(entity, Entity.of(body)));
        } else if (party.isNamed() && isGhostly(entity) && asked.add(entity)) {
          world
              .physics()
              .feelers()
              .inside(entity.bounds(), entity.pose())
              .forEach(body -> meetUnlessPlayer(entity, Entity.of(body)));
        }
      }
    }
  }

  private static boolean isGhostly(Entity entity) {
    return entity.body().isEmpty() && entity.shape().isPresent() && !entity.isCarried();
  }

  private void meetUnlessPlayer(Entity one, Entity other) {
    if (one != world.player() && other != world.player()) {
      meet(one, other);
    }
  }

  private void meet(Entity one, Entity other) {
    int order = one.id().compareTo(other.id());
    if (order > 0) {
      meet(other, one);
    } else if (order < 0) {
      touches.computeIfAbsent(
                  new Pair(one.id(), other.id()),
                  pair -> {
                    Touch touch = new Touch(one, other);
                    begun.add(touch);
                    return touch;
                  })
              .lastTick =
          world.tick();
    }
  }

  private void announce(Class<? extends Event> kind, List<Touch> changed) {
    if (world.isAwaited(kind)) {
      changed.sort(BY_ID);
      for (Touch touch : changed) {
        announce(kind, touch.first, touch.second);
        announce(kind, touch.second, touch.first);
      }
    }
  }

  /** What touches the player is always said, so that the trace can show why a rule did not fire. */
  private void announce(Class<? extends Event> kind, Entity subject, Entity other) {
    if (other == world.player()
        || wanted.stream()
            .anyMatch(each -> each.one.includes(subject) && each.other.includes(other))) {
      world.announce(kind, subject, other);
    }
  }
}
