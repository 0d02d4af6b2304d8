package dev.deckle.runtime.platform.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Control;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.menu.WandMap;
import dev.deckle.shared.schema.Id;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoamingTest {
  private final Yard yard = new Yard();

  @Test
  void theCapsuleFollowsTheHeadAndAHeadInAWallIsNotHeldBackButFaded() {
    yard.box("Wall", new Vec3(0, 1.5, -2.5), new Vec3(6, 3, 1), new Body());
    Wearer wearer = new Wearer(yard).step(new Vec3(1, 0, -1));
    assertThat(wearer.feet().distance(new Vec3(1, 0, -1))).isLessThan(0.02);
    assertThat(wearer.world().presence().roaming().darkness()).isZero();
    wearer.step(new Vec3(0, 0, -1.2));
    assertThat(wearer.eyes().distance(new Vec3(1, 1.6, -2.2))).isLessThan(0.02);
    assertThat(wearer.feet().z()).isGreaterThan(-1.71);
    assertThat(wearer.world().presence().roaming().darkness()).isOne();
    assertThat(wearer.step(Vec3.BACK).world().presence().roaming().darkness()).isZero();
  }

  @Test
  void aRealCrouchGoesUnderAPipeAndLeaningOverATableFadesNothing() {
    yard.box("Pipe", new Vec3(0, 1.6, -1), new Vec3(4, 0.6, 0.4), new Body());
    yard.box("Table", new Vec3(0, 0.4, -3), new Vec3(4, 0.8, 1), new Body());
    Wearer wearer = new Wearer(yard).step(Vec3.UP.times(-0.6)).step(Vec3.FORWARD.times(2));
    assertThat(wearer.feet().z()).isCloseTo(-2, within(0.02));
    wearer.step(Vec3.UP.times(0.5)).step(Vec3.FORWARD.times(0.7));
    assertThat(wearer.feet().z()).isGreaterThan(-2.25);
    assertThat(wearer.world().presence().roaming().darkness()).isZero();
  }

  @Test
  void aTeleportGoesToTheEndOfItsArc() {
    Wearer wearer = new Wearer(yard).point(0, new Vec3(0, 0.2, -1)).hold(0, Vec3.UP, "pad");
    Vec3 landing = wearer.world().presence().roaming().arc().orElseThrow().landing();
    assertThat(landing.z()).isBetween(-6.0, -4.0);
    assertThat(wearer.feet().length()).isLessThan(0.02);
    assertThat(wearer.hold(0).eyes().distance(landing.withAxis(1, 1.6))).isLessThan(0.02);
    assertThat(wearer.world().presence().roaming().arc()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wall", "water", "too high", "too low a roof", "nothing"})
  void aTeleportDoesNotGoTo(String what) {
    Vec3 way = new Vec3(0, 0.2, -1);
    switch (what) {
      case "wall" -> yard.box("Wall", new Vec3(0, 2, -2), new Vec3(6, 4, 0.1), new Body());
      case "water" -> yard.add("Pond", new Vec3(0, 0.5, -5), new Water());
      case "too high" -> {
        yard.box("Tower", new Vec3(0, 0.9, -4), new Vec3(4, 1.8, 4), new Body());
        way = new Vec3(0, 1.6, -1);
      }
      case "too low a roof" -> {
        yard.box("Roof", new Vec3(0, 1.3, -5), new Vec3(6, 0.1, 6), new Body());
        way = new Vec3(0, -0.1, -1);
      }
      default -> yard.put(yard.ground.placed(yard.ground.placement().at(new Vec3(0, -0.5, 28))));
    }
    Wearer wearer = new Wearer(yard).point(0, way).hold(0, Vec3.UP, "pad");
    assertThat(wearer.world().presence().roaming().arc().orElseThrow().landing()).isNull();
    assertThat(wearer.hold(0).feet().length()).isLessThan(0.02);
  }

  @Test
  void aSnapTurnIsAboutTheHeadAndTurnsTheRoom() {
    Wearer wearer = new Wearer(yard).step(Vec3.RIGHT);
    IntStream.range(0, 3).forEach(turn -> wearer.click(0, Vec3.RIGHT));
    assertThat(wearer.eyes().distance(new Vec3(1, 1.6, 0))).isLessThan(0.02);
    assertThat(wearer.world().presence().look().turn(Vec3.FORWARD).distance(Vec3.RIGHT))
        .isLessThan(1e-6);
    assertThat(wearer.step(Vec3.FORWARD).feet().distance(new Vec3(2, 0, 0))).isLessThan(0.02);
  }

  @Test
  void theStickWalksOnlyIfThePlayerAsks() {
    assertThat(new Wearer(yard).hold(1, Vec3.UP).rest(0.5).feet().length()).isLessThan(0.02);
    assertThat(new Wearer(yard, Setting.SMOOTH_MOVEMENT).hold(1, Vec3.UP).rest(0.5).feet().z())
        .isLessThan(-2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aJumpMovesTheHeadOnlyIfThePlayerAsks(boolean asks) {
    Wearer wearer =
        (asks ? new Wearer(yard, Setting.RIDE_JUMPS) : new Wearer(yard)).hold(1, "pad").rest(0.3);
    assertThat(wearer.feet().y()).isGreaterThan(0.9);
    assertThat(wearer.eyes().y()).isCloseTo(1.6 + (asks ? wearer.feet().y() : 0), within(0.02));
    assertThat(wearer.world().presence().roaming().darkness()).isZero();
  }

  @Test
  void aSeatedPlayerSeesFromTheFiguresEyesAgainOnceTheyRecentre() {
    Wearer wearer = new Wearer(yard, Setting.SEATED).step(Vec3.UP.times(-0.5));
    double eyes = wearer.world().player().settings(Player.class).eyeHeight();
    assertThat(wearer.eyes().y()).isCloseTo(eyes - 0.5, within(0.02));
    wearer.rig.recentre();
    assertThat(wearer.rest(0.1).eyes().y()).isCloseTo(eyes, within(0.02));
  }

  @Test
  void aHeadThatIsFoundSomewhereElseHasNotWalkedThere() {
    Wearer wearer = new Wearer(yard);
    wearer.seen = false;
    wearer.step(Vec3.RIGHT).seen = true;
    assertThat(wearer.rest(0.5).feet().length()).isLessThan(0.02);
  }

  @ParameterizedTest
  @EnumSource(Player.View.class)
  void everyInputOfAGameCanBePressedInEveryKindOfLevel(Player.View view) {
    yard.put(
        yard.player.with(
            Yard.with(yard.player.component(Player.class).orElseThrow(), "view", view)));
    List<InputAction> inputs =
        IntStream.range(0, 14)
            .mapToObj(
                i ->
                    yard.declare(
                        new InputAction(
                            Id.random(),
                            "input" + i,
                            List.of(InputAction.Button.values()).get(26 + i))))
            .toList();
    Wearer wearer = new Wearer(yard, Setting.SMOOTH_MOVEMENT);
    for (InputAction input : inputs) {
      WandMap.Slot slot = wearer.rig.map().slotOf(Control.of(input)).orElseThrow();
      IntStream.range(0, slot.page()).forEach(press -> wearer.hold(1).hold(1, "menu"));
      wearer.hold(
          slot.hand(),
          List.of(Vec3.UP, Vec3.RIGHT.negated(), Vec3.RIGHT, Vec3.UP.negated(), Vec3.ZERO)
              .get(List.of(WandMap.Zone.values()).indexOf(slot.zone())),
          "pad");
      assertThat(wearer.run.newest().actions()).containsExactly(input.id().text());
      wearer.hold(0).hold(1).rest(0.4);
    }
  }
}
