package dev.deckle.shared.geometry.stroke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PartingTest {
  private static List<Parting.Heir> heirs(Mesh mesh, Plane plane) {
    return Piece.bodiless(Solid.of(mesh), List.of()).cut(plane, new Cuttable().cutting()).stream()
        .map(
            outcome ->
                new Parting.Heir(
                    new Patches(outcome.piece().solid().mesh()),
                    outcome.piece().solid().mesh().bounds(),
                    outcome.side()))
        .toList();
  }

  @Test
  void eachArmOfAUGetsItsOwnPaint() {
    Stroke stroke =
        new Canvas(Forms.U)
            .draw(
                new Vec3(0.5, 1.9, 1.01),
                new Vec3(0.5, 0.5, 1.01),
                new Vec3(2.5, 0.5, 1.01),
                new Vec3(2.5, 1.9, 1.01));
    Plane plane = new Plane(Vec3.UP.times(1.5), Vec3.UP);
    List<Parting.Heir> heirs = heirs(Forms.U, plane);
    List<List<Stroke>> shares = new Parting(plane, heirs, List.of()).share(List.of(stroke));
    assertThat(shares).hasSize(3);
    for (int i = 0; i < 3; i++) {
      Parting.Heir heir = heirs.get(i);
      assertThat(shares.get(i)).hasSize(1);
      Stroke part = shares.get(i).get(0);
      assertThat(part.lines()).hasSize(1);
      assertThat(
              Stream.concat(
                  part.lines().get(0).stream(),
                  part.ribbon()
                      .daubs()
                      .flatMap(daub -> daub.corners().stream())
                      .map(Daub.Corner::point)))
          .allMatch(point -> heir.surface().distance(point, 1) < 1e-5);
    }
    assertThat(shares.stream().flatMap(List::stream).mapToDouble(Canvas::area).sum())
        .isCloseTo(Canvas.area(stroke), within(1e-6));
  }

  @Test
  void aCutAlongAStrokeSplitsItsWidth() {
    Stroke stroke =
        new Canvas(Forms.CUBE).draw(new Vec3(0.2, 1.01, 0.51), new Vec3(0.8, 1.01, 0.51));
    Plane plane = new Plane(Vec3.BACK.times(0.5), Vec3.BACK);
    assertThat(
            new Parting(plane, heirs(Forms.CUBE, plane), List.of())
                .share(List.of(stroke)).stream()
                    .map(share -> Numbers.round(share.get(0).ribbon().bounds().size().z(), 4)))
        .containsExactlyInAnyOrder(0.01, 0.03);
  }

  @Test
  void aStrokeThatIsNotCutIsPassedOnAndOneOnACrumbGoes() {
    Canvas canvas = new Canvas(Forms.U);
    Stroke left = canvas.draw(new Vec3(0.5, 1.8, 1.01));
    Stroke right = canvas.draw(new Vec3(2.5, 1.8, 1.01));
    Plane plane = new Plane(Vec3.UP.times(1.5), Vec3.UP);
    List<Parting.Heir> heirs =
        heirs(Forms.U, plane).stream().filter(heir -> heir.bounds().min().x() < 1).toList();
    assertThat(
            new Parting(plane, heirs, List.of(new Bounds(new Vec3(2, 1.5, 0), new Vec3(3, 2, 1))))
                .share(List.of(left, right)))
        .containsExactly(List.of(), List.of(left));
  }
}
