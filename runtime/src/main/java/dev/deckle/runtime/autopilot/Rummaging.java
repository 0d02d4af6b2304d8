package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Toolbelt;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The steps that take tools and put them away, for a tracked hand. */
record Rummaging(Game game, Puppet puppet, Steering steering) {
  private static final long PATIENCE = Simulation.ticks(8);

  /** After this long, the hand goes the last of the way to a bearer itself. */
  private static final long OFFERING = Simulation.ticks(1.5);

  /** In metres: how far out a hand beckons, and how near a tool must be for it to close. */
  private static final double BECKONING = 0.68;

  private static final double NEAR = 0.06;

  /** With no tool named, it frees the hand. */
  Task take(@Nullable Ref<Thing> named) {
    if (named == null) {
      return putAway();
    }
    Entity tool =
        game.world()
            .inPlay(named.id())
            .orElseThrow(
                () ->
                    new Task.Failed(
                        "expected to take " + steering.name(named) + ", but it was not in play"));
    return take(tool);
  }

  /** Takes what walking here would have put in the hand of a player at a screen. */
  Task pickUpNearby() {
    return game.world().with(Tool.class).stream()
        .filter(
            tool ->
                isLoose(tool)
                    && tool.middle().distance(game.world().player().middle())
                        <= tool.settings(Tool.class).pickUpDistance())
        .findFirst()
        .map(tool -> take(tool).then(puppet::straighten).then(this::pickUpNearby))
        .orElse(Task.DONE);
  }

  Task throwAway() {
    PuppetArm arm =
        puppet
            .armed()
            .orElseThrow(
                () -> new Task.Failed("expected to throw a tool away, but the hand held none"));
    Pose out =
        new Pose(
            puppet.eyes().plus(puppet.heading().turn(Vec3.FORWARD.times(2))), puppet.heading());
    Task swing =
        tick -> {
          arm.aim(out, 6);
          return puppet.pause(0.06).next(tick);
        };
    return puppet
        .squeeze(arm, true)
        .then(() -> swing)
        .then(() -> puppet.squeeze(arm, false))
        .andFinally(arm::rest);
  }

  private boolean isLoose(Entity tool) {
    Toolbelt.Place place = game.world().tools().placeOf(tool);
    return place == Toolbelt.Place.LYING || (place == Toolbelt.Place.THROWN && tool.speed() < 0.1);
  }

  private Task take(Entity tool) {
    return tool.isInHand()
        ? Task.DONE
        : putAway()
            .then(
                () -> {
                  PuppetArm arm = puppet.spare();
                  return puppet
                      .squeeze(arm, false)
                      .then(() -> fetch(arm, tool))
                      .then(() -> puppet.squeeze(arm, true))
                      .andFinally(
                          () -> {
                            if (puppet.tool(arm).orElse(null) != tool) {
                              throw failed(tool, "the hand did not close on it");
                            }
                            puppet.relax(arm);
                          });
                });
  }

  /** It may pass from the ground or the belt to a companion while the hand is on its way. */
  private Task fetch(PuppetArm arm, Entity tool) {
    Toolbelt belt = game.world().tools();
    Vec3[] beckoning = {Vec3.ZERO};
    return tick -> {
      Pose hand = puppet.pose(arm);
      if (tool.bounds().distance(tool.pose().toLocal(hand.position())) < NEAR) {
        return Optional.empty();
      }
      if (tick > PATIENCE) {
        throw failed(
            tool,
            belt.isBorne(tool) ? "its bearer never brought it" : "it was out of the arm's reach");
      }
      Vec3 handle = tool.pose().toWorld(tool.bounds().nearest(Vec3.ZERO));
      Vec3 way = handle.minus(puppet.eyes());
      if (belt.isBorne(tool)) {
        // The hand is held still once the bearer is near, or each would chase the other round.
        if (way.length() > 2 * BECKONING || beckoning[0].length() == 0) {
          beckoning[0] = way.horizontal().unit();
        }
        Vec3 palm =
            puppet
                .eyes()
                .plus(beckoning[0].times(BECKONING))
                .minus(Vec3.UP.times(PuppetArm.SHOULDER_DROP));
        boolean offered = tick > OFFERING && palm.distance(handle) < BECKONING;
        arm.aim(
            new Pose(
                offered ? handle : palm, Quat.facing(handle.minus(offered ? puppet.eyes() : palm))),
            PuppetArm.BRISK);
        steering.turnTo(palm, 0);
      } else if (belt.placeOf(tool) == Toolbelt.Place.STOWED) {
        arm.aim(new Pose(handle, tool.pose().rotation()), PuppetArm.BRISK);
      } else {
        puppet.lead(arm, new Pose(handle, Quat.facing(way)), PuppetArm.BRISK);
      }
      return Optional.of(puppet.idle());
    };
  }

  /** By letting go of it at the hip. */
  private Task putAway() {
    return puppet
        .straighten()
        .then(
            () ->
                puppet
                    .armed()
                    .map(
                        arm ->
                            puppet
                                .squeeze(arm, true)
                                .then(
                                    () ->
                                        puppet.stretch(
                                            arm,
                                            () ->
                                                new Pose(
                                                    game.world()
                                                        .tools()
                                                        .hips()
                                                        .plus(
                                                            arm.shoulder(puppet.heading())
                                                                .horizontal()
                                                                .times(1.5)),
                                                    puppet
                                                        .heading()
                                                        .times(Quat.around(Vec3.RIGHT, -90)))))
                                .then(() -> puppet.pause(0.1))
                                .then(() -> puppet.squeeze(arm, false))
                                .andFinally(arm::rest))
                    .orElse(Task.DONE));
  }

  private static Task.Failed failed(Entity tool, String why) {
    return new Task.Failed(
        "expected to take " + Words.quoted(tool.source().name()) + ", but " + why);
  }
}
