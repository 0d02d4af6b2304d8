package dev.deckle.shared.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnchorChecksTest {
  @Test
  void onlyAnAnchorInMidAirIsAProblemAndItsFixSnapsIt() {
    Yard yard = new Yard();
    Vec3 inTheWall = new Vec3(0.9, 1, 0);
    Vec3 onTheRim = new Vec3(0.9, 3, 0);
    SceneObject pipe =
        yard.model(
            "Pipe",
            Shapes.tube(0.8, 1, 3),
            Vec3.BACK.times(5),
            new Body(),
            new Cuttable()
                .withAnchors(List.of(inTheWall, new Vec3(0, 1, 0), onTheRim, new Vec3(2, 1, 0))));

    List<Problem> problems = Validation.of(yard.project, yard);
    assertThat(problems)
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .startsWith("2 anchors float");

    Project fixed = Fixes.apply(problems.get(0), yard.project, yard);
    assertThat(Validation.of(fixed, yard)).isEmpty();
    assertThat(
            fixed
                .find(pipe.id(), SceneObject.class)
                .orElseThrow()
                .component(Cuttable.class)
                .orElseThrow()
                .anchors())
        .hasSize(4)
        .containsSubsequence(inTheWall, onTheRim, new Vec3(1, 1, 0));
  }
}
