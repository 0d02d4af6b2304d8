package dev.deckle.studio.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrialCutsTest {
  @ParameterizedTest
  @ValueSource(doubles = {-0.6, 0.3, 0.7})
  void thePreviewAndTheGameAgree(double across) {
    Yard yard = new Yard();
    yard.add("Scissors", Vec3.UP, new Scissors());
    Cuttable cuttable = new Cuttable().withAnchors(List.of(new Vec3(1, 0.5, 0)));
    Mesh fork =
        Shapes.joined(
            Forms.box(-1, 0, -0.1, -0.9, 0.6, 0.1),
            Forms.box(-0.9, 0, -0.1, 1, 0.2, 0.1),
            Forms.box(-0.9, 0.4, -0.1, 1, 0.6, 0.1));
    Placement placement =
        new Placement(new Vec3(0, 1.2, -2), new Vec3(0, 180, 0), new Vec3(-1.5, 1, 1));
    SceneObject object =
        yard.put(yard.model("Fork", fork, Vec3.ZERO, new Body(), cuttable).placed(placement));

    Vec3 aim = new Vec3(across, 1.7, -1.9);
    Drive drive = new Drive(yard).follow(new CutAt(aim, 0));
    Plane blades = placement.pose().toLocal(new Plane(aim, aim.minus(drive.feet()).cross(Vec3.UP)));
    List<TrialCuts.Part> preview =
        new TrialCuts().cut(new TrialCuts.Trial(fork, placement.scale(), cuttable, blades));

    assertThat(preview)
        .extracting(TrialCuts.Part::fate)
        .containsExactlyInAnyOrder(Piece.Fate.STAYS, Piece.Fate.FALLS, Piece.Fate.FALLS);
    assertThat(drive.pieces(object)).hasSameSizeAs(preview);
    preview.forEach(
        part ->
            assertThat(drive.pieces(object))
                .anySatisfy(
                    piece -> {
                      assertThat(
                              piece
                                  .shape()
                                  .orElseThrow()
                                  .mesh()
                                  .bounds()
                                  .centre()
                                  .distance(part.mesh().bounds().centre()))
                          .isLessThan(0.03);
                      assertThat(piece.isLoose()).isEqualTo(part.fate() == Piece.Fate.FALLS);
                    }));
  }
}
