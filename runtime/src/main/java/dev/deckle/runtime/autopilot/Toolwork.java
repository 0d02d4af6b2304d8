package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.sim.Cuts;
import dev.deckle.runtime.sim.Dab;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Reaching;
import dev.deckle.runtime.sim.Sighting;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Wield;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.Optional;

/**
 * The steps that cut, glue, draw and erase, for a tracked hand. The tool's tip goes where a look at
 * the step's point would land.
 */
final class Toolwork {
  /**
   * In metres: from how far off the tip comes straight in, how near it stops, and how far behind a
   * point its surface may be.
   */
  private static final double HOVER = 0.12;

  private static final double GRAZE = 0.004;
  private static final double BEHIND = 0.5;

  /** How fast a brush is drawn along, in metres a second. */
  private static final double PACE = 0.6;

  private final Game game;
  private final Puppet puppet;
  private final PuppetArm arm;
  private final Entity tool;
  private final String wish;
  private double roll;
  private boolean worked;

  Toolwork(Game game, Puppet puppet, Class<? extends Tool> kind, String wish) {
    this.game = game;
    this.puppet = puppet;
    this.wish = wish;
    arm =
        puppet
            .armed()
            .filter(hand -> puppet.tool(hand).orElseThrow().source().has(kind))
            .orElseThrow(
                () ->
                    new Task.Failed(
                        "expected to " + wish + ", but the player holds no " + Words.noun(kind)));
    tool = puppet.tool(arm).orElseThrow();
  }

  Task cutAt(Vec3 point, double degrees) {
    roll = degrees;
    return touch(point)
        .then(
            () -> {
              arm.trigger = true;
              return puppet.pause(0.1);
            })
        .then(
            () -> {
              Entity target = game.world().cutAim().map(World.CutAim::target).orElse(null);
              long aimed = game.world().tick();
              arm.trigger = false;
              return puppet
                  .pause(Simulation.TICK)
                  .then(
                      () -> {
                        worked =
                            target != null
                                && target.flash().filter(flash -> flash.tick() > aimed).isPresent();
                        return puppet
                            .pause(Cuts.DELAY * Simulation.TICK)
                            .until(
                                () ->
                                    game.world().cuts().pending().stream()
                                        .noneMatch(cut -> cut.entity() == target));
                      });
            })
        .then(() -> lift("nothing cuttable was in reach there"));
  }

  Task glueAt(Vec3 point) {
    long before = blobs();
    return touch(point)
        .andFinally(() -> worked = blobs() > before)
        .then(() -> lift("nothing that takes glue was in reach there"));
  }

  Task eraseAt(Vec3 point) {
    int before = Brushwork.marks(game.world());
    return touch(point)
        .andFinally(() -> worked = Brushwork.marks(game.world()) < before)
        .then(() -> lift("no paint or glue was in reach there"));
  }

  Task drawThrough(List<Vec3> points) {
    List<Vec3> aims = Brushwork.aims(points, PACE);
    Task stroke =
        tick -> {
          worked |=
              game.world()
                  .tools()
                  .wield(arm.number)
                  .flatMap(Wield::spot)
                  .filter(spot -> !game.world().paintwork().wetOn(spot.entity()).isEmpty())
                  .isPresent();
          if (tick >= aims.size()) {
            return Optional.empty();
          }
          puppet.lead(arm, poseAt(aims.get(tick)), PuppetArm.BRISK);
          return Optional.of(puppet.idle());
        };
    return touch(aims.get(0))
        .then(() -> stroke)
        .then(() -> lift("nothing that it paints was in reach there"));
  }

  private long blobs() {
    return game.world().dabs().all().stream().filter(dab -> dab.state() != Dab.State.AIMED).count();
  }

  private Task touch(Vec3 point) {
    Pose hover = poseAt(point).movedBy(outwardsAt(point).times(HOVER));
    return puppet
        .reach(arm, () -> hover, PuppetArm.BRISK)
        .then(
            () -> {
              Pose on = poseAt(point);
              return puppet.reach(arm, () -> on, PuppetArm.CAREFUL);
            });
  }

  /** Straight off the surface, since a tip that came in at a slant would touch too soon. */
  private Vec3 outwardsAt(Vec3 point) {
    Ray sight = Reaching.towards(puppet.standpoint(), point);
    return seenAt(point)
        .flatMap(
            hit -> {
              Pose pose = hit.entity().pose();
              Vec3 above = sight.at(hit.distance() - GRAZE);
              return hit.entity()
                  .shape()
                  .orElseThrow()
                  .patches()
                  .nearest(pose.toLocal(above), 2 * GRAZE)
                  .map(on -> above.minus(pose.toWorld(on)).unit());
            })
        .orElse(sight.direction().negated());
  }

  private Optional<Sighting.Hit> seenAt(Vec3 point) {
    Vec3 eyes = puppet.standpoint();
    return Sighting.hit(
        game.world(),
        Reaching.towards(eyes, point),
        eyes.distance(point) + BEHIND,
        entity -> !entity.source().has(Tool.class));
  }

  private Task lift(String otherwise) {
    if (!worked) {
      throw new Task.Failed(
          "expected to "
              + wish
              + ", but "
              + (arm.isThere(puppet.eyes())
                  ? otherwise
                  : "the arm was " + Numbers.brief(arm.gap(puppet.eyes()), 2) + " m too short"));
    }
    Pose hand = puppet.pose(arm);
    Pose back = hand.movedBy(hand.ahead().direction().times(-HOVER));
    return puppet.reach(arm, () -> back, PuppetArm.BRISK).andFinally(() -> puppet.relax(arm));
  }

  /** The hand's pose with the tip on what is seen at a point. */
  private Pose poseAt(Vec3 point) {
    Vec3 eyes = puppet.standpoint();
    Ray sight = Reaching.towards(eyes, point);
    double distance = seenAt(point).map(Sighting.Hit::distance).orElse(eyes.distance(point));
    Quat rotation = Quat.facing(sight.direction()).times(Quat.around(Vec3.FORWARD, roll));
    Vec3 tip = Wield.tipOf(tool);
    // A cut's plane goes through the hand, wherever the model has its tip.
    return new Pose(
        sight
            .at(distance - GRAZE)
            .minus(rotation.turn(tool.source().has(Scissors.class) ? tip.withAxis(0, 0) : tip)),
        rotation);
  }
}
