package dev.deckle.runtime.autopilot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.game.Game;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.hand.ReachesStop;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.player.SetGravity;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.LookAt;
import dev.deckle.shared.playthrough.OpenHand;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.ThrowAt;
import dev.deckle.shared.playthrough.TurnOver;
import dev.deckle.shared.playthrough.Use;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.playthrough.WaitUntil;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WorkTo;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.validation.Validation;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Records plays of the hand, which reach the track as input alone. */
class HandTrackTest {
  private final Yard yard = new Yard();
  private final Body light = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "mass", 0.5);

  private List<Step> recorded(Step... played) {
    Game game = new Drive(yard).game;
    Track track = new Track(game);
    Autopilot player = new Autopilot(Yard.with(new Playthrough(), "steps", List.of(played)), game);
    for (var input = player.next(); input.isPresent(); input = player.next()) {
      track.step(input.get());
    }
    assertThat(player.result().failure()).isEmpty();
    Transcriber.Tried best =
        new Transcriber(yard.project, yard, yard.level().id()).transcribe(track);
    assertThat(best.result().failure()).isEmpty();
    assertThat(Validation.of(yard.project.with(best.playthrough()), yard))
        .noneMatch(Problem::isError);
    return best.playthrough().steps();
  }

  @Test
  void aWheelKeepsItsTurningPointsAndAWinInMidPullIsExpectedAfterIt() {
    SceneObject wheel =
        yard.box(
            "Wheel",
            new Vec3(-0.6, 1.3, -1.2),
            new Vec3(0.4, 0.4, 0.05),
            light,
            Yard.with(new Hinge(), "axis", Vec3.BACK, "most", 720.0));
    SceneObject bell =
        yard.box("Bell", new Vec3(0, 1.3, -1), Vec3.ONE.times(0.05), new PushButton());
    SceneObject drawer =
        yard.box("Drawer", new Vec3(0.8, 0.9, -1.4), new Vec3(0.4, 0.2, 0.4), light, new Slider());
    yard.rule(new ReachesStop(Target.of(drawer), ReachesStop.Stop.OPEN), new Win());
    assertThat(
            recorded(
                    new Grab(Yard.ref(wheel)),
                    new WorkTo(200),
                    new WorkTo(720),
                    new WorkTo(0),
                    new OpenHand(),
                    new Use(Yard.ref(bell)),
                    new Grab(Yard.ref(drawer)),
                    new WorkTo(0.4),
                    new ExpectWin())
                .stream()
                .map(new Sentences(yard.project)::whole))
        .containsExactly(
            "grab Wheel",
            "slide or turn it to 720",
            "slide or turn it to 0",
            "open the hand",
            "press or read Bell",
            "grab Drawer",
            "slide or turn it to 0.4",
            "expect to win");
  }

  @Test
  void whatIsHeldIsTurnedOverSeatedAndThrown() {
    Tag tag = yard.declare(new Tag());
    SceneObject key =
        yard.box(
            "Key",
            new Vec3(0.5, 0.03, -0.5),
            new Vec3(0.1, 0.04, 0.04),
            light,
            new Holdable(),
            new Tags(List.of(Ref.to(tag))));
    SceneObject ball =
        yard.box("Block", new Vec3(-0.5, 0.06, -0.8), Vec3.ONE.times(0.1), light, new Holdable());
    yard.box(
        "Lock",
        new Vec3(2, 1.2, -1.2),
        Vec3.ONE.times(0.2),
        new Body(),
        new Socket(Ref.to(tag), new Vec3(0, 0, 0.12), Vec3.ZERO, 0.15, true));
    yard.box("Wall", new Vec3(-1, 1, -4.1), new Vec3(2, 2, 0.2), new Body());
    Vec3 mark = new Vec3(-1, 1, -4);
    List<Step> steps =
        recorded(
            new Grab(Yard.ref(ball)),
            new TurnOver(),
            new ThrowAt(mark),
            new Wait(1),
            new Grab(Yard.ref(key)),
            new WalkTo(new Vec3(2, 0, 0)),
            new CarryTo(new Vec3(2, 1.2, -1.08)),
            new Wait(0.5));
    assertThat(steps)
        .<Class<?>>extracting(Object::getClass)
        .containsExactly(
            Grab.class,
            TurnOver.class,
            ThrowAt.class,
            Grab.class,
            WalkTo.class,
            CarryTo.class,
            OpenHand.class,
            WaitUntil.class);
    assertThat(steps.get(1)).isEqualTo(new TurnOver());
    assertThat(((ThrowAt) steps.get(2)).point().distance(mark)).isLessThan(0.4);
  }

  @Test
  void aValveThatSlipsBackFromItsEndIsStillTurnedAllTheWay() {
    SceneObject wheel = wheel(360);

    assertThat(
            recorded(new Grab(Yard.ref(wheel)), new WorkTo(360), new WorkTo(330), new OpenHand()))
        .contains(new WorkTo(360));
  }

  @Test
  void aPlankIsTakenByItsEndAgainToReachAsFar() {
    SceneObject plank =
        yard.box(
            "Plank",
            new Vec3(0, 0.04, -2.5),
            new Vec3(0.6, 0.08, 4),
            light,
            Yard.with(new Holdable(), "staysUpright", true));

    assertThat(
            recorded(
                new LookAt(new Vec3(0, 0.08, -0.8)),
                new Grab(Yard.ref(plank)),
                new CarryTo(new Vec3(0, 1, -3.3)),
                new OpenHand()))
        .<Class<?>>extracting(Object::getClass)
        .containsExactly(LookAt.class, Grab.class, CarryTo.class, OpenHand.class);
  }

  @Test
  void aValveThatFlipsGravityIsRecordedThoughItIsTornFromTheHand() {
    SceneObject wheel = wheel(90);
    yard.box("Roof", new Vec3(0, 7, 0), new Vec3(6, 0.5, 6), new Body());
    yard.rule(
        new ReachesStop(Target.of(wheel), ReachesStop.Stop.OPEN),
        new SetGravity(SetGravity.Way.UP));

    assertThat(recorded(new Grab(Yard.ref(wheel)), new WorkTo(90), new Wait(2), new OpenHand()))
        .filteredOn(WorkTo.class::isInstance)
        .startsWith(new WorkTo(90));
  }

  private SceneObject wheel(double degrees) {
    return yard.box(
        "Wheel",
        new Vec3(0, 1.3, -1.2),
        new Vec3(0.4, 0.4, 0.05),
        light,
        Yard.with(new Hinge(), "axis", Vec3.BACK, "most", degrees));
  }
}
