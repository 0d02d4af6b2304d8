package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.collect.IsCollected;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.flight.SetFlight;
import dev.deckle.shared.component.flight.WorkProjectile;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Land;
import dev.deckle.shared.terrain.Scatter;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * Times the making of a chunk, and every tick of a 100 km flight over the default terrain with
 * things strewn on it.
 */
final class TerrainBenchmark {
  private static final int CHUNKS = 2000;
  private static final double LENGTH = 100_000;
  private static final double SPEED = 100;

  /** Memory is measured this many times along the way. */
  private static final int STOPS = 10;

  /**
   * The stretch that is flown at 90 ticks a second. The rest is flown as fast as it goes, so the
   * worker has no time to spare.
   */
  private static final double PACED_FROM = 50_000;

  private static final double PACED_UNTIL = 54_000;

  private TerrainBenchmark() {}

  static void run(Scratch scratch, ObjectNode figures) throws IOException {
    Game game =
        game(
            Template.all(Installation.current())
                .get(0)
                .createAt(scratch.file("terrain"), "Benchmark"));
    World world = game.world();
    Land land = world.expanse().land().orElseThrow();
    double[] making =
        IntStream.range(0, CHUNKS)
            .mapToDouble(index -> Benchmarks.millis(() -> land.chunk(index)))
            .toArray();
    figures
        .putObject("chunkMillis")
        .put("median", Benchmarks.percentile(making, 0.5))
        .put("p99", Benchmarks.percentile(making, 0.99));

    // Made in full beforehand, so that it is no part of the heap's growth.
    double[] hurried = new double[(int) (2 * LENGTH / SPEED / Simulation.TICK)];
    double[] paced = hurried.clone();
    int hurriedTicks = 0;
    int pacedTicks = 0;
    IntSummaryStatistics chunks = new IntSummaryStatistics();
    IntSummaryStatistics objects = new IntSummaryStatistics();
    ArrayNode heap = figures.putArray("heapMegabytes");
    ArrayNode outside = figures.putArray("nativeMegabytes");
    long due = 0;
    for (double distance = 0;
        distance < LENGTH;
        distance = world.expanse().distanceOf(world.player().pose().position())) {
      InputFrame input = InputFrame.untracked(Quat.NONE, 0, Vec3.ZERO, Set.of(), false);
      if (distance >= PACED_FROM && distance < PACED_UNTIL) {
        due = (pacedTicks == 0 ? System.nanoTime() : due) + (long) (Simulation.TICK * 1e9);
        LockSupport.parkNanos(due - System.nanoTime());
        paced[pacedTicks++] = Benchmarks.millis(() -> game.step(input));
      } else {
        hurried[hurriedTicks++] = Benchmarks.millis(() -> game.step(input));
      }
      chunks.accept(world.expanse().chunks().size());
      objects.accept(world.entities().size());
      if (distance > (heap.size() + 0.9) * LENGTH / STOPS) {
        heap.add(Numbers.round(Benchmarks.heap() / 1e6, 1));
        outside.add(Math.round(nativeBytes() / 1e6));
      }
    }
    figures
        .put("fewestChunks", chunks.getMin())
        .put("mostChunks", chunks.getMax())
        .put("objects", Math.round(objects.getAverage()));
    report(figures.putObject("pacedTickMillis"), Arrays.copyOf(paced, pacedTicks));
    report(figures.putObject("hurriedTickMillis"), Arrays.copyOf(hurried, hurriedTicks));
  }

  private static void report(ObjectNode figures, double[] ticks) {
    Arrays.sort(ticks);
    figures
        .put("ticks", ticks.length)
        .put("median", Numbers.round(ticks[ticks.length / 2], 2))
        .put("p99", Numbers.round(ticks[(int) (0.99 * ticks.length)], 2))
        .put("worst", Numbers.round(ticks[ticks.length - 1], 2));
  }

  /**
   * What the process has in memory beyond the Java heap, all of which is touched at the start. It
   * needs Linux.
   */
  private static long nativeBytes() throws IOException {
    String resident =
        Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(line -> line.startsWith("VmRSS"))
            .findFirst()
            .orElseThrow();
    return 1024 * Long.parseLong(resident.replaceAll("\\D", ""))
        - ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getCommitted();
  }

  /** A glider that loses nothing, over trees, rocks that are solid, and coins with a rule. */
  private static Game game(ProjectFolder folder) {
    Level empty = NewObjects.asset(Level.class, folder.saved());
    Ground ground = Ground.under(folder, empty);
    Rule rule =
        new Rule(
            Id.random(),
            "Taken",
            null,
            new IsCollected(Target.SELF),
            List.of(),
            false,
            0,
            List.of(new Hide(Target.SELF)));
    List<Prefab> prefabs =
        List.of(
            prefab(List.of(ground.box()), List.of()),
            prefab(List.of(ground.box(), new Body()), List.of()),
            prefab(List.of(ground.box(), new Collectible()), List.of(rule)));
    double[] densities = {40, 10, 10};
    Terrain terrain =
        Descriptor.with(
            new Terrain(),
            "scatter",
            IntStream.range(0, prefabs.size())
                .mapToObj(
                    i ->
                        Descriptor.with(
                            Descriptor.with(new Scatter(), "prefab", Ref.to(prefabs.get(i))),
                            "density",
                            densities[i]))
                .toList());
    Projectile glider =
        new Projectile(
            true, null, 0, 0, 0, 1, false, 0, SPEED, SPEED, 0, 10, 1000, 0, 0, 0, 0.3, 5, 0, 0, 0,
            1);
    SceneObject bolt =
        new SceneObject(
            Id.random(),
            "Bolt",
            new Placement().at(Vec3.UP.times(25)),
            List.of(ground.box(), glider));
    Target it = Target.of(bolt);
    Level level =
        empty
            .withObjects(
                List.of(
                    Player.in(empty).orElseThrow(),
                    bolt,
                    new SceneObject(
                        Id.random(),
                        "Valley",
                        new Placement(),
                        List.of(
                            new Landscape(Ref.to(terrain), null, 0.8),
                            Descriptor.with(new Water(), "endless", true)))))
            .withRules(
                List.of(
                    new Rule(
                        Id.random(),
                        "Keep going",
                        null,
                        new Timer(Timer.Repeat.REPEATEDLY, 1),
                        List.of(),
                        false,
                        0,
                        List.of(
                            new WorkProjectile(WorkProjectile.Order.LAUNCH, it),
                            new SetFlight(
                                SetFlight.How.SET,
                                SetFlight.State.SPEED,
                                it,
                                Expression.of(SPEED))))));
    Project project =
        prefabs.stream()
            .reduce(
                ground.project().with(terrain).with(level), Project::with, (one, other) -> other);
    return new Game(project, folder.models(), level, "en");
  }

  private static Prefab prefab(List<Component> components, List<Rule> rules) {
    return new Prefab(
        Id.random(),
        "Thing",
        List.of(new SceneObject(Id.random(), "Thing", new Placement(), components)),
        rules);
  }
}
