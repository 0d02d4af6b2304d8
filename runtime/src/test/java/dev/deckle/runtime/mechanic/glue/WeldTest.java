package dev.deckle.runtime.mechanic.glue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.MoveBy;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WeldTest extends GlueScene {
  @Test
  void aRodOfFivePartsIsSwungAboutWithoutBendingOrTrembling() {
    yard.box("Bench", new Vec3(0, 0.6, -2.5), new Vec3(0.3, 1.2, 3), new Body());
    List<SceneObject> rod = sticks(5, new Vec3(0, 1.23, -0.8));
    play();
    glueEndToEnd(rod);
    drive.idle(0.5);
    Pose tip = entity(rod.get(0)).pose().toLocal(entity(rod.get(4)).pose());
    double pitch =
        -Math.toDegrees(Math.atan2(drive.game.world().presence().sights().y() - 1.25, 1.1));
    double bend = 0;
    double tremble = 0;
    double furthest = 0;
    Vec3 step = Vec3.ZERO;
    int reversals = 0;
    for (int tick = 0; tick < 540; tick++) {
      double swing = tick < 360 ? 70 * Math.sin(Math.max(0, tick - 90) * Math.PI / 45) : 0;
      Vec3 before = drive.at(rod.get(4));
      drive.game.step(
          InputFrame.untracked(
              Quat.ofDegrees(new Vec3(pitch + Numbers.clamp(tick - 10, 0, 20), swing, 0)),
              0,
              Vec3.ZERO,
              Set.of(),
              true));
      Vec3 now = drive.at(rod.get(4)).minus(before);
      reversals += tick > 100 && tick < 360 && now.dot(step) < 0 ? 1 : 0;
      step = now;
      bend =
          Math.max(
              bend,
              entity(rod.get(0)).pose().toLocal(drive.at(rod.get(4))).distance(tip.position()));
      furthest = Math.max(furthest, drive.at(rod.get(4)).x());
      tremble = tick > 480 ? Math.max(tremble, now.length()) : 0;
    }
    assertThat(drive.read(rod.get(0), Readout.HELD)).isEqualTo(1);
    assertThat(furthest).isGreaterThan(2);
    assertThat(bend).isLessThan(0.002);
    assertThat(reversals)
        .as("it turns back only at the ends of its six swings")
        .isLessThanOrEqualTo(6);
    assertThat(tremble).isLessThan(1e-4);
    assertThat(ties()).isEqualTo(4);
  }

  @Test
  void gluedToAWallARodHoldsStraightOutUnderALoadAndFallsAsleep() {
    SceneObject wall = yard.box("Wall", new Vec3(3, 1, -1.9), new Vec3(1, 2, 0.2), new Body());
    List<SceneObject> rod = sticks(5, new Vec3(3, 1.5, -2));
    SceneObject load =
        yard.box(
            "Load", new Vec3(3, 1.58, -4.8), Vec3.ONE.times(0.1), Yard.with(LOOSE, "mass", 5.0));
    play();
    dab(wall, new Vec3(0, 0.5, -0.1), Vec3.FORWARD);
    glueEndToEnd(rod);
    drive.idle(4);
    assertThat(drive.at(rod.get(4)).y()).isCloseTo(1.5, within(0.003));
    assertThat(drive.at(load).y()).isCloseTo(1.578, within(0.005));
    assertThat(entity(rod.get(4)).body().orElseThrow().isAwake()).isFalse();
  }

  @Test
  void aLightFrameUnderAHeavyBlockLandsInShapeAndLiesStill() {
    List<SceneObject> rod = sticks(4, new Vec3(3, 1, -2));
    SceneObject block =
        yard.box(
            "Block", new Vec3(3, 1.23, -3), Vec3.ONE.times(0.4), Yard.with(LOOSE, "mass", 20.0));
    play();
    glueEndToEnd(rod);
    dab(block, Vec3.UP.times(-0.2), Vec3.UP.negated());
    drive.idle(5);
    assertThat(drive.at(rod.get(0)).distance(drive.at(rod.get(3)))).isCloseTo(1.83, within(0.001));
    assertThat(rod.stream().map(stick -> drive.at(stick).y()))
        .allSatisfy(height -> assertThat(height).isBetween(0.02, 0.03));
    assertThat(entity(block).body().orElseThrow().isAwake()).isFalse();
  }

  @Test
  void whatIsGluedToAMoverGoesWithIt() {
    SceneObject lift = yard.box("Lift", new Vec3(3, 1, -1.9), new Vec3(1, 1, 0.2), new Body());
    List<SceneObject> rod = sticks(2, new Vec3(3, 1, -2));
    yard.after(3, new MoveBy(Target.of(lift), Vec3.UP.times(2), 1));
    play();
    dab(lift, new Vec3(0, 0, -0.1), Vec3.FORWARD);
    glueEndToEnd(rod);
    assertThat(drive.idle(4.5).at(rod.get(1)).distance(new Vec3(3, 3, -2.92))).isLessThan(0.005);
  }
}
