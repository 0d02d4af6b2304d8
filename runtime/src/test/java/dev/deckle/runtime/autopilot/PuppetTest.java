package dev.deckle.runtime.autopilot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Toolbelt;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.IsGrabbed;
import dev.deckle.shared.component.hand.IsPushed;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.paint.StrokeIsErased;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.playthrough.DrawThrough;
import dev.deckle.shared.playthrough.EraseAt;
import dev.deckle.shared.playthrough.ExpectNear;
import dev.deckle.shared.playthrough.ExpectPieces;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.ThrowAt;
import dev.deckle.shared.playthrough.Use;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.SceneObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Playthroughs that play as a person in a headset. Every tick of each is held to what a body can
 * do.
 */
class PuppetTest {
  private final Yard yard = new Yard();
  private final List<InputFrame> frames = new ArrayList<>();
  private Drive drive;

  /** Returns the failure, or nothing. */
  private String play(Playthrough.Controls controls, Step... steps) {
    drive = new Drive(yard);
    Autopilot autopilot =
        new Autopilot(
            Yard.with(new Playthrough(), "playedWith", controls, "steps", List.of(steps)),
            drive.game);
    for (var input = autopilot.next(); input.isPresent(); input = autopilot.next()) {
      InputFrame now = input.get();
      InputFrame last = frames.isEmpty() ? now : frames.get(frames.size() - 1);
      assertThat(now.room().tracked() && now.hand().tracked() && now.otherHand().tracked())
          .isTrue();
      assertThat(now.room().head().distance(last.room().head()) / Simulation.TICK).isLessThan(1.5);
      for (Function<InputFrame, Hand> hand :
          List.<Function<InputFrame, Hand>>of(InputFrame::hand, InputFrame::otherHand)) {
        Vec3 place = hand.apply(now).pose().position();
        assertThat(place.length()).isLessThan(1);
        assertThat(place.distance(hand.apply(last).pose().position()) / Simulation.TICK)
            .isLessThan(12);
      }
      frames.add(now);
      drive.events.addAll(drive.game.step(now));
    }
    return autopilot.result().failure();
  }

  private SceneObject tool(String name, double x, Component kind) {
    return yard.box(name, new Vec3(x, 0.1, -0.5), new Vec3(0.02, 0.02, 0.2), kind);
  }

  @ParameterizedTest
  @EnumSource(names = {"MAIN_HAND", "OTHER_HAND"})
  void oneHandHoldsWhatTheOtherDrawsOnErasesAndCuts(Playthrough.Controls controls) {
    SceneObject brush = tool("Brush", -0.4, new Brush());
    SceneObject eraser = tool("Eraser", 0, new Eraser());
    SceneObject scissors = tool("Scissors", 0.4, new Scissors());
    Vec3 middle = new Vec3(0, 1.3, -1.2);
    SceneObject card =
        yard.box(
            "Card", middle, new Vec3(0.3, 0.3, 0.04), new Body(), new Holdable(), new Cuttable());
    Vec3 spot = middle.plus(new Vec3(0.08, 0, 0.02));
    assertThat(
            play(
                controls,
                new TakeTool(Yard.ref(eraser)),
                new TakeTool(Yard.ref(scissors)),
                new TakeTool(Yard.ref(brush)),
                new Grab(Yard.ref(card)),
                new DrawThrough(List.of(spot, spot.plus(Vec3.UP.times(0.1)))),
                new TakeTool(Yard.ref(eraser)),
                new CarryTo(middle),
                new EraseAt(spot),
                new TakeTool(Yard.ref(scissors)),
                new CarryTo(middle),
                new CutAt(spot, 0),
                new ExpectPieces(Yard.ref(card), 0, 2)))
        .isEmpty();
    int own = controls == Playthrough.Controls.MAIN_HAND ? 0 : 1;
    assertThat(drive.heard(StrokeIsErased.class)).containsExactly("Card");
    assertThat(drive.game.world().tools().inHand(own).map(Entity::id)).contains(scissors.id());
    assertThat(drive.game.world().hands().using(1 - own)).isPresent();
    assertThat(drive.game.world().tools().found())
        .extracting(drive.game.world().tools()::placeOf)
        .containsExactly(Toolbelt.Place.STOWED, Toolbelt.Place.IN_HAND, Toolbelt.Place.STOWED);
  }

  @Test
  void aWalkGoesByTeleportsAndAThrowFromThereHitsItsMark() {
    SceneObject ball =
        yard.box(
            "Ball",
            new Vec3(0, 0.05, -1),
            Vec3.ONE.times(0.1),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "mass", 0.3),
            new Holdable());
    Vec3 mark = new Vec3(3, 1.5, -9);
    assertThat(
            play(
                Playthrough.Controls.OTHER_HAND,
                new Grab(Yard.ref(ball)),
                new WalkTo(new Vec3(0, 0, -8)),
                new ThrowAt(mark),
                new ExpectNear(Yard.ref(ball), mark, 0.12)))
        .isEmpty();
    assertThat(frames).allMatch(frame -> frame.move().equals(Vec3.ZERO));
    assertThat(frames.get(frames.size() - 1).room().leaps()).isEqualTo(3);
  }

  @Test
  void whatOnlyALookCouldReachFailsByHowShortTheArmWas() {
    SceneObject bell =
        yard.box("Bell", new Vec3(0, 3, -0.6), Vec3.ONE.times(0.1), new PushButton());
    assertThat(play(Playthrough.Controls.MAIN_HAND, new Use(Yard.ref(bell))))
        .contains("expected to press or read “Bell”, but the arm was 0.")
        .endsWith(" m too short");
  }

  @Test
  void aHandThatTremblesSlidesOrGoesRightThroughPressesOnce() {
    yard.box("Wall", new Vec3(0, 1.5, -0.6), new Vec3(2, 3, 0.1), new Body());
    yard.box("One", new Vec3(0, 1.5, -0.53), Vec3.ONE.times(0.04), new PushButton());
    yard.box("Two", new Vec3(0.05, 1.5, -0.53), Vec3.ONE.times(0.04), new PushButton());
    drive = new Drive(yard).idle(0.1);
    for (Vec3 point :
        List.of(
            new Vec3(0, 1.5, -0.455),
            new Vec3(0.05, 1.5, -0.5),
            new Vec3(0, 1.5, -0.75),
            new Vec3(0, 1.5, -0.5),
            new Vec3(0, 1.5, -0.3),
            new Vec3(0.05, 1.5, -0.5))) {
      holdHandAt(point, false);
    }
    assertThat(drive.heard(IsPushed.class)).containsExactly("One", "Two");
  }

  @Test
  void aHandTakesNothingThroughAThinWall() {
    yard.box("Pane", new Vec3(0, 1.5, -0.5), new Vec3(1, 1, 0.01), new Body());
    yard.box("Ring", new Vec3(0, 1.5, -0.54), Vec3.ONE.times(0.03), new Body(), new Holdable());
    drive = new Drive(yard).idle(0.1);
    holdHandAt(new Vec3(0, 1.5, -0.52), true);
    assertThat(drive.heard(IsGrabbed.class)).isEmpty();
  }

  private void holdHandAt(Vec3 point, boolean grip) {
    for (int tick = 0; tick < 20; tick++) {
      Pose pose = Pose.ORIGIN.movedBy(point.minus(drive.game.world().presence().eyes()));
      drive.events.addAll(
          drive.game.step(
              InputFrame.idle(Quat.NONE).withHands(Hand.tracked(pose, false, grip), Hand.ABSENT)));
    }
  }
}
