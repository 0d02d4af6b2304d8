package dev.deckle.studio.exchange;

import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.protocol.HullResult;
import dev.deckle.shared.protocol.Messages;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes hulls with V-HACD, in a child process. */
public final class HullGenerator {
  private HullGenerator() {}

  public static List<Hull> generate(
      Installation installation, AssetFiles files, Model model, int mostHulls)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Path glb = Files.write(scratch.file("model.glb"), files.bytes(model.file()));
      Path result = scratch.file("hulls.json");
      scratch.run(
          installation.runtime(
              "HullWorker",
              List.of(glb.toString(), Integer.toString(mostHulls), result.toString())),
          Place.of(model.file().path()),
          "No hulls could be made, and nothing was changed.");
      return Messages.read(result, HullResult.class).hulls();
    }
  }
}
