package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.scene.Bend;
import dev.deckle.shared.scene.Fog;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.scene.SkyDisc;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BendLookTest {
  private static final Colour RED = new Colour(0xff0000);
  private static final Bend BEND = new Bend(50, 5);
  private static final Sky SKY = new Sky(new Colour(0x0000ff), Colour.WHITE, Colour.WHITE, 90, 0);
  private static final Pose HEAD = Pose.ORIGIN.movedBy(Vec3.UP.times(2));

  private final Yard yard = new Yard();

  private Sitting under(Sky sky) {
    yard.put(
        Yard.with(
            yard.level(),
            "sky",
            Yard.with(sky, "bend", BEND, "fog", Yard.with(new Fog(), "start", 2000.0))));
    return new Sitting(yard, 1);
  }

  private Look redBox(Vec3 at, Vec3 size) {
    SceneObject box = yard.box("Box", at, size);
    Look red = Yard.with(box.component(Look.class).orElseThrow(), "tint", RED);
    yard.put(box.with(red));
    return red;
  }

  private static boolean isRed(Colour colour) {
    return colour.red() > 60 && colour.green() < 30 && colour.blue() < 30;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 6})
  void whatOnlyTheBendBringsIntoThePictureIsDrawnAloneOrInABatchUnlessThePlayerTurnsItDown(
      int copies) {
    Vec3 above = new Vec3(0, 70, -100);
    Look look = redBox(above, Vec3.ONE.times(4));
    for (int i = 1; i < copies; i++) {
      yard.add("Copy", above.plus(Vec3.RIGHT.times(6 * i)), look);
    }
    Sitting sitting = under(SKY);

    assertThat(sitting.from(HEAD).at(BEND.lowered(above, HEAD.position())))
        .matches(BendLookTest::isRed);
    assertThat(sitting.choosing(PlayerSettings.NONE.with(Setting.BEND, 0.0)).from(HEAD).pixels())
        .noneMatch(BendLookTest::isRed);
  }

  @Test
  void anEyeSeesTheWorldBentFromTheHead() {
    Vec3 at = new Vec3(40, 20, -50);
    redBox(at, Vec3.ONE.times(2));

    assertThat(
            under(SKY)
                .through(Pose.ORIGIN.movedBy(Vec3.RIGHT.times(40)))
                .from(HEAD)
                .at(BEND.lowered(at, HEAD.position())))
        .matches(BendLookTest::isRed);
  }

  @Test
  void aShadowStaysUnderItsObjectOnAFloorOfTwoTriangles() {
    Vec3 foot = new Vec3(0, 0, -15);
    redBox(foot.plus(Vec3.UP.times(4)), new Vec3(1.5, 0.2, 1.5));
    Vec3 camera = new Vec3(0, 16, 5);
    // A low sun would move a shadow that was cast in the bent world.
    Sky sky = Yard.with(SKY, "sunHeight", 20.0, "sunBearing", 90.0);
    Vec3 shadow = foot.minus(Vec3.RIGHT.times(4 / Math.tan(Math.toRadians(20))));
    Sitting.Photo photo = under(sky).from(new Pose(camera, Quat.facing(shadow.minus(camera))));

    int lit = photo.at(BEND.lowered(foot, camera)).red();
    assertThat(photo.at(BEND.lowered(shadow, camera)).red()).isLessThan(lit - 20);
    assertThat(photo.at(shadow).red()).isCloseTo(lit, within(4));
  }

  @Test
  void theSkysHorizonComesDownToAVastPlain() {
    redBox(Vec3.UP, new Vec3(300, 0.1, 300));
    Pose high = Pose.ORIGIN.movedBy(Vec3.UP.times(9));
    Sitting.Photo photo =
        under(Yard.with(SKY, "disc", Yard.with(new SkyDisc(), "shows", SkyDisc.Shows.NOTHING)))
            .from(high);
    DoubleFunction<Colour> down = slope -> photo.at(high.position().plus(new Vec3(0, -slope, -1)));

    assertThat(down.apply(BEND.dipFrom(8) + 0.015)).matches(BendLookTest::isRed);
    assertThat(down.apply(BEND.dipFrom(8) - 0.015).green()).isGreaterThan(225);
    assertThat(down.apply(0).green()).isLessThan(160);
  }

  @Test
  void theMousePointsAtWhatIsDrawnUnderItInASideOnLevel() {
    SideView view =
        new SideView(Pose.ORIGIN.movedBy(Vec3.BACK.times(20)), new Vec3(1, 0.5, 0), 0, BEND);
    Vec3 point = view.pointAt(0.9, 0.5).orElseThrow();

    assertThat(point.y()).isCloseTo(BEND.dropAt(Math.hypot(16, 20)), within(1e-9));
    assertThat(view.keptInside(point, 0.05).distance(point)).isLessThan(1e-9);
  }
}
