package dev.deckle.runtime.mechanic.joint;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.physics.Tie;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Finding;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.joint.IsJoined;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.joint.JointBreaks;
import dev.deckle.shared.component.joint.ReleaseJoint;
import dev.deckle.shared.component.respawn.Respawns;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes a {@link Link} for each joint, and tells rules and presentation how they fare. */
public final class Joining implements Mechanic {
  private final World world;
  private final Map<Id, Link> links = new LinkedHashMap<>();

  public Joining(World world) {
    this.world = world;
    world.entities().forEach(this::join);
    world
        .keeping()
        .offerEach(
            "joints",
            Joint.class,
            Link.Kept.class,
            entity ->
                link(entity).map(Link::keep).orElseGet(() -> new Link.Kept(true, 0, null, null)),
            (entity, kept) -> link(entity).ifPresent(link -> link.restore(kept, world)));
    world.readouts().offerYesOrNo(Readout.JOINED, this::holds);
    world.readouts().offer(Readout.ANGLE, entity -> link(entity).map(Link::angle).orElse(0.0));
    world.setTethers(
        () ->
            links.values().stream()
                .filter(link -> link.owner.isInPlay())
                .flatMap(link -> link.tether().stream())
                .map(tether -> tether.resting(world))
                .toList());
  }

  @Override
  public void beforePhysics(InputFrame input) {
    for (Link link : links.values()) {
      if (link.owner.isInPlay()) {
        link.beforeStep(link.owner.settings(Joint.class));
        link.steady(this::isInHand);
      } else {
        link.untie();
      }
    }
    links.keySet().removeIf(owner -> !world.exists(owner));
  }

  @Override
  public void afterPhysics() {
    for (Link link : links.values()) {
      if (link.afterStep()) {
        world.announce(JointBreaks.class, link.owner, null);
      }
    }
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Spawned spawned) {
      spawned.entities().forEach(this::join);
    } else if (event instanceof SimEvent.Split split) {
      links.values().forEach(link -> link.follow(split));
    } else if (event instanceof SimEvent.Renewed renewed) {
      /* Made afresh, since an end may have gone with an offcut. */
      link(renewed.entity()).ifPresent(Link::untie);
      join(renewed.entity());
      for (Link link : List.copyOf(links.values())) {
        if (link.owner != renewed.entity() && link.reaches(renewed.entity())) {
          link.untie();
          join(link.owner);
        }
      }
    } else if (event instanceof SimEvent.Happened happened
        && happened.kind() == Respawns.class
        && happened.subject() != world.player()) {
      for (Entity entity :
          world.carrying().withDescendants(requireNonNull(happened.subject()).id())) {
        link(entity).ifPresentOrElse(Link::rejoin, () -> join(entity));
      }
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof ReleaseJoint release) {
      orders.places(release.object()).forEach(entity -> link(entity).ifPresent(Link::release));
    }
    return action instanceof ReleaseJoint;
  }

  @Override
  public Optional<Finding> judge(Condition condition, Orders orders) {
    return condition instanceof IsJoined is
        ? Finding.ofAny(orders.places(is.object()), this::holds, "joined")
        : Optional.empty();
  }

  private boolean holds(Entity entity) {
    return entity.isInPlay() && link(entity).filter(Link::holds).isPresent();
  }

  private boolean isInHand(RigidBody body) {
    return body.isFree()
        && world.physics().assemblyOf(body).bodies().stream()
            .anyMatch(part -> world.hands().hold(Entity.of(part)));
  }

  private Optional<Link> link(Entity entity) {
    return Optional.ofNullable(links.get(entity.id()));
  }

  private void join(Entity entity) {
    Joint joint = entity.source().component(Joint.class).orElse(null);
    if (joint == null) {
      return;
    }
    Ref<Thing> to = joint.to();
    Entity other = to == null ? null : world.find(to.id()).orElse(null);
    if (to != null && other == null) {
      return;
    }
    Placement own = entity.source().placement();
    Vec3 near = joint.nearEnd(own);
    Vec3 far = joint.farEnd(own, other == null ? null : other.source().placement());
    Quat axis = own.pose().rotation().times(Tie.alongX(joint.axis().direction()));
    links.put(
        entity.id(),
        new Link(
            entity,
            world.physics(),
            new End(world.physics(), holder(entity), new Pose(near, axis)),
            new End(world.physics(), other == null ? null : holder(other), new Pose(far, axis)),
            near.distance(far)));
  }

  /** Something with no Body hands the joint on to the nearest above it, if that can come loose. */
  private Entity holder(Entity entity) {
    return Stream.iterate(
            Optional.of(entity),
            Optional::isPresent,
            each ->
                each.map(child -> child.source().parent())
                    .flatMap(parent -> world.find(parent.id())))
        .map(Optional::orElseThrow)
        .filter(each -> each.source().has(Body.class))
        .findFirst()
        .filter(
            solid ->
                solid.settings(Body.class).motion() == Body.Motion.DYNAMIC
                    || solid.source().has(Cuttable.class))
        .orElse(entity);
  }
}
