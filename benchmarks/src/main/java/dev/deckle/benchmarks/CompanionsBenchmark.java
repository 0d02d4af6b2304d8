package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.edit.KitEdits;
import dev.deckle.studio.edit.ModelEdits;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Times what 200 companions add to a tick, while the player walks about a walled yard with pillars
 * in it.
 */
final class CompanionsBenchmark {
  private static final int COMPANIONS = 200;
  private static final int SECONDS = 60;
  private static final double HALF_WIDTH = 10;

  private CompanionsBenchmark() {}

  static void run(Scratch scratch, ObjectNode figures) {
    ProjectFolder folder =
        Template.all(Installation.current())
            .get(0)
            .createAt(scratch.file("companions"), "Benchmark");
    Game crowded = game(folder, COMPANIONS);
    Game alone = game(folder, 0);
    double[] with = new double[SECONDS];
    double[] added = new double[SECONDS];
    double[] posing = new double[SECONDS];
    for (int second = 0; second < SECONDS; second++) {
      /* Straight at a wall for some seconds, and then off another way. */
      InputFrame input =
          InputFrame.untracked(
              Quat.around(Vec3.UP, 137.5 * Math.floorDiv(second, 4)),
              0,
              Vec3.FORWARD,
              Set.of(),
              false);
      with[second] = micros(() -> crowded.step(input));
      added[second] = with[second] - micros(() -> alone.step(input));
      posing[second] =
          micros(() -> crowded.world().acts().forEach(act -> act.figurine().pose(act.mood())));
    }
    if (crowded.world().read(crowded.world().player().id(), Readout.COMPANIONS) != COMPANIONS
        || crowded.world().acts().size() != COMPANIONS) {
      throw new IllegalStateException("A companion was lost");
    }
    figures
        .put("companions", COMPANIONS)
        .put("tickMicros", Math.round(Benchmarks.percentile(with, 0.5)))
        .put("addedMicros", Math.round(Benchmarks.percentile(added, 0.5)))
        .put("addedInWorstSecondMicros", Math.round(Benchmarks.percentile(added, 1)))
        .put("posingMicros", Math.round(Benchmarks.percentile(posing, 0.5)));
  }

  /** The thread's own time for one go, over a second's worth. */
  private static double micros(Runnable work) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long start = threads.getCurrentThreadCpuTime();
    IntStream.range(0, Simulation.TICKS_PER_SECOND).forEach(each -> work.run());
    return (threads.getCurrentThreadCpuTime() - start) / 1e3 / Simulation.TICKS_PER_SECOND;
  }

  private static Game game(ProjectFolder folder, int count) {
    Level empty = Descriptor.with(NewObjects.asset(Level.class, folder.saved()), "name", "Yard");
    Ground ground = Ground.under(folder, empty);
    CompanionKit kit = new CompanionKit();
    Project project = KitEdits.add(ground.project(), kit, new ModelEdits(folder.models()));
    Companion companion =
        Descriptor.with(Descriptor.with(new Companion(), "kit", Ref.to(kit)), "startsFound", true);
    List<SceneObject> objects = new ArrayList<>();
    List<Component> solid = List.of(ground.box(), new Body());
    for (int side = 0; side < 4; side++) {
      Vec3 turn = Vec3.UP.times(90 * side);
      objects.add(
          new SceneObject(
              Id.random(),
              "Wall",
              new Placement(
                  Quat.ofDegrees(turn).turn(Vec3.BACK.times(HALF_WIDTH)),
                  turn,
                  new Vec3(2 * HALF_WIDTH, 3, 0.5)),
              solid));
      objects.add(
          new SceneObject(
              Id.random(),
              "Pillar",
              new Placement(
                  Quat.ofDegrees(turn).turn(new Vec3(4, 0, 5)), turn, new Vec3(0.6, 3, 0.6)),
              solid));
    }
    IntStream.range(0, count)
        .forEach(
            i ->
                objects.add(
                    new SceneObject(
                        Id.random(),
                        "Companion",
                        new Placement()
                            .at(Quat.around(Vec3.UP, 137.5 * i).turn(Vec3.RIGHT.times(4))),
                        List.of(companion))));
    Level level =
        (Level) ObjectEdits.add(project.find(empty.id(), Level.class).orElseThrow(), objects);
    return new Game(project.with(level), folder.models(), level, "en");
  }
}
