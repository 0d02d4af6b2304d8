package dev.deckle.runtime.app;

import dev.deckle.runtime.physics.Vhacd;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.protocol.HullResult;
import dev.deckle.shared.protocol.Messages;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs V-HACD on a GLB. Arguments: GLB MOST_HULLS MOST_CORNERS RESULT. */
public final class HullWorker {
  private HullWorker() {}

  public static void main(String[] arguments) {
    Exit.after(
        "hull generator",
        () -> {
          Mesh mesh = GlbReader.read(arguments[0], Files.readAllBytes(Path.of(arguments[0])));
          Messages.write(
              Path.of(arguments[3]),
              new HullResult(
                  Vhacd.decompose(
                      mesh, Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2]))));
          return 0;
        });
  }
}
