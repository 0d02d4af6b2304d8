package dev.deckle.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Numbers;
import dev.deckle.studio.export.Exported;
import dev.deckle.studio.export.Exporter;
import dev.deckle.studio.export.Order;
import dev.deckle.studio.export.Target;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Times an exported game from its launcher to its title, and to the world behind that, against an
 * empty jME application.
 */
final class TitleBenchmark {
  private static final int RUNS = 20;

  private TitleBenchmark() {}

  static void run(Scratch scratch, Path project, ObjectNode figures)
      throws IOException, InterruptedException {
    ProjectFolder folder = new ProjectFolder(project);
    Target target =
        Stream.of(Target.values()).filter(Target::isThisMachine).findFirst().orElseThrow();
    Exported.Game game =
        Exporter.export(
                Installation.current(),
                folder,
                folder.saved(),
                List.of(new Order(target, scratch.file("game"), null)),
                headway -> {})
            .games()
            .get(0);
    double[] empty = new double[RUNS];
    double[] title = new double[RUNS];
    double[] world = new double[RUNS];
    // In turns, so that whatever else the machine does weighs on both sides.
    for (int run = 0; run < RUNS; run++) {
      empty[run] = StartBenchmark.emptyApplication();
      ProcessBuilder command =
          new ProcessBuilder(game.program().toString())
              .redirectError(ProcessBuilder.Redirect.DISCARD);
      command.environment().put("JAVA_TOOL_OPTIONS", "-Ddeckle.tellFrames=true");
      command.environment().put("XDG_DATA_HOME", scratch.file("saves").toString());
      long start = System.nanoTime();
      Process child = command.start();
      try (BufferedReader said = child.inputReader(UTF_8)) {
        title[run] = millisUntil(said, 1, start);
        world[run] = millisUntil(said, 2, start);
      } finally {
        child.destroyForcibly().onExit().join();
      }
    }
    double yardstick = Benchmarks.percentile(empty, 0.5);
    figures
        .put("zipMegabytes", Numbers.round(game.zipBytes() / 1e6, 1))
        .put("folderMegabytes", Numbers.round(game.bytes() / 1e6, 1))
        .put("emptyMillis", yardstick);
    StartBenchmark.put(figures, "title", title, yardstick);
    StartBenchmark.put(figures, "world", world, yardstick);
  }

  private static double millisUntil(BufferedReader said, int frames, long start)
      throws IOException {
    if (said.lines().noneMatch(("Frames shown: " + frames)::equals)) {
      throw new IOException("The game ended before it drew a frame.");
    }
    return (System.nanoTime() - start) / 1e6;
  }
}
