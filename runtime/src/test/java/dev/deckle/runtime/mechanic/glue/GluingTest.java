package dev.deckle.runtime.mechanic.glue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.autopilot.Autopilot;
import dev.deckle.runtime.autopilot.Transcriber;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Dab;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.glue.ComesUnglued;
import dev.deckle.shared.component.glue.GetsGlued;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.glue.IsDabbed;
import dev.deckle.shared.component.glue.IsGlued;
import dev.deckle.shared.component.glue.Paste;
import dev.deckle.shared.component.glue.StandsTall;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.Expect;
import dev.deckle.shared.playthrough.GlueAt;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.rule.MoveBy;
import dev.deckle.shared.rule.NoneOf;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GluingTest extends GlueScene {
  private static final Vec3 DOWN = Vec3.UP.negated();
  private final SceneObject beam =
      yard.box(
          "Beam",
          new Vec3(0, 2, -2),
          new Vec3(2, 0.2, 0.2),
          new Body(),
          new Cuttable(Colour.WHITE, List.of(new Vec3(-0.9, 0, 0), new Vec3(0.9, 0, 0))));
  private final SceneObject plank =
      yard.box("Plank", new Vec3(0, 1.87, -2), new Vec3(1.6, 0.05, 0.2), LOOSE, new Cuttable());

  private void hangByBlobsAt(double... places) {
    play();
    for (double x : places) {
      dab(beam, new Vec3(x, -0.1, 0), DOWN);
    }
    drive.idle(0.5);
  }

  private void rub(double x) {
    drive.game.world().emit(new SimEvent.Rubbed(entity(beam), new Vec3(x, 1.92, -1.9), 0.05));
    drive.idle(1);
  }

  @Test
  void aSecondBlobAddsNoConstraintAndTakesOverFromTheFirst() {
    hangByBlobsAt(-0.5, 0.5);
    assertThat(blobs()).containsExactly(Dab.State.HOLDING, Dab.State.HOLDING);
    assertThat(ties()).isEqualTo(1);
    assertThat(drive.heard(GetsGlued.class)).containsExactly("Beam", "Plank");
    rub(-0.5);
    assertThat(blobs()).hasSize(1);
    assertThat(ties()).isEqualTo(1);
    assertThat(drive.at(plank).y()).isCloseTo(1.87, within(0.003));
    assertThat(drive.heard(ComesUnglued.class)).isEmpty();
    rub(0.5);
    assertThat(ties()).isZero();
    assertThat(drive.at(plank).y()).isLessThan(0.1);
    assertThat(drive.heard(ComesUnglued.class)).containsExactlyInAnyOrder("Beam", "Plank");
  }

  @Test
  void afterACutEachJointIsOnThePieceThatHasItsBlob() {
    hangByBlobsAt(-0.7, 0.6);
    drive
        .cut(plank, new Vec3(0.3, 0, 0), Vec3.RIGHT)
        .idle(0.1)
        .cut(plank, new Vec3(-0.4, 0, 0), Vec3.RIGHT)
        .idle(1.5);
    assertThat(ties()).isEqualTo(2);
    assertThat(
            drive.pieces(plank).stream()
                .filter(piece -> piece.middle().y() > 1.8)
                .map(piece -> Numbers.round(piece.middle().x(), 2)))
        .containsExactlyInAnyOrder(-0.6, 0.55);
    drive.cut(beam, Vec3.ZERO, Vec3.RIGHT).idle(1);
    assertThat(ties()).isEqualTo(2);
    assertThat(
            drive.game.world().dabs().all().stream().map(dab -> Math.signum(dab.on().middle().x())))
        .containsExactly(-1.0, 1.0);
  }

  @Test
  void aBlobThatIsCutAwayWithACrumbHoldsNothing() {
    SceneObject bead =
        yard.box(
            "Bead", new Vec3(0.9, 1.875, -2), new Vec3(0.025, 0.04, 0.025), LOOSE, new Cuttable());
    play();
    dab(bead, Vec3.UP.times(0.02), Vec3.UP);
    assertThat(drive.idle(0.5).at(bead).y()).isGreaterThan(1.8);
    drive.cut(bead, drive.at(bead).plus(Vec3.UP.times(0.012)), Vec3.UP).idle(1);
    assertThat(blobs()).isEmpty();
    assertThat(drive.at(bead).y()).isLessThan(0.1);
  }

  @Test
  void whatIsRemovedLeavesItsBlobWetAndWhatIsMovedAwayTearsItOff() {
    yard.after(1, new Remove(Target.of(plank)));
    hangByBlobsAt(0);
    drive.idle(1);
    assertThat(blobs()).containsExactly(Dab.State.WET);
    assertThat(ties()).isZero();
    yard.after(0.7, new MoveBy(Target.of(plank), Vec3.BACK.times(5), 0));
    hangByBlobsAt(0);
    drive.idle(0.3);
    assertThat(blobs()).isEmpty();
    assertThat(drive.at(plank).z()).isCloseTo(3, within(0.01));
  }

  @Test
  void aBlobOnASheetDoesNotReachThroughItToTheGround() {
    SceneObject sheet = yard.box("Sheet", new Vec3(4, 0.01, 0), new Vec3(0.5, 0.002, 0.5), LOOSE);
    play().idle(0.5);
    dab(sheet, Vec3.UP.times(0.001), Vec3.UP);
    dab(sheet, new Vec3(0.01, 0.001, 0), Vec3.UP);
    drive.idle(0.5);
    assertThat(blobs()).containsExactly(Dab.State.WET);
  }

  @Test
  void rulesAskWhatIsGluedToWhatAndHowHighItStands() {
    List<SceneObject> tower =
        IntStream.range(0, 3)
            .mapToObj(
                i ->
                    yard.box(
                        "Block " + i, new Vec3(5, 0.26 + 0.51 * i, 0), Vec3.ONE.times(0.5), LOOSE))
            .toList();
    SceneObject apart = yard.box("Apart", new Vec3(7, 0.26, 0), Vec3.ONE.times(0.5), LOOSE);
    SceneObject mark = yard.add("Mark", Vec3.ZERO);
    play().idle(0.5);
    Stream.concat(tower.stream(), Stream.of(apart))
        .forEach(block -> dab(block, DOWN.times(0.25), DOWN));
    Target base = Target.of(tower.get(0));
    Target top = Target.of(tower.get(2));
    drive
        .idle(0.2)
        .follow(
            new Expect(new IsGlued(base, top, IsGlued.How.SOMEHOW)),
            new Expect(new IsGlued(top, Target.of(yard.ground), IsGlued.How.SOMEHOW)),
            new Expect(new IsGlued(Target.of(tower.get(1)), top, IsGlued.How.DIRECTLY)),
            new Expect(new StandsTall(base, Expression.of(1.5), Target.of(mark))),
            new Expect(
                new NoneOf(
                    List.of(
                        new IsGlued(base, top, IsGlued.How.DIRECTLY),
                        new IsGlued(base, Target.of(apart), IsGlued.How.SOMEHOW),
                        new StandsTall(base, Expression.of(1.6), Target.of(mark))))));
    assertThat(drive.read(tower.get(0), Readout.GLUED)).isEqualTo(3);
    assertThat(drive.read(tower.get(0), Readout.TOP)).isCloseTo(1.52, within(0.01));
  }

  @Test
  void glueThatWasKeptHoldsAgain() {
    hangByBlobsAt(0.5, -0.95);
    KeptGlue kept = drive.keep(KeptGlue.class);
    play();
    drive.restore(kept);
    assertThat(drive.idle(1).at(plank).y()).isCloseTo(1.87, within(0.003));
    assertThat(drive.keep(KeptGlue.class)).isEqualTo(kept);
    assertThat(drive.heard(GetsGlued.class)).isEmpty();
  }

  @Test
  void aTrackedHandLeavesOneBlobForEachTouch() {
    SceneObject glue =
        yard.box("Bottle", new Vec3(0, 1, -0.3), new Vec3(0.04, 0.04, 0.2), new Glue());
    yard.box("Wall", new Vec3(0, 1, -0.8), new Vec3(2, 2, 0.2), new Body());
    play();
    Consumer<Vec3> reach =
        to ->
            IntStream.range(0, 10)
                .forEach(
                    i ->
                        drive.game.step(
                            InputFrame.idle(Quat.NONE)
                                .withHands(
                                    Hand.tracked(
                                        Pose.ORIGIN.movedBy(
                                            to.minus(drive.game.world().presence().sights())),
                                        false,
                                        true),
                                    Hand.ABSENT)));
    reach.accept(new Vec3(0, 1, -0.3));
    assertThat(entity(glue).isInHand()).isTrue();
    for (double x : List.of(0.0, 0.01, 0.3)) {
      reach.accept(new Vec3(x, 1, -0.59));
      reach.accept(new Vec3(x, 1, -0.4));
    }
    assertThat(drive.game.world().dabs().all())
        .extracting(dab -> dab.point().rounded(3), dab -> dab.normal().rounded(3))
        .containsExactly(
            tuple(new Vec3(0, 0, 0.1), Vec3.BACK), tuple(new Vec3(0.3, 0, 0.1), Vec3.BACK));
  }

  @Test
  void glueSlipsOffWhatHasItsTag() {
    Tag waxed = yard.declare(new Tag());
    yard.put(plank.with(new Tags(List.of(Ref.to(waxed)))));
    SceneObject glue =
        yard.add(
            "Bottle",
            Vec3.UP,
            Yard.with(new Glue(), "blob", Yard.with(new Paste(), "slipsOff", Ref.to(waxed))));
    yard.after(1.2, new MoveBy(Target.of(plank), Vec3.UP.times(1.84), 0));
    play()
        .follow(
            new Wait(0.1),
            new TakeTool(Yard.ref(glue)),
            new GlueAt(new Vec3(0, 1.9, -2)),
            new Wait(1));
    assertThat(blobs()).containsExactly(Dab.State.WET);
    assertThat(drive.heard(IsDabbed.class)).containsExactly("Beam");
  }

  @Test
  void aRecordedTapBecomesAStep() {
    SceneObject glue = yard.add("Bottle", Vec3.UP, new Glue());
    Game game = play().game;
    dev.deckle.runtime.autopilot.Track track = new dev.deckle.runtime.autopilot.Track(game);
    GlueAt tap = new GlueAt(new Vec3(0.3, 2, -1.9));
    Autopilot player =
        new Autopilot(
            Yard.with(
                new Playthrough(),
                "steps",
                List.of(new Wait(0.5), new TakeTool(Yard.ref(glue)), tap)),
            game);
    Stream.generate(player::next)
        .takeWhile(Optional::isPresent)
        .forEach(input -> track.step(input.orElseThrow()));
    Transcriber.Tried tried =
        new Transcriber(yard.project, yard, yard.level().id()).transcribe(track);
    assertThat(tried.playthrough().steps()).contains(tap);
    assertThat(tried.result().failure()).isEmpty();
  }
}
