package dev.deckle.runtime.mechanic.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.autopilot.Autopilot;
import dev.deckle.runtime.autopilot.Track;
import dev.deckle.runtime.autopilot.Transcriber;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.paint.IsDrawnOn;
import dev.deckle.shared.component.paint.StrokeIsErased;
import dev.deckle.shared.component.paint.WashOff;
import dev.deckle.shared.component.player.Jumps;
import dev.deckle.shared.component.respawn.Reset;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.geometry.stroke.Stroke;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.DrawThrough;
import dev.deckle.shared.playthrough.EraseAt;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.validation.Validation;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PaintingTest {
  private static final Vec3 SIZE = new Vec3(0.04, 0.04, 0.3);
  private static final Step ACROSS =
      new DrawThrough(List.of(new Vec3(-0.6, 1.5, -1.9), new Vec3(0.6, 1.5, -1.9)));
  private static final Step DOWN =
      new DrawThrough(List.of(new Vec3(0.3, 1.8, -1.9), new Vec3(0.3, 1, -1.9)));

  private final Yard yard = new Yard();
  private final SceneObject eraser = yard.box("Eraser", new Vec3(0, 1, 0.3), SIZE, new Eraser());
  private final SceneObject brush = yard.box("Brush", new Vec3(0, 1, 0), SIZE, new Brush());
  private final SceneObject wall =
      yard.box(
          "Wall",
          new Vec3(0, 1, -2),
          new Vec3(2, 2, 0.2),
          new Body(),
          new Cuttable(Colour.WHITE, List.of(new Vec3(-0.9, -0.9, 0), new Vec3(0.9, -0.9, 0))));

  @Test
  void oneTouchOfTheEraserRemovesAWholeStrokeAndNoOther() {
    Drive drive = start().follow(ACROSS, DOWN);
    assertThat(drive.read(wall, Readout.STROKES)).isEqualTo(2);
    assertThat(drive.heard(IsDrawnOn.class)).containsExactly("Wall", "Wall");
    Stroke down = strokes(drive, wall).get(1);
    drive.follow(new TakeTool(Yard.ref(eraser)), new EraseAt(new Vec3(-0.5, 1.52, -1.9)));
    assertThat(strokes(drive, wall)).containsExactly(down);
    assertThat(drive.heard(StrokeIsErased.class)).containsExactly("Wall");
  }

  @Test
  void aCutGivesEachPieceItsPartWhichIsErasedByItself() {
    Drive drive = start().follow(ACROSS).cut(wall, new Vec3(0.2, 1, -2), Vec3.RIGHT);
    assertThat(drive.pieces(wall))
        .extracting(
            piece ->
                drive.game.world().paintwork().linesOn(piece).stream()
                    .map(line -> Numbers.round(Bounds.around(line).size().x(), 2))
                    .toList())
        .containsExactly(List.of(0.8), List.of(0.4));
    drive.follow(new TakeTool(Yard.ref(eraser)), new EraseAt(new Vec3(0.5, 1.5, -1.9)));
    assertThat(drive.read(wall, Readout.STROKES)).isEqualTo(1);
    assertThat(drive.heard(StrokeIsErased.class)).containsExactly("Wall");
  }

  @Test
  void aStrokeGoesOnWhenItsObjectIsCutUnderTheBrush() {
    Drive drive = start();
    aim(drive, -0.6, true);
    aim(drive, 0.4, true);
    drive.cut(wall, new Vec3(0.2, 1, -2), Vec3.RIGHT);
    aim(drive, 0.8, true);
    aim(drive, 0.8, false);
    assertThat(drive.pieces(wall))
        .allMatch(
            piece ->
                !drive.game.world().paintwork().on(piece).isEmpty()
                    && drive.game.world().paintwork().on(piece).stream()
                        .allMatch(stroke -> stroke.liesOn(piece.shape().orElseThrow().patches())));
  }

  @Test
  void aFlickInOneTickPaintsAllThatItPassesAndNothingBehindIt() {
    SceneObject post = yard.box("Post", new Vec3(0, 1, -1), new Vec3(0.1, 2, 0.1), new Body());
    Drive drive = start();
    aim(drive, -0.9, true);
    aim(drive, 1.3, true);
    aim(drive, 1.3, false);
    assertThat(drive.heard(IsDrawnOn.class)).containsExactly("Wall", "Post", "Wall");
    assertThat(strokes(drive, post)).hasSize(1);
    assertThat(strokes(drive, wall))
        .noneMatch(stroke -> stroke.isWithin(0.05, new Vec3(0, 0.5, 0.1)));
    assertThat(strokes(drive, wall).get(1).isWithin(0.06, new Vec3(1, 0.5, 0.1))).isTrue();
  }

  @Test
  void theWheelAndTheModeButtonChooseTheColourAndTheWidth() {
    Drive drive = start();
    InputFrame idle = InputFrame.idle(Quat.NONE);
    drive.game.step(idle.withHands(idle.hand().with(Hand.Adjustment.NONE.turned(-1)), Hand.ABSENT));
    InputFrame down =
        InputFrame.untracked(Quat.NONE, 0, Vec3.ZERO, Set.of(InputFrame.TOOL_MODE), true);
    drive.game.step(down.withHands(down.hand().with(Hand.Adjustment.NONE.turned(-1)), Hand.ABSENT));
    assertThat(strokes(drive.idle(0), wall))
        .extracting(Stroke::colour, Stroke::width)
        .containsExactly(tuple(new Brush().colours().get(5), new Brush().widths().get(1)));
  }

  @Test
  void aTrackedHandPaintsByTouchAndRoundACornerInOneTick() {
    Drive drive = start();
    for (Vec3 tip :
        List.of(
            new Vec3(0.7, 1.5, -1.7),
            new Vec3(0.7, 1.5, -1.89),
            new Vec3(1.01, 1.5, -2.05),
            new Vec3(1.2, 1.5, -2.05))) {
      Quat turn = Quat.around(Vec3.UP, 45);
      Vec3 hand =
          tip.minus(turn.turn(Vec3.FORWARD.times(0.15)))
              .minus(drive.game.world().presence().sights());
      drive.game.step(
          InputFrame.idle(Quat.NONE)
              .withHands(Hand.tracked(new Pose(hand, turn), false, false), Hand.ABSENT));
    }
    assertThat(drive.game.world().paintwork().linesOn(drive.pieces(wall).get(0)))
        .singleElement()
        .matches(
            line -> line.stream().anyMatch(point -> point.distance(new Vec3(1, 0.5, 0.1)) < 0.001));
  }

  @Test
  void aBrushForOneTagLeavesNoMarkOnTheRest() {
    yard.put(
        brush.with(
            Yard.with(
                new Brush(),
                "only",
                Ref.to(yard.declare(Yard.with(new Tag(), "name", "Canvas"))))));
    Drive drive = start();
    aim(drive, 0, true);
    aim(drive, 0, false);
    assertThat(strokes(drive, wall)).isEmpty();
  }

  @Test
  void aRuleWashesPaintOffAndSoDoesAReset() {
    yard.rule(
        "Wash",
        null,
        new IsDrawnOn(Target.of(wall)),
        List.of(new Compare(yard.typed("Wall.strokes"), Comparison.EQUAL, Expression.of(2))),
        new WashOff(Target.of(wall)));
    yard.rule("Reset", null, new Jumps(), List.of(), new Reset(Target.of(wall)));
    Drive drive = start();
    assertThat(strokes(drive.follow(ACROSS, DOWN), wall)).isEmpty();
    assertThat(strokes(drive.follow(ACROSS), wall)).hasSize(1);
    assertThat(strokes(drive.hold(0.2, Vec3.ZERO, InputFrame.JUMP), wall)).isEmpty();
    assertThat(drive.heard(StrokeIsErased.class)).isEmpty();
  }

  @Test
  void keptPaintComesBackUnlessItsModelHasChanged() {
    Portfolio.Kept kept = new Portfolio(start().follow(ACROSS, DOWN).game.world()).keep();
    Portfolio later = new Portfolio(start().game.world());
    later.restore(kept);
    assertThat(later.keep()).isEqualTo(kept);
    assertThat(kept.coats()).singleElement().matches(coat -> coat.strokes().size() == 2);

    yard.put(wall.placed(Yard.with(wall.placement(), "scale", new Vec3(1, 1, 0.5))));
    Portfolio updated = new Portfolio(start().game.world());
    updated.restore(kept);
    assertThat(updated.keep().coats()).isEmpty();
  }

  @Test
  void aRecordedScribbleBecomesStepsThatDrawAndEraseIt() {
    Drive drive = new Drive(yard);
    Track track = new Track(drive.game);
    Autopilot player =
        new Autopilot(
            Yard.with(
                new Playthrough(),
                "steps",
                List.of(
                    new Wait(0.2),
                    new DrawThrough(
                        List.of(
                            new Vec3(-0.5, 1.5, -1.9),
                            new Vec3(0, 1, -1.9),
                            new Vec3(0.5, 1.5, -1.9))),
                    new TakeTool(Yard.ref(eraser)),
                    new EraseAt(new Vec3(0, 1, -1.9)))),
            drive.game);
    for (var input = player.next(); input.isPresent(); input = player.next()) {
      track.step(input.get());
    }
    Transcriber.Tried tried =
        new Transcriber(yard.project, yard, yard.level().id()).transcribe(track);
    assertThat(tried.result().failure()).isEmpty();
    assertThat(Lists.ofType(tried.playthrough().steps(), DrawThrough.class))
        .singleElement()
        .matches(
            step ->
                step.points().size() == 3
                    && step.points().get(1).distance(new Vec3(0, 1, -1.9)) < 0.02);
    assertThat(Lists.ofType(tried.playthrough().steps(), EraseAt.class)).hasSize(1);
  }

  @Test
  void itsSoundLastsForAsLongAsItIsOnASurface() {
    yard.put(brush.with(Yard.with(new Brush(), "sound", Ref.to(yard.put(new SoundEvent())))));
    Drive drive = start();
    aim(drive, 0, true);
    aim(drive, 0.2, true);
    List<SimEvent.Sounded> sounds = Lists.ofType(drive.events, SimEvent.Sounded.class);
    assertThat(sounds).singleElement().matches(sound -> !sound.span().isOver());
    aim(drive, 0.2, false);
    assertThat(sounds.get(0).span().isOver()).isTrue();
  }

  @Test
  void aBrushWithNoColourIsRefused() {
    yard.put(brush.with(Yard.with(new Brush(), "colours", List.of())));
    assertThat(Validation.of(yard.project, yard))
        .extracting(Problem::message)
        .contains("Its Brush has no colour to paint with. Add one.");
  }

  private Drive start() {
    return new Drive(yard).idle(0.2);
  }

  private static void aim(Drive drive, double x, boolean trigger) {
    Quat look = Quat.facing(new Vec3(x, 1.5, -1.9).minus(drive.game.world().presence().sights()));
    drive.events.addAll(
        drive.game.step(InputFrame.untracked(look, 0, Vec3.ZERO, Set.of(), trigger)));
  }

  private static List<Stroke> strokes(Drive drive, SceneObject object) {
    return drive.game.world().paintwork().on(drive.pieces(object).get(0));
  }
}
