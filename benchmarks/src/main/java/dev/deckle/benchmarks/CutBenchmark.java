package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.studio.exchange.Coordinates;
import dev.deckle.studio.exchange.ImportedModel;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Times the cut of one model by each of some planes, on one thread. */
final class CutBenchmark {
  private static final double WARM_UP_MILLIS = 4000;
  private static final int ROUNDS = 5;

  private CutBenchmark() {}

  static void run(Path model, Path planesFile, ObjectNode figures)
      throws IOException, InterruptedException {
    Mesh mesh = ImportedModel.convert(model).mesh();
    List<Plane> planes =
        Files.readAllLines(planesFile).stream()
            .filter(line -> !line.isBlank())
            .map(Coordinates::plane)
            .toList();
    Surface cap = Surface.cap(Colour.WHITE);
    Solid[] solid = new Solid[1];
    double preparing = Benchmarks.millis(() -> solid[0] = Solid.of(mesh));
    List<Solid.Halves> latest = new ArrayList<>();
    ToDoubleFunction<Plane> timed =
        plane -> {
          latest.clear();
          return Benchmarks.millis(() -> latest.add(solid[0].cut(plane, cap)));
        };
    double spent = 0;
    while (spent < WARM_UP_MILLIS && !planes.isEmpty()) {
      spent += planes.stream().mapToDouble(timed).sum();
    }
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = threads.getCurrentThreadAllocatedBytes();
    double[] times =
        Collections.nCopies(ROUNDS, planes).stream()
            .flatMap(List::stream)
            .mapToDouble(timed)
            .sorted()
            .toArray();
    figures
        .put("triangles", mesh.triangleCount())
        .put("medianMillis", Numbers.round(times[times.length / 2], 4))
        .put("slowestMillis", Numbers.round(times[times.length - 1], 4))
        .put(
            "megabytesACut",
            Numbers.round(
                (threads.getCurrentThreadAllocatedBytes() - allocated) / 1e6 / times.length, 2))
        .put("loadMillis", Math.round(preparing));
  }
}
