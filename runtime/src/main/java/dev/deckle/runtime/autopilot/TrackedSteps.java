package dev.deckle.runtime.autopilot;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CrouchDown;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.playthrough.DrawThrough;
import dev.deckle.shared.playthrough.EraseAt;
import dev.deckle.shared.playthrough.GlueAt;
import dev.deckle.shared.playthrough.HandStep;
import dev.deckle.shared.playthrough.HopTo;
import dev.deckle.shared.playthrough.JumpTo;
import dev.deckle.shared.playthrough.StandUp;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.ThrowTool;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WalkToObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The steps that a person in a headset does in another way than one at a screen. */
record TrackedSteps(Game game, Puppet puppet, Steering steering) {
  /** How far short of an object a teleport to it lands, in metres. */
  private static final double SHORT = 0.6;

  /** Empty for a step that is the same for both. */
  Optional<Task> taskFor(Step step) {
    return Optional.ofNullable(
        step instanceof HandStep handiwork
            ? new Touchwork(game, puppet, steering).taskFor(handiwork)
            : moving(step));
  }

  private @Nullable Task moving(Step step) {
    if (step instanceof WalkTo walk) {
      return walk(() -> Optional.of(walk.point()), () -> lastOfTheWayTo(walk.point()));
    }
    if (step instanceof WalkToObject walk) {
      Ref<Thing> object = requireNonNull(walk.object());
      Entity tool =
          game.world()
              .inPlay(object.id())
              .filter(each -> each.source().has(Tool.class))
              .orElse(null);
      return tool == null
          ? walk(
              () -> game.world().inPlay(object.id()).map(this::shortOf),
              () -> steering.walkTo(object))
          : walk(() -> Optional.of(shortOf(tool)).filter(any -> !tool.isCarried()), () -> Task.DONE)
              .then(() -> rummaging().take(object));
    }
    if (step instanceof JumpTo jump) {
      return puppet.straighten().then(() -> steering.jumpTo(jump.point(), Long.MAX_VALUE));
    }
    if (step instanceof HopTo hop) {
      return puppet
          .straighten()
          .then(() -> steering.jumpTo(hop.point(), Simulation.ticks(hop.time())));
    }
    if (step instanceof CrouchDown || step instanceof StandUp) {
      return puppet.straighten().then(() -> steering.crouch(step instanceof CrouchDown));
    }
    return wielding(step);
  }

  private @Nullable Task wielding(Step step) {
    if (step instanceof TakeTool take) {
      return rummaging().take(take.tool());
    }
    if (step instanceof ThrowTool) {
      return rummaging().throwAway();
    }
    if (step instanceof CutAt cut) {
      return new Toolwork(game, puppet, Scissors.class, "cut at " + cut.point())
          .cutAt(cut.point(), cut.roll());
    }
    if (step instanceof GlueAt glue) {
      return new Toolwork(game, puppet, Glue.class, "glue at " + glue.point()).glueAt(glue.point());
    }
    if (step instanceof EraseAt erase) {
      return new Toolwork(game, puppet, Eraser.class, "erase at " + erase.point())
          .eraseAt(erase.point());
    }
    return step instanceof DrawThrough draw
        ? new Toolwork(game, puppet, Brush.class, "draw").drawThrough(draw.points())
        : null;
  }

  private Task walk(Supplier<Optional<Vec3>> goal, Supplier<Task> rest) {
    return puppet
        .straighten()
        .then(() -> new Leaping(game, puppet, steering, goal))
        .then(rest)
        .then(rummaging()::pickUpNearby);
  }

  private Task lastOfTheWayTo(Vec3 point) {
    DoubleSupplier left = () -> point.minus(puppet.eyes()).horizontal().length();
    return (left.getAsDouble() < Leaping.SHORTEST ? puppet.stepTo(point) : Task.DONE)
        .then(() -> left.getAsDouble() < Steering.ARRIVED ? Task.DONE : steering.walkTo(point));
  }

  private Vec3 shortOf(Entity object) {
    Vec3 back = steering.feet().minus(object.middle()).horizontal();
    return object
        .middle()
        .plus(back.atMost(SHORT + object.bounds().size().horizontal().length() / 2));
  }

  private Rummaging rummaging() {
    return new Rummaging(game, puppet, steering);
  }
}
