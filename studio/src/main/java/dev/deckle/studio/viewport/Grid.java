package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.tool.Orbit;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/** Lines through the origin's plane, whose spacing follows the zoom. Objects hide them. */
final class Grid extends MeshView {
  private static final int HALF_LINES = 30;

  Grid() {
    TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    mesh.getNormals().addAll(0, 1, 0);
    mesh.getTexCoords().addAll(0, 0);
    for (int i = -HALF_LINES; i <= HALF_LINES; i++) {
      // JavaFX has no lines, but it can draw the edges of a triangle that has next to no width.
      mesh.getPoints()
          .addAll(
              i,
              0,
              -HALF_LINES,
              i,
              0,
              HALF_LINES,
              i + 1e-4f,
              0,
              HALF_LINES,
              -HALF_LINES,
              0,
              i,
              HALF_LINES,
              0,
              i,
              HALF_LINES,
              0,
              i + 1e-4f);
    }
    mesh.getFaces()
        .addAll(
            IntStream.range(0, mesh.getPoints().size() / 3)
                .flatMap(point -> IntStream.of(point, 0, 0))
                .toArray());
    setMesh(mesh);
    setDrawMode(DrawMode.LINE);
    setCullFace(CullFace.NONE);
    setMaterial(new PhongMaterial(Color.gray(0.1, 0.25)));
  }

  /** In metres. */
  static double spacing(Orbit orbit) {
    return Math.pow(10, Math.floor(Math.log10(orbit.distance() / 4)));
  }

  /** Lies level, unless a flat view looks straight along X or Z, when it faces the view. */
  void follow(Orbit orbit) {
    Vec3 back = orbit.pose().rotation().turn(Vec3.BACK);
    int across =
        !orbit.flat() ? 1 : Math.abs(back.x()) > 0.999 ? 0 : Math.abs(back.z()) > 0.999 ? 2 : 1;
    double step = spacing(orbit);
    Vec3 centre =
        orbit
            .target()
            .times(1 / step)
            .rounded(0)
            .times(step)
            .withAxis(across, Math.signum(back.axis(across)) * orbit.distance() / 800);
    Quat turn = across == 1 ? Quat.NONE : Quat.around(across == 0 ? Vec3.BACK : Vec3.RIGHT, 90);
    getTransforms()
        .setAll(FxMeshes.transform(Affine.of(new Pose(centre, turn), Vec3.ONE.times(step))));
  }
}
