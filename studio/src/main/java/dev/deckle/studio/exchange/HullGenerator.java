package dev.deckle.studio.exchange;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.geometry.decompose.Brief;
import dev.deckle.shared.geometry.decompose.Decomposition;
import dev.deckle.shared.geometry.hull.Generation;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.io.glb.GlbWriter;
import dev.deckle.shared.model.Headroom;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.protocol.HullResult;
import dev.deckle.shared.protocol.Messages;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * Makes a set's hulls by the method that it asks for. V-HACD runs in a child process, and takes
 * over where a mesh defeats ours.
 */
public record HullGenerator(Installation installation, String name, Mesh mesh) {
  private static final double MILLIMETRE = 0.001;

  /**
   * The hulls that are needed beside the locked ones.
   *
   * @param defeat why our method gave way to V-HACD; empty where it did not
   */
  public record Made(List<Hull> hulls, HullSet.Origin origin, String defeat) {}

  /** What a set's settings come to for a mesh. */
  public static Brief brief(HullSet set, Mesh mesh) {
    Generation wanted = set.generation();
    Brief usual = Brief.of(mesh, wanted.budget());
    return new Brief(
        wanted.budget(),
        wanted.tolerance() > 0 ? wanted.tolerance() * MILLIMETRE : usual.tolerance(),
        wanted.mostCorners(),
        wanted.sheetThickness() > 0 ? wanted.sheetThickness() * MILLIMETRE : usual.sheetThickness(),
        Hull.solids(set.locked()),
        set.probes().stream().map(Headroom::clearance).toList());
  }

  /**
   * Ours tells {@code progress} and asks {@code cancelled}. V-HACD does neither, and ends when the
   * thread is interrupted.
   */
  public Made generate(HullSet set, DoubleConsumer progress, BooleanSupplier cancelled)
      throws IOException, InterruptedException {

    Brief brief = brief(set, mesh);
    if (brief.locked().size() >= brief.budget()) {
      throw new Refusal(
          Place.of(name), "The locked hulls take the whole budget. Raise it, or unlock some.");
    }
    if (set.generation().method() == Generation.Method.V_HACD) {
      return new Made(vhacd(brief), HullSet.Origin.V_HACD, "");
    }
    progress.accept(0);
    try { // Five significant digits of the model's size keep its file short.
      int decimals =
          5 - Math.min(0, (int) Math.floor(Math.log10(Math.max(mesh.bounds().diagonal(), 1e-6))));
      return new Made(
          Decomposition.of(mesh, brief, progress, cancelled).stream()
              .map(
                  solid ->
                      new Hull(
                          solid.points().stream()
                              .map(point -> point.rounded(decimals))
                              .distinct()
                              .toList()))
              .toList(),
          HullSet.Origin.DECKLE,
          "");
    } catch (Decomposition.Defeated defeat) {
      return new Made(
          vhacd(brief), HullSet.Origin.FALLBACK, requireNonNullElse(defeat.getMessage(), ""));
    }
  }

  private List<Hull> vhacd(Brief brief) throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Path glb = Files.write(scratch.file("model.glb"), GlbWriter.write(mesh));
      Path result = scratch.file("hulls.json");
      scratch.run(
          installation.runtime(
              "HullWorker",
              List.of(
                  glb.toString(),
                  Integer.toString(brief.budget() - brief.locked().size()),
                  Integer.toString(brief.mostVertices()),
                  result.toString())),
          Place.of(name),
          "No hulls could be made, and nothing was changed.");
      return Messages.read(result, HullResult.class).hulls();
    }
  }
}
