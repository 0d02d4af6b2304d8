package dev.deckle.runtime.platform.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.present.worn.Comfort;
import dev.deckle.runtime.present.worn.SteadyView;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.flight.WorkProjectile;
import dev.deckle.shared.component.look.SwitchCamera;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SteadyViewTest {
  private final Yard yard = new Yard();
  private final SteadyView view = new SteadyView();
  private final List<Pose> seen = new ArrayList<>();
  private Wearer wearer;

  private void seeFrom(Player.View from, Setting... switchedOn) {
    yard.put(
        yard.player.with(
            Yard.with(yard.player.component(Player.class).orElseThrow(), "view", from)));
    wearer = new Wearer(yard, switchedOn);
  }

  private void watch(double seconds) {
    wearer.over(
        seconds,
        share ->
            seen.add(
                view.follow(
                    wearer.run.game(),
                    1,
                    wearer.rig.room(),
                    wearer.rig.fromCentre(),
                    wearer.run.settings().isOn(Setting.SMOOTH_MOVEMENT))));
  }

  @ParameterizedTest
  @EnumSource(names = {"SIDE_ON", "FOLLOW"})
  void aRunningFigureIsKeptInSightByJumpsAloneAndEachIsABlink(Player.View from) {
    seeFrom(from);
    wearer.hold(1, from == Player.View.SIDE_ON ? Vec3.RIGHT : Vec3.UP);
    watch(5);
    assertThat(wearer.feet().length()).isGreaterThan(15);
    assertThat(seen.stream().distinct().count()).isBetween(3L, 6L).isEqualTo(view.cuts());
    assertThat(seen).allMatch(head -> head.rotation().radians().length() < 1e-6);
    Vec3 figure = seen.get(seen.size() - 1).toLocal(wearer.eyes());
    assertThat(figure.unit().dot(Vec3.FORWARD)).isGreaterThan(0.8);
  }

  @Test
  void aViewThatGlidesNarrowsAndDoesNotRiseWithAJump() {
    seeFrom(Player.View.SIDE_ON, Setting.SMOOTH_MOVEMENT);
    watch(0.1);
    wearer.hold(1, Vec3.RIGHT).hold(0, "pad");
    watch(0.35);
    assertThat(wearer.feet().y()).isGreaterThan(0.9);
    assertThat(view.cuts()).isOne();
    assertThat(seen.get(seen.size() - 1).position().y())
        .isCloseTo(seen.get(0).position().y(), within(0.001));

    Comfort comfort = new Comfort();
    comfort.follow(view.cuts(), view.speed(), 0, 0.7, 0.01);
    assertThat(comfort.darkness()).isOne();
    comfort.follow(view.cuts(), view.speed(), 0, 0.7, 0.2);
    assertThat(comfort.darkness()).isZero();
    assertThat(comfort.narrowing()).isEqualTo(0.7);
  }

  @ParameterizedTest
  @EnumSource(names = {"FIRST_PERSON", "FOLLOW"})
  void aRiderCanLeanAndIsBackAtTheLauncherAfterAReload(Player.View from) {
    SceneObject bolt = yard.box("Bolt", new Vec3(0, 50, 0), Vec3.ONE, new Projectile());
    yard.after(0.2, new WorkProjectile(WorkProjectile.Order.LAUNCH, Target.of(bolt)));
    yard.after(1, new WorkProjectile(WorkProjectile.Order.RELOAD, Target.of(bolt)));
    seeFrom(from);
    watch(0.05);
    Vec3 start = seen.get(seen.size() - 1).position();
    wearer.step(Vec3.RIGHT.times(0.2));
    watch(0.05);
    assertThat(seen.get(seen.size() - 1).position().x() - start.x()).isCloseTo(0.2, within(0.01));

    watch(1.2);
    assertThat(seen.get(seen.size() - 1).position().distance(start)).isLessThan(0.5);
  }

  @ParameterizedTest
  @EnumSource(names = {"FIRST_PERSON", "FOLLOW"})
  void aRiderIsCarriedLevelWithTheProjectileWithNoBlinks(Player.View from) {
    SceneObject bolt = yard.box("Bolt", new Vec3(0, 50, 0), Vec3.ONE, new Projectile());
    yard.after(0.2, new WorkProjectile(WorkProjectile.Order.LAUNCH, Target.of(bolt)));
    seeFrom(from);
    watch(0.1);
    Vec3 behind = seen.get(0).position().minus(wearer.eyes());
    watch(2);
    assertThat(wearer.feet().z()).isLessThan(-20);
    assertThat(seen.get(seen.size() - 1).position().minus(wearer.eyes()).distance(behind))
        .isLessThan(0.5);
    assertThat(view.cuts()).isOne();
    assertThat(view.speed()).isGreaterThan(10);
    assertThat(seen).allMatch(head -> head.rotation().radians().length() < 1e-6);
  }

  @Test
  void aRulesTiltedCameraBecomesALevelPlaceToLeanFrom() {
    Vec3 at = new Vec3(5, 4, 0);
    SceneObject camera = yard.add("Camera", at, new Viewpoint(30));
    yard.put(camera.placed(Yard.with(camera.placement(), "rotation", new Vec3(-40, 90, 15))));
    yard.after(0, new SwitchCamera(Yard.ref(camera)));
    seeFrom(Player.View.FIRST_PERSON);
    watch(0.05);
    wearer.step(Vec3.FORWARD.times(0.2));
    watch(0.05);
    Pose head = seen.get(seen.size() - 1);
    assertThat(head.position().distance(at.minus(Vec3.RIGHT.times(0.2)))).isLessThan(1e-6);
    assertThat(head.rotation().degrees().distance(new Vec3(0, 90, 0))).isLessThan(1e-6);
  }

  @Test
  void aSideOnFigureAimsAtWhatTheHandPointsAtThoughBothAreToTheViewersRight() {
    seeFrom(Player.View.SIDE_ON);
    Vec3 viewer = wearer.eyes().plus(new Vec3(-3, 0, 6));
    wearer.rig.seeFrom(Pose.ORIGIN.movedBy(viewer));
    Vec3 upAndLeft = new Vec3(-1, 1, 0);
    Vec3 hand = viewer.plus(wearer.rig.hand(0).aim().position());
    wearer.point(0, wearer.eyes().plus(upAndLeft).minus(hand)).rest(0.1);
    assertThat(wearer.rig.frame().hand().aim().ahead().direction().distance(upAndLeft.unit()))
        .isLessThan(0.01);
  }

  @ParameterizedTest
  @EnumSource
  void rulesKnowOfTheHeadsetFromEveryView(Player.View from) {
    seeFrom(from);
    assertThat(wearer.world().read(wearer.world().player().id(), Readout.VR)).isOne();
  }
}
