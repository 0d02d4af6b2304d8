package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.playthrough.JumpTo;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a playthrough into one input frame for each tick. */
public final class Autopilot {
  /** How long an expectation may take to come true, in seconds of game time. */
  private static final int PATIENCE = 15;

  private final Playthrough playthrough;
  private final Game game;
  private final Steering steering;
  private int stepIndex;
  private @Nullable Task task;
  private int stepTicks;
  private long ticks;
  private String failure = "";

  public Autopilot(Playthrough playthrough, Game game) {
    this.playthrough = playthrough;
    this.game = game;
    steering = new Steering(game);
  }

  /** Plays a playthrough to its end, as fast as it can. */
  public static TestReport.Run run(
      Project project, Meshes meshes, Playthrough playthrough, String languageTag) {
    Game game =
        new Game(
            project,
            meshes,
            project.find(playthrough.level(), Level.class).orElseThrow(),
            languageTag);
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
    while (failure.isEmpty() && stepIndex < playthrough.steps().size()) {
      Step step = playthrough.steps().get(stepIndex);
      if (task == null) {
        task = taskFor(step);
        stepTicks = 0;
      }
      try {
        Optional<InputFrame> input = task.next(stepTicks++);
        if (input.isPresent()) {
          ticks++;
          return input;
        }
        task = null;
        stepIndex++;
      } catch (Task.Failed failed) {
        failure =
            "step "
                + (stepIndex + 1)
                + " ("
                + Words.label(step.getClass())
                + "), with the player at "
                + steering.feet().rounded(2)
                + ": "
                + failed.getMessage();
      }
    }
    return Optional.empty();
  }

  /** How it has gone so far. */
  public TestReport.Run result() {
    return new TestReport.Run(
        playthrough.name(),
        failure.isEmpty(),
        game.wonLevels(),
        Numbers.round(ticks * Simulation.TICK, 2),
        failure);
  }

  private Task taskFor(Step step) {
    if (step instanceof WalkTo walk) {
      return steering.walkTo(walk.point());
    }
    if (step instanceof JumpTo jump) {
      return steering.jumpTo(jump.point());
    }
    if (step instanceof CutAt cut) {
      return steering.cutAt(cut.point(), cut.roll());
    }
    if (step instanceof Wait wait) {
      return tick ->
          tick * Simulation.TICK < wait.time() ? Optional.of(steering.idle()) : Optional.empty();
    }
    return tick ->
        new Expectations(game)
            .shortfall(step)
            .map(
                shortfall -> {
                  if (tick > PATIENCE * Simulation.TICKS_PER_SECOND) {
                    throw new Task.Failed(shortfall);
                  }
                  return steering.idle();
                });
  }
}
