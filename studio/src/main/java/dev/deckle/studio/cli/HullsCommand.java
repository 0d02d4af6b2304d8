package dev.deckle.studio.cli;

import dev.deckle.shared.geometry.decompose.Tightness;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.Generation;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.exchange.HullGenerator;
import dev.deckle.studio.exchange.ImportedModel;
import dev.deckle.studio.exchange.ObjText;
import dev.deckle.studio.process.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "hulls", description = "Makes a hull set for a model file.")
final class HullsCommand extends ReportingCommand {
  @Parameters(paramLabel = "FILE", description = "The model file.")
  Path file;

  @Option(
      names = "--max",
      paramLabel = "N",
      description =
          "The most hulls, from 1 to "
              + Generation.MOST_HULLS
              + ". The default is "
              + Generation.DEFAULT_BUDGET
              + ".")
  int budget = Generation.DEFAULT_BUDGET;

  @Option(
      names = "--tolerance",
      paramLabel = "MM",
      description =
          "How far a hull may stand off the model, in millimetres. The default is a thousandth of its diagonal.")
  double tolerance;

  @Option(names = "--v-hacd", description = "Use V-HACD instead of Deckle's own method.")
  boolean vhacd;

  @Option(
      names = "--vertices",
      paramLabel = "N",
      description =
          "The most vertices of a hull, from "
              + Generation.FEWEST_CORNERS
              + " to "
              + Generation.MOST_CORNERS
              + ", which is the default.")
  int vertices = Generation.MOST_CORNERS;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE.obj",
      description = "The file to write, with one object for each hull.")
  Path out;

  @Override
  Report run() throws IOException, InterruptedException {
    if (budget < 1 || budget > Generation.MOST_HULLS) {
      throw wrongUsage("--max takes a number from 1 to " + Generation.MOST_HULLS + ".");
    }
    if (vertices < Generation.FEWEST_CORNERS || vertices > Generation.MOST_CORNERS) {
      throw wrongUsage(
          "--vertices takes a number from "
              + Generation.FEWEST_CORNERS
              + " to "
              + Generation.MOST_CORNERS
              + ".");
    }
    if (!(tolerance >= 0 && Double.isFinite(tolerance))) {
      throw wrongUsage("--tolerance takes a number of millimetres, or 0 for the default.");
    }
    progress("Reading " + file);
    Mesh mesh = ImportedModel.convert(file).mesh();
    progress("Making hulls");
    long start = System.nanoTime();
    HullGenerator.Made made =
        new HullGenerator(Installation.current(), file.toString(), mesh)
            .generate(
                new HullSet()
                    .withGeneration(
                        new Generation(
                            vhacd ? Generation.Method.V_HACD : Generation.Method.DECKLE,
                            tolerance,
                            budget,
                            vertices,
                            0)),
                share -> {},
                () -> false);
    List<Convex> hulls = Hull.solids(made.hulls());
    ObjText text = new ObjText();
    for (int i = 0; i < hulls.size(); i++) {
      text.add("o hull-" + (i + 1), hulls.get(i).faces());
    }
    text.writeTo(out);
    double seconds = (System.nanoTime() - start) / 1e9;
    Tightness fit = Tightness.of(mesh, hulls);
    Report report = new Report();
    if (!made.defeat().isEmpty()) {
      report.say("warning: V-HACD took over, because " + made.defeat() + ".");
    }
    report
        .json()
        .put("method", made.origin() == HullSet.Origin.DECKLE ? "deckle" : "v-hacd")
        .put("hulls", hulls.size())
        .put("seconds", Numbers.round(seconds, 3))
        .put(
            "looseness",
            Double.isNaN(fit.looseness()) ? null : (Double) Numbers.round(fit.looseness(), 4))
        .put("overshoot", Numbers.round(fit.overshoot(), 6));
    return report.say(
        Words.count(hulls.size(), "hull")
            + " in "
            + out
            + (Double.isNaN(fit.looseness())
                ? ""
                : ", " + Numbers.brief(fit.looseness()) + " of the model's volume")
            + ", at most "
            + Numbers.brief(1000 * fit.overshoot())
            + " mm off it.");
  }
}
