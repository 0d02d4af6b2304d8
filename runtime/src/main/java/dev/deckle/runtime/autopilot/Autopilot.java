package dev.deckle.runtime.autopilot;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.CrouchDown;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.playthrough.DrawThrough;
import dev.deckle.shared.playthrough.EraseAt;
import dev.deckle.shared.playthrough.ExpectLoss;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Expectation;
import dev.deckle.shared.playthrough.FlyTo;
import dev.deckle.shared.playthrough.GlueAt;
import dev.deckle.shared.playthrough.HandStep;
import dev.deckle.shared.playthrough.Hold;
import dev.deckle.shared.playthrough.HopTo;
import dev.deckle.shared.playthrough.JumpTo;
import dev.deckle.shared.playthrough.KeepHolding;
import dev.deckle.shared.playthrough.LetGo;
import dev.deckle.shared.playthrough.LookAt;
import dev.deckle.shared.playthrough.LookAtObject;
import dev.deckle.shared.playthrough.PlaceCharacter;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Press;
import dev.deckle.shared.playthrough.Shoot;
import dev.deckle.shared.playthrough.StandUp;
import dev.deckle.shared.playthrough.Steer;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.TakeCharacterBack;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.ThrowTool;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WalkToObject;
import dev.deckle.shared.playthrough.WidgetStep;
import dev.deckle.shared.playthrough.WorkTo;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a playthrough into one input frame for each tick. */
public final class Autopilot {
  private final Playthrough playthrough;
  private final Game game;
  private final Steering steering;
  private final Puppet puppet;
  private final Expectations expectations;
  private final Surprises surprises;
  private int stepIndex;
  private @Nullable Task task;
  private int stepTicks;
  private long ticks;
  private String failure = "";

  /** Why the last move was cut short, which may explain an expectation that then fails. */
  private String cutShort = "";

  public Autopilot(Playthrough playthrough, Game game) {
    this.playthrough = playthrough;
    this.game = game;
    steering = new Steering(game);
    puppet = new Puppet(game, steering, playthrough.playedWith());
    expectations = new Expectations(game);
    surprises = new Surprises(game);
  }

  /** Plays a playthrough to its end, as fast as it can. */
  public static TestReport.Run run(
      Project project, Meshes meshes, Playthrough playthrough, String languageTag) {
    Game game =
        new Game(
            project, meshes, Start.fresh(requireNonNull(playthrough.level()).id(), languageTag));
    Autopilot autopilot = new Autopilot(playthrough, game);
    for (Optional<InputFrame> input = autopilot.next();
        input.isPresent();
        input = autopilot.next()) {
      game.step(input.get());
    }
    return autopilot.result();
  }

  /** Empty once the last step is done or one has failed. */
  public Optional<InputFrame> next() {
    if (isFinished()) {
      return Optional.empty();
    }
    try {
      if (!game.faults().isEmpty()) {
        throw new Task.Failed(game.faults().get(0));
      }
      expectations.notice();
      puppet.takeLanding().ifPresent(surprises::expectAt);
      surprises.next().ifPresent(this::react);
      while (!isFinished()) {
        Optional<InputFrame> input = carryOn(playthrough.steps().get(stepIndex));
        if (input.isPresent()) {
          ticks++;
          return input.map(puppet::perform);
        }
        endStep();
      }
    } catch (Task.Failed failed) {
      failure =
          stepInWords()
              + ", in "
              + Words.quoted(game.level().name())
              + " with the player at "
              + steering.feet().rounded(2)
              + ": "
              + failed.getMessage()
              + cutShort;
    }
    return Optional.empty();
  }

  /** Fails it before it starts, for an error in the playthrough itself. */
  public void refuse(Problem error) {
    stepIndex = Math.max(0, playthrough.stepOf(error));
    failure =
        (playthrough.stepOf(error) < 0 ? "it" : stepInWords())
            + " cannot be run. "
            + error.message();
  }

  /** How it has gone so far. */
  public TestReport.Run result() {
    return new TestReport.Run(
        playthrough.name(),
        game.wonLevels(),
        Numbers.round(ticks * Simulation.TICK, 2),
        failure,
        stepIndex,
        isFinished());
  }

  private String stepInWords() {
    return "step "
        + (stepIndex + 1)
        + " ("
        + new Sentences(game.project()).whole(playthrough.steps().get(stepIndex))
        + ")";
  }

  private boolean isFinished() {
    return !failure.isEmpty() || stepIndex == playthrough.steps().size();
  }

  private void endStep() {
    puppet.aimTeleport(null);
    task = null;
    stepIndex++;
  }

  private Optional<InputFrame> carryOn(Step step) {
    if (task == null) {
      if (!isPassive(step)) {
        cutShort = "";
        if (game.outcome().equals(Optional.of(LevelEnds.Outcome.LOST))
            && !game.hasQuit()
            && !(step instanceof WidgetStep)) {
          // The controls do nothing until the level starts again.
          return Optional.of(steering.idle());
        }
        expectations.forgetEarlierLevels();
      }
      task =
          (puppet.isWorn()
                  ? new TrackedSteps(game, puppet, steering).taskFor(step)
                  : Optional.<Task>empty())
              .orElseGet(() -> taskFor(step));
      stepTicks = 0;
    }
    if (game.hasQuit() && step instanceof Expectation expected) {
      expectations
          .shortfall(expected)
          .ifPresent(
              shortfall -> {
                throw new Task.Failed(shortfall + ", and the game had quit");
              });
      return Optional.empty();
    }
    Optional<InputFrame> input = task.next(stepTicks++);
    if (game.hasQuit() && input.isPresent()) {
      throw new Task.Failed("expected to play on, but the game had quit");
    }
    return input;
  }

