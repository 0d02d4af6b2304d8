package dev.deckle.benchmarks;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.process.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares opening, saving and memory at 1,000 and at 10,000 objects. */
final class GrowthBenchmark {
  private static final int RUNS = 30;
  private static final int COPIES_WEIGHED = 5;

  private GrowthBenchmark() {}

  static void run(Scratch scratch, ObjectNode figures) {
    // The large one goes first, so that the small one is not made to look slow by a cold JVM.
    Map<String, Double> large = measure(Benchmarks.project(scratch, 10_000));
    measure(Benchmarks.project(scratch, 1000))
        .forEach(
            (name, small) -> {
              double big = requireNonNull(large.get(name));
              figures
                  .putObject(name)
                  .put("1000", small)
                  .put("10000", big)
                  .put("growth", Numbers.round(big / small, 1));
            });
  }

  private static Map<String, Double> measure(Path root) {
    double[] opens =
        IntStream.range(0, RUNS).mapToDouble(run -> Benchmarks.millis(() -> open(root))).toArray();
    ProjectFolder folder = open(root);
    SceneObject object = folder.saved().all(Level.class).get(0).objects().get(0);
    double[] saves =
        IntStream.range(0, RUNS)
            .mapToObj(
                run ->
                    folder.saved().with(object.placed(new Placement().at(Vec3.UP.times(run + 1)))))
            .mapToDouble(edited -> Benchmarks.millis(() -> folder.save(edited)))
            .toArray();
    long before = Benchmarks.heap();
    List<ProjectFolder> held = Stream.generate(() -> open(root)).limit(COPIES_WEIGHED).toList();
    double megabytes = (Benchmarks.heap() - before) / 1e6 / held.size();
    return new TreeMap<>(
        Map.of(
            "openMillis",
            Benchmarks.percentile(opens, 0.5),
            "saveMillis",
            Benchmarks.percentile(saves, 0.5),
            "megabytes",
            Numbers.round(megabytes, 2)));
  }

  /** Reads and checks, as the studio does. */
  private static ProjectFolder open(Path root) {
    ProjectFolder folder = new ProjectFolder(root);
    Refusal.ifErrors(folder.problems(folder.saved()));
    return folder;
  }
}
