package dev.deckle.runtime.platform.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.sim.Dab;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import org.junit.jupiter.api.Test;

class TrackedHandsTest {
  private static final Vec3 BEFORE_THE_CHEST = new Vec3(0.2, 1.2, -0.5);
  private final Yard yard = new Yard();
  private final SceneObject cup =
      yard.box(
          "Cup", BEFORE_THE_CHEST, Vec3.ONE.times(0.1), new Body(), new Holdable(), new Cuttable());

  private Wearer holding(int hand, Setting... settings) {
    return new Wearer(yard, settings)
        .reach(hand, BEFORE_THE_CHEST, 0.2)
        .hold(hand, "grip")
        .rest(0.2);
  }

  @Test
  void whatIsHeldComesThroughATeleportAndASnapTurnWithoutBeingFlung() {
    Wearer wearer = holding(1);
    wearer.point(0, new Vec3(0, 0.2, -1)).click(0, Vec3.UP).click(0, Vec3.RIGHT.negated());
    assertThat(wearer.feet().z()).isLessThan(-4);
    Vec3 hand = wearer.eyes().plus(wearer.rig.hand(1).pose().position());
    assertThat(wearer.entity(cup).middle().distance(hand)).isLessThan(0.01);
    assertThat(
            wearer
                .hold(1)
                .entity(cup)
                .body()
                .orElseThrow()
                .movement()
                .velocity()
                .horizontal()
                .length())
        .isLessThan(0.05);
  }

  @Test
  void aThrowGoesAsTheObjectWasGoingThoughTheHandStopsDeadAsItOpens() {
    Wearer wearer = holding(0).reach(0, BEFORE_THE_CHEST.plus(Vec3.FORWARD), 0.25).rest(0);
    assertThat(wearer.hold(0).entity(cup).body().orElseThrow().movement().velocity().z())
        .isBetween(-4.8, -3.5);
  }

  @Test
  void aControllerThatIsLostDropsNothingAndThrowsNothingWhenItIsFoundElsewhere() {
    Wearer wearer = holding(0).hold(0, "lost").rest(1);
    assertThat(wearer.entity(cup).middle().distance(BEFORE_THE_CHEST)).isLessThan(0.01);
    wearer.put(0, wearer.wands[0].pose().movedBy(Vec3.RIGHT.times(0.8)));
    wearer
        .hold(0, "grip")
        .over(1.5, share -> assertThat(wearer.entity(cup).speed()).isLessThan(1.5));
    assertThat(wearer.world().hands().hold(wearer.entity(cup))).isTrue();
    assertThat(wearer.entity(cup).middle().x()).isCloseTo(1, within(0.01));
  }

  @Test
  void aControllerThatIsLostWhileAimingMakesNoTeleport() {
    assertThat(new Wearer(yard).hold(0, Vec3.UP, "pad").hold(0, "lost").rest(0.2).feet().length())
        .isLessThan(0.02);
  }

  @Test
  void aToggledGripHoldsUntilItIsPressedAgainAndDoesNotStayShutOnNothing() {
    Wearer wearer = new Wearer(yard, Setting.TOGGLE_GRIP).hold(0, "grip").hold(0);
    wearer.reach(0, BEFORE_THE_CHEST, 0.2).hold(0, "grip").hold(0).rest(0.5);
    assertThat(wearer.world().hands().hold(wearer.entity(cup))).isTrue();
    assertThat(wearer.hold(0, "grip").hold(0).world().hands().hold(wearer.entity(cup))).isFalse();
  }

  @Test
  void oneHandHoldsWhatTheOtherCutsAndBothFeelIt() {
    Vec3 shelf = new Vec3(0.6, 1.2, -0.2);
    yard.box("Scissors", shelf, new Vec3(0.02, 0.02, 0.3), new Scissors());
    Wearer wearer =
        holding(1)
            .reach(0, shelf, 0.2)
            .hold(0, "grip")
            .reach(0, BEFORE_THE_CHEST.plus(new Vec3(0.01, 0, 0.18)), 0.3)
            .hold(0, "grip", "trigger");
    wearer.events.clear();
    wearer.hold(0, "grip").rest(1);
    assertThat(wearer.world().piecesOf(cup.id()))
        .extracting(piece -> piece.middle().y() > 1)
        .containsExactly(true, false);
    assertThat(
            Lists.ofType(wearer.events, SimEvent.Felt.class).stream()
                .filter(felt -> felt.strength() > 0.6)
                .map(SimEvent.Felt::hand))
        .containsOnly(0, 1);
  }

  @Test
  void aHandThatHasGoneDeepIntoAThingStillTakesIt() {
    Vec3 middle = new Vec3(-0.3, 1.2, -0.5);
    SceneObject crate = yard.box("Crate", middle, Vec3.ONE.times(0.3), new Body(), new Holdable());
    Wearer wearer = new Wearer(yard).reach(1, middle, 0.2).hold(1, "grip");
    assertThat(wearer.world().hands().hold(wearer.entity(crate))).isTrue();
  }

  @Test
  void aLeftHandedPlayersMainHandIsTheLeft() {
    Wearer wearer = holding(1, Setting.LEFT_HANDED);
    assertThat(wearer.world().hands().using(0).map(Touch::entity)).contains(wearer.entity(cup));
    assertThat(wearer.rig.isLeft(0)).isTrue();
  }

  @Test
  void aToolThatIsPickedUpWithItsTipOnSomethingLeavesNoMarkUntilItHasBeenLifted() {
    Vec3 shelf = new Vec3(-0.3, 1.2, -0.5);
    yard.box("Bottle", shelf, new Vec3(0.04, 0.04, 0.2), new Glue());
    yard.box("Wall", shelf.plus(Vec3.FORWARD.times(0.21)), new Vec3(0.3, 0.3, 0.2), new Body());
    Wearer wearer = new Wearer(yard).reach(0, shelf, 0.2).hold(0, "grip").rest(0.2);
    assertThat(wearer.world().tools().inHand(0)).isPresent();
    assertThat(wearer.world().dabs().all()).noneMatch(dab -> dab.state() != Dab.State.AIMED);
    wearer.reach(0, shelf.plus(Vec3.BACK.times(0.1)), 0.1).reach(0, shelf, 0.1);
    assertThat(wearer.world().dabs().all())
        .filteredOn(dab -> dab.state() != Dab.State.AIMED)
        .hasSize(1);
  }
}
