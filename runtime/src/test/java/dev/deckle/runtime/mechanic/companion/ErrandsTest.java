package dev.deckle.runtime.mechanic.companion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.save.Saves;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Renewal;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.companion.FindCompanion;
import dev.deckle.shared.component.companion.IsFetched;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.respawn.FallsOut;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.OpenHand;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.ThrowAt;
import dev.deckle.shared.playthrough.ThrowTool;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrandsTest extends Company {
  private static final Vec3 SMALL = Vec3.ONE.times(0.2);
  private final Tag toy = yard.declare(new Tag());

  @Test
  void aToolThatIsPutAwayIsCarriedAndBroughtRoundThePlayerWhenItIsAskedFor() {
    SceneObject pip = following(new Vec3(0, 1, 2.5));
    SceneObject scissors = tool(new Scissors());
    Drive drive = new Drive(yard).idle(0.1).follow(new TakeTool()).idle(1);
    Entity tool = drive.pieces(scissors).get(0);
    assertThat(drive.game.world().tools().isBorne(tool)).isTrue();
    assertThat(drive.at(scissors).distance(drive.at(pip))).isLessThan(0.6);
    drive.hold(0, Vec3.ZERO, InputFrame.NEXT_TOOL);
    double gap = Double.NaN;
    for (int tick = 0; tick < 90 && !tool.isInHand(); tick++) {
      gap = tool.middle().distance(drive.game.world().tools().handover());
      assertThat(distance(drive.idle(0), pip)).isGreaterThan(0.6);
    }
    assertThat(tool.isInHand()).isTrue();
    assertThat(gap).as("it was brought, and not just waited for").isLessThan(0.3);
    assertThat(distance(drive.idle(2), pip)).isGreaterThan(0.9 * manners.nearest());
  }

  @ParameterizedTest
  @CsvSource({"0.55, true", "0.45, false"})
  void aTrackedHandPointsAtABearerAndTakesItsToolUnlessItIsOnlyAtRest(double reach, boolean takes) {
    following(new Vec3(0, 1, -2.5));
    SceneObject scissors = tool(new Scissors());
    Drive drive = new Drive(yard).idle(0.1).follow(new TakeTool()).idle(1);
    Pose out = new Pose(new Vec3(0, -0.4, -reach), Quat.NONE);
    for (int tick = 0; tick <= 90; tick++) {
      drive.game.step(
          InputFrame.idle(Quat.NONE).withHands(Hand.tracked(out, false, tick == 90), Hand.ABSENT));
    }
    assertThat(drive.pieces(scissors).get(0).isInHand()).isEqualTo(takes);
  }

  @Test
  void aThrownToolIsFetchedEvenByOneThatHadItsHandFull() {
    following(new Vec3(0, 1, 2.5));
    tool(new Eraser());
    SceneObject scissors = tool(new Scissors());
    Drive drive =
        new Drive(yard).idle(0.1).follow(new TakeTool(Yard.ref(scissors)), new ThrowTool()).idle(4);
    assertThat(drive.heard(IsFetched.class)).containsExactly("Scissors");
    assertThat(drive.game.world().tools().isBorne(drive.pieces(scissors).get(0))).isTrue();
    assertThat(distance(drive, scissors)).isLessThan(manners.furthest());
  }

  @Test
  void somethingTaggedIsFetchedWhenThrownAndLeftWhenPutDown() {
    following(new Vec3(0, 1, 2.5), "fetches", Ref.to(toy));
    SceneObject ball = toy(new Vec3(0, 0.1, -1.5));
    Drive drive =
        new Drive(yard)
            .idle(0.2)
            .follow(
                new Grab(Yard.ref(ball)),
                new CarryTo(new Vec3(0, 1.5, -1)),
                new ThrowAt(new Vec3(0, 1, -7)))
            .idle(7);
    assertThat(drive.heard(IsFetched.class)).containsExactly("Toy");
    assertThat(distance(drive, ball)).isLessThan(1.8);
    assertThat(drive.middle(ball).y()).isCloseTo(0.1, within(0.02));
    drive
        .follow(
            new Grab(Yard.ref(ball)),
            new CarryTo(new Vec3(0, 0.3, -1.5)),
            new Wait(1),
            new OpenHand())
        .hold(2, Vec3.BACK)
        .idle(2);
    assertThat(drive.heard(IsFetched.class)).hasSize(1);
  }

  @Test
  void whatFallsOutIsBroughtBackToTheGroundAndWhatHasNoTagIsLost() {
    yard.put(yard.player.placed(new Placement().at(new Vec3(0, 0, -29.6))));
    following(new Vec3(0, 1, -27), "fetches", Ref.to(toy));
    SceneObject ball = toy(new Vec3(0, 0, -35));
    SceneObject stone = yard.put(toy(new Vec3(2, 0, -35)).without(Tags.class));
    Drive drive = new Drive(yard).idle(12);
    assertThat(drive.heard(IsFetched.class)).hasSize(1);
    assertThat(drive.middle(ball).y()).isCloseTo(0.1, within(0.02));
    assertThat(distance(drive, ball)).isLessThan(1.8);
    assertThat(drive.pieces(stone)).isEmpty();
  }

  @Test
  void whatIsBeingFetchedIsNotLeftHangingByAResetOrASave() {
    following(new Vec3(0, 1, 2), "fetches", Ref.to(toy));
    SceneObject ball = toy(new Vec3(0, 0, -35));
    Drive drive = new Drive(yard);
    for (int tick = 0; tick < 900 && drive.heard(FallsOut.class).isEmpty(); tick++) {
      drive.idle(0);
    }
    Accompanying.Kept kept = drive.keep(Accompanying.Kept.class);
    Drive later = new Drive(yard);
    later.restore(kept);
    assertThat(later.keep(Accompanying.Kept.class)).isEqualTo(kept);
    assertThat(later.idle(8).heard(IsFetched.class)).hasSize(1);
    assertThat(later.heard(FallsOut.class)).isEmpty();
    new Renewal(drive.game.world()).reset(entity -> entity.id().equals(ball.id()));
    assertThat(drive.idle(0.1).keep(Accompanying.Kept.class).caught()).isEmpty();
    assertThat(drive.pieces(ball).get(0).isLoose()).isTrue();
  }

  @Test
  void afterQuittingAPrizeIsStillFoundAndCarriesItsToolAndFinishesItsErrand(@TempDir Path folder) {
    yard.put(Yard.with(yard.level(), "keepsWorld", true));
    SceneObject pip = waiting(new Vec3(9, 0, 0), "findDistance", 0.0, "fetches", Ref.to(toy));
    SceneObject eraser = tool(new Eraser());
    tool(new Scissors());
    SceneObject ball = toy(new Vec3(0, 0, -35));
    yard.after(0, new Hide(Target.of(pip)));
    yard.after(0.2, new FindCompanion(Target.of(pip)));
    try (Saves saves = new Saves(folder);
        Run run = Run.resuming(yard.project, yard, saves, null, "en", 1)) {
      Entity falling = run.game().world().inPlay(ball.id()).orElseThrow();
      for (int tick = 0; tick < 900 && falling.isLoose(); tick++) {
        run.hurry(1);
      }
      assertThat(falling.isInPlay() && !falling.isLoose()).as("it is being fetched").isTrue();
    }
    try (Saves saves = new Saves(folder);
        Run run = Run.resuming(yard.project, yard, saves, null, "en", 2)) {
      run.hurry(Simulation.ticks(9));
      World world = run.game().world();
      assertThat(world.read(pip.id(), Readout.FOUND)).isOne();
      assertThat(world.tools().isBorne(world.inPlay(eraser.id()).orElseThrow())).isTrue();
      assertThat(world.inPlay(ball.id()).orElseThrow().middle().length()).isLessThan(1.8);
    }
  }

  private SceneObject tool(Component kind) {
    return yard.box(Words.label(kind.getClass()), new Vec3(0, 1, -0.5), SMALL, kind);
  }

  private SceneObject toy(Vec3 at) {
    return yard.box(
        "Toy",
        at,
        SMALL,
        new Holdable(),
        new Tags(List.of(Ref.to(toy))),
        Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "mass", 0.5));
  }
}
