package dev.deckle.studio.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.geometry.piece.Cutting;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.exchange.Coordinates;
import dev.deckle.studio.exchange.ImportedModel;
import dev.deckle.studio.exchange.ObjText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "cut", description = "Cuts a model file as the game would, but keeps every crumb.")
final class CutCommand extends ReportingCommand {
  @Parameters(paramLabel = "FILE", description = "The model file.")
  Path file;

  @Option(
      names = "--plane",
      required = true,
      paramLabel = "X,Y,Z,NX,NY,NZ",
      description = "A point and a normal. Each plane cuts every piece so far.")
  List<String> planes = new ArrayList<>();

  @Option(
      names = "--anchor",
      paramLabel = "X,Y,Z",
      description = "A point that holds up the piece that it is in or nearest to.")
  List<String> anchors = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder for the pieces, which replace any files of the same names.")
  Path out;

  @Override
  Report run() throws IOException, InterruptedException {
    List<Plane> cuts = parsed(planes, Coordinates::plane);
    List<Vec3> held = parsed(anchors, Coordinates::point);
    progress("Reading " + file);
    List<Piece> pieces =
        List.of(Piece.bodiless(Solid.of(ImportedModel.convert(file).mesh()), held));
    Cutting how = new Cutting(Surface.cap(Colour.WHITE), 1, 0, 0);
    for (Plane plane : cuts) {
      pieces =
          pieces.stream()
              .flatMap(
                  piece -> {
                    List<Piece.Outcome> made = piece.cut(plane, how);
                    return made.isEmpty()
                        ? Stream.of(piece)
                        : made.stream().map(Piece.Outcome::piece);
                  })
              .toList();
    }
    Report report = new Report();
    ArrayNode listed = report.json().putArray("pieces");
    for (Piece piece : pieces) {
      String name = "piece-" + (listed.size() + 1) + ".obj";
      Mesh mesh = piece.solid().mesh();
      new ObjText()
          .add("g skin", faces(mesh, false))
          .add("g cap", faces(mesh, true))
          .writeTo(out.resolve(name));
      listed
          .addObject()
          .put("file", name)
          .put("anchored", !piece.anchors().isEmpty())
          .put("triangles", mesh.triangleCount());
      report.say(
          name
              + ": "
              + Words.count(mesh.triangleCount(), "triangle")
              + (piece.anchors().isEmpty() ? ", falls" : ", stays"));
    }
    return report;
  }

  private static List<Triangle> faces(Mesh mesh, boolean caps) {
    return new Mesh(
            mesh.sections().stream().filter(section -> section.surface().inside() == caps).toList())
        .triangles()
        .toList();
  }

  private <T> List<T> parsed(List<String> texts, Function<String, T> parser) {
    try {
      return texts.stream().map(parser).toList();
    } catch (IllegalArgumentException wrong) {
      throw wrongUsage(String.valueOf(wrong.getMessage()));
    }
  }
}
