package dev.deckle.shared.geometry.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.shared.Puppet;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RigTest {
  private final Rig rig = Puppet.mesh().rig();

  private static Rig.Moment moment(Rig of, String animation, double time) {
    return new Rig.Moment(of.animation(animation).orElseThrow(), time);
  }

  private Vec3 vertex(String animation, double time, int section, int vertex) {
    return rig.pose(null, moment(rig, animation, time), 1).get(section).position(vertex).rounded(4);
  }

  @Test
  void aSkinFollowsItsBonesByTheirWeightsAndTurnsAtAnEvenSpeed() {
    assertThat(vertex("Bend", 1, 0, 0)).isEqualTo(new Vec3(-0.25, 0, 0));
    assertThat(vertex("Bend", 1, 0, 1)).isEqualTo(new Vec3(0.625, 0.625, 0));
    assertThat(vertex("Bend", 5, 0, 2)).isEqualTo(new Vec3(-1, 1.25, 0));
    assertThat(vertex("Bend", 0.25, 0, 2))
        .isEqualTo(
            Quat.around(Vec3.BACK, 22.5).turn(new Vec3(0.25, 1, 0)).plus(Vec3.UP).rounded(4));
  }

  @Test
  void cubicAndSteppedKeysMoveANodeAndAnUnnamedAnimationGetsAName() {
    assertThat(rig.names()).containsExactly("Bend", "Slide", "Animation");
    assertThat(vertex("Slide", 0.5, 1, 0)).isEqualTo(new Vec3(0.3125, 0, 0));
    assertThat(vertex("Animation", 0.49, 1, 1)).isEqualTo(new Vec3(0.1, 0, 0));
    assertThat(vertex("Animation", 0.5, 1, 1)).isEqualTo(new Vec3(0.3, 0, 0));
  }

  @Test
  void twoAnimationsBlendAndAScaledMeshAnimatesAtItsScale() {
    Rig large = Puppet.mesh().transformed(Affine.scaling(new Vec3(3, 1, 1))).rig();
    assertThat(
            large
                .pose(moment(large, "Slide", 2), moment(large, "Bend", 0), 0.25)
                .get(1)
                .position(0))
        .isEqualTo(new Vec3(4.5, 0, 0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"\"output\": 6|\"output\": 10", "\"joints\": [1, 2]|\"joints\": [1]"})
  void keysOrBonesThatDoNotFitAreRefusedAsDamage(String good, String bad) {
    assertThatThrownBy(
            () -> GlbReader.read("puppet.glb", Puppet.glb(json -> json.replace(good, bad))))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("The model is damaged");
  }
}
