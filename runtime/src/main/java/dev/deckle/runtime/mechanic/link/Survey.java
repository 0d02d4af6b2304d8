package dev.deckle.runtime.mechanic.link;

import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Building;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.linking.Blocker;
import dev.deckle.shared.linking.Footprint;
import dev.deckle.shared.linking.Lane;
import dev.deckle.shared.linking.Mount;
import dev.deckle.shared.linking.Perch;
import dev.deckle.shared.linking.Site;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Sweep;
import dev.deckle.shared.schema.Id;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the site's blockers and mounts in step with the level. */
final class Survey {
  /** An entity as the site last heard of it. */
  private static final class Seen {
    @Nullable RigidBody body;
    Pose pose = Pose.ORIGIN;
  }

  private final World world;
  private final Building building;
  private final Site site;
  private final Map<Id, Mount> mounts = new LinkedHashMap<>();
  private final Map<Entity, Seen> solids = new LinkedHashMap<>();
  private List<Entity> listed = List.of();

  Survey(World world) {
    this.world = world;
    building = world.building();
    site = building.site();
  }

  @SuppressWarnings("ReferenceEquality") // The list and a pose are only replaced when they change.
  void update() {
    if (listed != world.with(Body.class)) {
      listed = world.with(Body.class);
      solids.keySet().stream()
          .filter(entity -> !entity.isInPlay())
          .forEach(entity -> site.removeBlocker(entity.id()));
      solids.keySet().removeIf(entity -> !entity.isInPlay());
      listed.forEach(entity -> solids.computeIfAbsent(entity, added -> new Seen()));
    }
    solids.forEach(
        (entity, seen) -> {
          RigidBody body = entity.body().orElse(null);
          if (body != seen.body || (body != null && entity.pose() != seen.pose)) {
            seen.body = body;
            seen.pose = entity.pose();
            block(entity, body);
          }
        });
    blockWithPlayer();
    followMounts();
  }

  private void block(Entity entity, @Nullable RigidBody body) {
    Lane lane = building.lane();
    Pose pose = entity.pose();
    if (body == null
        || entity.settings(Body.class).passesThrough().contains(CollisionLayer.WORLD)) {
      site.removeBlocker(entity.id());
      return;
    }
    Collider collider = body.collider();
    Blocker.Kind kind = entity.isLoose() ? Blocker.Kind.OBJECT : Blocker.Kind.TERRAIN;
    site.put(
        new Blocker(entity.id(), kind, body.bounds(), () -> footprint(collider, pose, lane)),
        entity.isLoose() || entity.isMoved() || world.tick() > 1);
  }

  private static Footprint footprint(Collider collider, Pose pose, Lane lane) {
    return collider instanceof Collider.Ball ball
        ? Footprint.ofBall(pose.toWorld(ball.centre()), ball.radius(), lane)
        : Footprint.ofHulls(
            ((Collider.Hulls) collider)
                .parts().stream()
                    .map(part -> part.points().stream().map(pose::toWorld).toList())
                    .toList(),
            lane);
  }

  private void blockWithPlayer() {
    Vec3 base = world.player().pose().position();
    double radius = world.player().settings(Player.class).radius() + Sweep.SKIN;
    double height = world.presence().bearing().height() + 2 * Sweep.SKIN;
    site.put(
        new Blocker(
            world.player().id(),
            Blocker.Kind.PLAYER,
            new Bounds(base, base.plus(Vec3.UP.times(height))).grown(radius),
            () -> Footprint.ofCapsule(base, radius, height)),
        true);
  }

  private void followMounts() {
    boolean moved = false;
    for (Entity entity : world.with(MountPoint.class)) {
      Mount known = mounts.get(entity.id());
      double reach = entity.settings(MountPoint.class).reach();
      if (known == null
          || known.reach() != reach
          || entity.hasMoved()
          || !known.point().equals(entity.pose().position().withAxis(2, 0))) {
        Mount mount = new Mount(entity.id(), Perch.of(entity.pose()), reach);
        mounts.put(entity.id(), mount);
        site.put(mount);
        moved = true;
      }
    }
    if (mounts.size() > world.with(MountPoint.class).size()) {
      for (Id gone : mounts.keySet().stream().filter(id -> world.inPlay(id).isEmpty()).toList()) {
        mounts.remove(gone);
        building.welcome(site.removeMount(gone));
      }
    }
    if (moved) {
      building.welcome(site.tear());
    }
  }
}
