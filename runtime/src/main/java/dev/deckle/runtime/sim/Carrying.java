package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves entities by hand, and keeps each with whatever carries it. */
public record Carrying(World world) {
  /**
   * Moves an entity as one tick of a motion. A fixed body becomes a moved one, and a loose one is
   * stopped.
   */
  public void place(Entity entity, Pose pose) {
    if (entity == world.player()) {
      world.emit(new SimEvent.PlayerPlaced(pose));
      return;
    }
    entity.home = entity.base.toLocal(pose);
    slide(entity, pose);
    entity.body().ifPresent(RigidBody::stop);
  }

  /** As {@link #place}, from its carrier. */
  void rehome(Entity entity, Pose home) {
    if (entity == world.player()) {
      place(entity, entity.base.toWorld(home));
    } else if (entity.isLoose() || !home.equals(entity.home)) {
      entity.home = home;
      slide(entity, atHome(entity));
      entity.body().ifPresent(RigidBody::stop);
    }
  }

  /** As {@link #place}, but it is not seen or felt on the way. */
  public void teleport(Entity entity, Pose pose) {
    place(entity, pose);
    entity.beginTick();
    if (entity != world.player() && entity.isMoved()) {
      world.bodies().setMotion(entity, Body.Motion.MOVED);
    }
  }

  /**
   * Makes an entity move with another from now on. What the player carries collides with nothing.
   */
  public void attach(Entity entity, Entity carrier) {
    if (entity == world.player()
        || carrier.id().equals(entity.id())
        || isUnder(carrier, entity.id())) {
      return;
    }
    if (entity.body().isPresent()) {
      world.bodies().setMotion(entity, Body.Motion.MOVED);
    }
    if (carrier == world.player()) {
      world.bodies().setBody(entity, null);
    }
    rest(entity, carrier.id(), frame(carrier));
  }

  public void detach(Entity entity) {
    if (entity != world.player() && entity.carrier != null && !entity.isLoose()) {
      rest(entity, null, Pose.ORIGIN);
      entity
          .source()
          .component(Body.class)
          .ifPresent(body -> world.bodies().setMotion(entity, body.motion()));
    }
  }

  /** Lets an entity with a Body component fall, whatever it was declared as. */
  public void setLoose(Entity entity) {
    world.bodies().setMotion(entity, Body.Motion.DYNAMIC);
    rest(entity, null, Pose.ORIGIN);
  }

  /** An entity, and then whatever carries it, up to one that is loose. */
  public Stream<Entity> lineage(Entity entity) {
    Entity carrier =
        entity.carrier == null || entity.isLoose()
            ? null
            : world.inPlay(entity.carrier).orElse(null);
    return carrier == null ? Stream.of(entity) : Stream.concat(Stream.of(entity), lineage(carrier));
  }

  /** Lets go of a carrier that is not its own parent. */
  public void detachFromStrangers(Entity entity) {
    Ref<Thing> parent = entity.source().parent();
    if (parent == null || !parent.id().equals(entity.carrier)) {
      detach(entity);
    }
  }

  /** A piece that has come loose is under nothing but its own parent. */
  void drop(Entity piece) {
    Ref<Thing> parent = piece.source().parent();
    if (parent == null || !parent.id().equals(piece.carrier)) {
      rest(piece, null, Pose.ORIGIN);
    }
  }

  /** Where an entity started, as its parent stands now. */
  public Pose start(Entity entity) {

    Ref<Thing> parent = entity.source().parent();
    return parent == null || entity.isLoose() || !parent.id().equals(entity.carrier)
        ? entity.start()
        : entity.base.toWorld(entity.firstHome);
  }

  /** An entity's pose. The player's is at their soles, and turned as they are drawn. */
  public Pose frame(Entity entity) {
    return entity == world.player()
        ? world.presence().poise().frame(entity.pose().position())
        : entity.pose();
  }

  /** An object and all that is under it, hidden or not, but never the player. */
  public List<Entity> withDescendants(Id object) {
    return Stream.concat(world.entities().stream(), world.hidden().stream())
        .filter(
            entity ->
                entity != world.player() && (entity.id().equals(object) || isUnder(entity, object)))
        .toList();
  }

  /** Brings something that is not loose to where it belongs with its carrier. */
  Pose settle(Entity entity) {
    if (entity.isLoose() || entity == world.player()) {
      return frame(entity);
    }
    Entity carrier = entity.carrier == null ? null : world.inPlay(entity.carrier).orElse(null);
    Pose base = carrier == null ? entity.base : settle(carrier);
    if (carrier == world.player() && entity.isChildOf(carrier)) {
      // A hat or a lamp goes down with the head.
      double sunk = 1 - world.presence().poise().stature(carrier.settings(Player.class));
      base = base.movedBy(base.rotation().turn(Vec3.UP.times(-sunk * entity.home.position().y())));
    }
    Vec3 swell = carrier == null ? entity.baseSwell : carrier.swell();
    if (!Objects.equals(base, entity.base) || !Objects.equals(swell, entity.baseSwell)) {
      entity.base = base;
      entity.baseSwell = swell;
      slide(entity, atHome(entity));
    }
    // Even an equal one, so that the next comparison is of the same object.
    entity.base = base;
    return entity.pose();
  }

  private static Pose atHome(Entity entity) {
    return entity.carrier == null && entity.base.equals(Pose.ORIGIN)
        ? entity.home
        : entity.base.toWorld(
            new Pose(entity.home.position().times(entity.baseSwell), entity.home.rotation()));
  }

  static void rest(Entity entity, @Nullable Id carrier, Pose base) {
    entity.carrier = carrier;
    entity.base = base;
    entity.baseSwell = Vec3.ONE;
    entity.home = base.toLocal(entity.pose());
  }

  private void slide(Entity entity, Pose pose) {
    if (entity.motion == Body.Motion.FIXED && entity.body().isPresent()) {
      world.bodies().setMotion(entity, Body.Motion.MOVED);
    }
    entity.moveTo(pose);
  }

  private boolean isUnder(Entity entity, Id above) {
    Id carrier = entity.carrier;
    return carrier != null
        && (carrier.equals(above)
            || world.find(carrier).filter(next -> isUnder(next, above)).isPresent());
  }
}
