package dev.deckle.runtime.mechanic.cut;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Cuts;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Sighting;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.PickedUp;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;

/** Picks scissors up, aims them, and cuts when the trigger is let go. */
public final class Snipping implements Mechanic {

  private final World world;
  private boolean triggerWasHeld;

  public Snipping(World world) {
    this.world = world;
  }

  @Override
  public void beforePhysics(InputFrame input) {
    boolean released = triggerWasHeld && !input.hand().trigger();
    triggerWasHeld = input.hand().trigger();
    Optional<World.CutAim> aim =
        held()
            .flatMap(
                tool -> aim(settings(tool), input.hand().aim().movedBy(world.presence().sights())));
    world.setCutAim(released ? null : aim.orElse(null));
    if (released) {
      aim.ifPresent(at -> cut(at, input.hand().aim().movedBy(world.presence().sights()).ahead()));
    }
  }

  private void cut(World.CutAim aim, Ray ray) {
    Entity target = aim.target();
    double distance =
        target
            .shape()
            .orElseThrow()
            .patches()
            .distanceAlong(target.pose().toLocal(ray), Double.POSITIVE_INFINITY);
    if (world.cuts().cut(aim.target(), aim.plane(), Cuts.PARTING_SPEED)) {
      world.emit(new SimEvent.Snipped(target, ray.origin().plus(ray.direction().times(distance))));
    }
  }

  private Optional<Entity> held() {
    return world
        .inHand()
        .or(
            () ->
                world.with(Scissors.class).stream()
                    .filter(this::isWithinReach)
                    .findFirst()
                    .map(this::pickUp));
  }

  private boolean isWithinReach(Entity tool) {
    return tool.middle().distance(world.player().middle()) <= settings(tool).pickUpDistance();
  }

  private Entity pickUp(Entity tool) {
    tool.takeInHand();
    world.announce(PickedUp.class, tool, null);
    return tool;
  }

  private Optional<World.CutAim> aim(Scissors scissors, Pose aim) {
    return Sighting.pick(world, aim.ahead(), scissors.reach())
        .filter(target -> target.source().has(Cuttable.class))
        .map(
            target ->
                new World.CutAim(
                    target, new Plane(aim.position(), aim.rotation().turn(Vec3.RIGHT))));
  }

  private static Scissors settings(Entity tool) {
    return tool.source().component(Scissors.class).orElseThrow();
  }
}