  /**
   * A surprise ends a move. Unless it is progress, the step after the move must expect something.
   */
  private void react(Surprises.Surprise surprise) {
    steering.follow(game.world());
    List<Step> steps = playthrough.steps();
    Step step = steps.get(stepIndex);
    boolean moving =
        step instanceof WalkTo
            || step instanceof WalkToObject
            || step instanceof JumpTo
            || step instanceof HopTo;
    List<Step> coming =
        steps.stream()
            .skip(isPassive(step) ? stepIndex : stepIndex + 1)
            .takeWhile(Autopilot::isPassive)
            .toList();
    boolean allowed =
        switch (surprise.kind()) {
          case LOSS -> coming.stream().anyMatch(ExpectLoss.class::isInstance);
          case SETBACK ->
              !moving || task == null || coming.stream().anyMatch(Expectation.class::isInstance);
          case PROGRESS -> true;
        };
    if (!allowed) {
      throw new Task.Failed(
          "expected to " + (moving ? "get there" : "play on") + ", but " + surprise.words());
    }
    if (task != null
        && (moving
            || step instanceof WorkTo
            || step instanceof CarryTo
            || step instanceof Steer
            || step instanceof FlyTo
            || (game.hasQuit() && !(step instanceof Expectation)))) {
      cutShort = "; during step " + (stepIndex + 1) + " " + surprise.words();
      endStep();
    }
  }

  private static boolean isPassive(Step step) {
    return step instanceof Expectation || step instanceof Wait;
  }

  private Task taskFor(Step step) {
    if (step instanceof Expectation expected) {
      long patience = Simulation.ticks(Expectations.patience(expected));
      // A level's rules first run in its first tick, so nothing is judged before that.
      return tick ->
          tick == 0
                  && game.time() == 0
                  && !(expected instanceof ExpectLoss || expected instanceof ExpectWin)
              ? Optional.of(steering.idle())
              : expectations
                  .shortfall(expected)
                  .map(
                      shortfall -> {
                        if (tick >= patience) {
                          throw new Task.Failed(shortfall);
                        }
                        return steering.idle();
                      });
    }
    if (step instanceof WalkTo walk) {
      return steering.walkTo(walk.point());
    }
    if (step instanceof WalkToObject walk) {
      return steering.walkTo(requireNonNull(walk.object()));
    }
    if (step instanceof JumpTo jump) {
      return steering.jumpTo(jump.point(), Long.MAX_VALUE);
    }
    if (step instanceof HopTo hop) {
      return steering.jumpTo(hop.point(), Simulation.ticks(hop.time()));
    }
    if (step instanceof CrouchDown || step instanceof StandUp) {
      return steering.crouch(step instanceof CrouchDown);
    }
    if (step instanceof LookAt look) {
      return steering.lookAt(look::point);
    }
    if (step instanceof LookAtObject look) {
      return steering.lookAt(requireNonNull(look.object()));
    }
    if (step instanceof TakeTool take) {
      return steering.take(take.tool());
    }
    if (step instanceof ThrowTool) {
      return steering.throwTool();
    }
    if (step instanceof DrawThrough draw) {
      return new Brushwork(game, steering).drawThrough(draw.points());
    }
    if (step instanceof EraseAt erase) {
      return new Brushwork(game, steering).eraseAt(erase.point());
    }
    if (step instanceof CutAt cut) {
      return steering.cutAt(cut.point(), cut.roll());
    }
    if (step instanceof GlueAt glue) {
      return steering.glueAt(glue.point());
    }
    if (step instanceof PlaceCharacter place) {
      return new Masonry(game, steering).place(place);
    }
    if (step instanceof TakeCharacterBack take) {
      return new Masonry(game, steering).takeBack(take);
    }
    if (step instanceof Shoot shot) {
      return new Piloting(game, steering).shoot(shot);
    }
    if (step instanceof Steer steer) {
      return new Piloting(game, steering).steer(steer);
    }
    if (step instanceof FlyTo fly) {
      return new Piloting(game, steering).flyTo(fly);
    }
    if (step instanceof HandStep handiwork) {
      return new Handiwork(game, steering).taskFor(handiwork);
    }
    if (step instanceof WidgetStep use) {
      return new Clicking(use, game, steering, puppet);
    }
    if (step instanceof Press press) {
      return steering.hold(requireNonNull(press.input()), 0);
    }
    if (step instanceof Hold hold) {
      return steering.hold(requireNonNull(hold.input()), hold.time());
    }
    if (step instanceof KeepHolding keep) {
      return steering.setHeld(requireNonNull(keep.input()), true);
    }
    if (step instanceof LetGo letGo) {
      return steering.setHeld(requireNonNull(letGo.input()), false);
    }
    if (step instanceof Wait wait) {
      return tick ->
          tick * Simulation.TICK < wait.time() ? Optional.of(steering.idle()) : Optional.empty();
    }
    throw new IllegalArgumentException("Nothing runs the step " + step);
  }
}
