package dev.deckle.runtime.mechanic.glue;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.physics.Tie;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.glue.ComesUnglued;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one weld between each two entities that have glue between them: that of their oldest blob.
 */
final class Bonds {
  /** The lower id comes first. */
  private record Pair(Entity first, Entity second) {
    static Pair of(Entity one, Entity other) {
      return one.id().compareTo(other.id()) < 0 ? new Pair(one, other) : new Pair(other, one);
    }
  }

  /**
   * Bodies are replaced when they are cut, hidden or taken, and then so is the weld. There is none
   * while neither can move.
   */
  private record Bond(Blob blob, List<RigidBody> bodies, @Nullable Tie tie) {}

  private final World world;
  private final Map<Pair, Bond> bonds = new LinkedHashMap<>();

  Bonds(World world) {
    this.world = world;
  }

  void follow(List<Blob> blobs) {
    Map<Pair, Blob> wanted = new LinkedHashMap<>();
    for (Blob blob : blobs) {
      if (blob.hold != null) {
        wanted.putIfAbsent(Pair.of(blob.on, blob.hold.held()), blob);
      }
    }
    List<Pair> parted = new ArrayList<>();
    for (Pair pair : List.copyOf(bonds.keySet())) {
      Bond bond = requireNonNull(bonds.get(pair));
      if (wanted.get(pair) != bond.blob || !bodiesOf(pair).equals(bond.bodies)) {
        bonds.remove(pair);
        if (bond.tie != null) {
          world.physics().remove(bond.tie);
        }
        if (!wanted.containsKey(pair)) {
          parted.add(pair);
        }
      }
    }
    wanted.forEach(
        (pair, blob) ->
            bonds.computeIfAbsent(pair, none -> new Bond(blob, bodiesOf(pair), weld(blob))));
    for (Pair pair : parted) {
      if (pair.first.isInPlay() && pair.second.isInPlay()) {
        world.announce(ComesUnglued.class, pair.first, pair.second);
        world.announce(ComesUnglued.class, pair.second, pair.first);
      }
    }
  }

  private static List<RigidBody> bodiesOf(Pair pair) {
    return Stream.concat(pair.first.body().stream(), pair.second.body().stream()).toList();
  }

  private @Nullable Tie weld(Blob blob) {
    Blob.Hold hold = requireNonNull(blob.hold);
    RigidBody one = blob.on.body().orElse(null);
    RigidBody other = hold.held().body().orElse(null);
    return one == null || other == null || !(one.isDynamic() || other.isDynamic())
        ? null
        : world.physics().weld(one, blob.point, other, hold.place());
  }
}
