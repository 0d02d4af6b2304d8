package dev.deckle.shared.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.hull.Probe;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProbeChecksTest {
  private static final Mesh PIPE = Shapes.tube(0.8, 1, 3);

  private static List<Problem> problems(List<Hull> hulls, double radius) {
    Yard yard = new Yard();
    SceneObject pipe = yard.model("Pipe", PIPE, Vec3.BACK.times(5), new Body());
    yard.put(
        yard.project
            .modelOf(pipe)
            .orElseThrow()
            .withHullSets(
                List.of(
                    new HullSet()
                        .withHulls(hulls)
                        .withProbes(List.of(new Probe(Vec3.ZERO, Vec3.UP.times(3), radius))))));
    return Validation.of(yard.project, yard);
  }

  private static List<Hull> blockFrom(double x) {
    return List.of(new Hull(Forms.box(x, 1, -1, 2, 2, 1).points()));
  }

  @Test
  void aHullThatOnlyTouchesAProbeIsNoProblem() {
    assertThat(problems(blockFrom(0.5), 0.5)).isEmpty();
  }

  @Test
  void aHullInAProbeIsAnError() {
    assertThat(problems(blockFrom(0.49), 0.5))
        .singleElement()
        .matches(Problem::isError)
        .asString()
        .contains("10 mm into probe 1");
  }

  @Test
  void aSetWithNoHullsBlocksAHollowAsFilmDoes() {
    assertThat(problems(List.of(), 0.5))
        .singleElement()
        .matches(Problem::isError)
        .asString()
        .contains("film");
  }

  @Test
  void aModelThatHasGrownIntoAProbeIsAWarning() {
    assertThat(problems(blockFrom(1), 0.9))
        .singleElement()
        .matches(problem -> !problem.isError())
        .asString()
        .contains("The model reaches into probe 1");
  }
}
