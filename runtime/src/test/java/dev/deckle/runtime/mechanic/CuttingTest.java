package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.ComesLoose;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class CuttingTest {
  private static final Vec3 BEAM = new Vec3(0, 1.5, -2);

  private final Yard yard = new Yard();

  private SceneObject beam(Vec3... anchors) {
    yard.add("Scissors", Vec3.UP, new Scissors());
    return yard.box(
        "Beam",
        BEAM,
        new Vec3(4, 0.2, 0.2),
        new Body(),
        new Cuttable().withAnchors(List.of(anchors)));
  }

  @Test
  void thePieceWithTheAnchorStaysAndTheOtherFalls() {
    SceneObject beam = beam(new Vec3(-2, 0, 0));
    yard.rule(new ComesLoose(Target.of(beam)), new Win());
    Drive drive = new Drive(yard).follow(new CutAt(BEAM, 0)).idle(2);
    assertThat(drive.pieces(beam))
        .extracting(
            piece -> new Vec3(Math.signum(piece.middle().x()), piece.middle().y(), 0).rounded(1))
        .containsExactlyInAnyOrder(new Vec3(-1, 1.5, 0), new Vec3(1, 0.1, 0));
    assertThat(drive.pieces(beam))
        .allMatch(piece -> Measures.of(piece.shape().orElseThrow().mesh()).closed());
    assertThat(
            drive.pieces(beam).stream()
                .filter(Entity::isLoose)
                .findFirst()
                .orElseThrow()
                .body()
                .orElseThrow()
                .mass())
        .isCloseTo(5, within(0.01));
    assertThat(drive.game.wonLevels()).containsExactly("Yard");
  }

  @Test
  void heldAtBothEndsItTakesTwoCutsToDropTheMiddle() {
    SceneObject beam = beam(new Vec3(-2, 0, 0), new Vec3(2, 0, 0));
    yard.rule(new ComesLoose(Target.of(beam)), new Win());
    Drive drive = new Drive(yard).follow(new CutAt(BEAM.withAxis(0, -1), 0)).idle(1);
    assertThat(drive.pieces(beam)).hasSize(2).noneMatch(Entity::isLoose);
    assertThat(drive.game.wonLevels()).isEmpty();
    drive.follow(new CutAt(BEAM.withAxis(0, 1), 0)).idle(2);
    assertThat(drive.pieces(beam))
        .extracting(piece -> Numbers.round(piece.middle().y(), 1))
        .containsExactlyInAnyOrder(1.5, 0.1, 1.5);
    assertThat(drive.game.wonLevels()).containsExactly("Yard");
  }

  @Test
  void anchorsFollowAMirroredAndTurnedObject() {
    SceneObject beam =
        yard.put(
            beam(new Vec3(-2, 0, 0))
                .placed(new Placement(BEAM, new Vec3(0, 180, 0), new Vec3(-0.5, 1, 1))));
    Drive drive = new Drive(yard).follow(new CutAt(BEAM, 0)).idle(1);
    assertThat(drive.pieces(beam))
        .filteredOn(piece -> !piece.isLoose())
        .singleElement()
        .satisfies(piece -> assertThat(piece.middle().x()).isCloseTo(-0.5, within(0.01)));
  }

  @Test
  void scissorsDoNotCutThroughAWall() {
    beam();
    yard.box("Wall", new Vec3(0, 1, -1), new Vec3(3, 3, 0.1), new Body());
    assertThatThrownBy(() -> new Drive(yard).follow(new CutAt(BEAM, 0)))
        .hasMessageContaining("nothing cuttable was in reach");
  }
}
