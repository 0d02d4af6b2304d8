package dev.deckle.runtime.mechanic.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Toolbelt;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.respawn.FallsOut;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.component.tool.PickedUp;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.ThrowTool;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.scene.SceneObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class EquippingTest {
  private static final Vec3 SIZE = new Vec3(0.04, 0.04, 0.3);
  private final Yard yard = new Yard();
  private final SceneObject scissors =
      yard.box("Scissors", new Vec3(0, 1, -3), SIZE, new Scissors());
  private final SceneObject eraser = yard.box("Eraser", new Vec3(0, 1, -6), SIZE, new Eraser());

  @Test
  void theNewestToolIsInTheHandAndTheNextToolGoesRoundThroughTheBareHand() {
    Drive drive = new Drive(yard).follow(new WalkTo(new Vec3(0, 0, -6)));
    List<String> held = new ArrayList<>(List.of(inHand(drive, 0)));
    for (int i = 0; i < 3; i++) {
      held.add(inHand(drive.hold(0.1, Vec3.ZERO, InputFrame.NEXT_TOOL).idle(0.1), 0));
    }
    assertThat(held).containsExactly("Eraser", "", "Scissors", "Eraser");
    assertThat(drive.heard(PickedUp.class)).containsExactly("Scissors", "Eraser");
    assertThat(drive.middle(scissors).distance(drive.feet())).isLessThan(1.2);
    assertThat(inHand(drive.follow(new TakeTool(Yard.ref(scissors))), 0)).isEqualTo("Scissors");
    assertThat(inHand(drive.follow(new TakeTool()), 0)).isEmpty();
  }

  @Test
  void aThrownToolLiesWhereItLandsAndThenComesBack() {
    Drive drive = new Drive(yard).follow(new WalkTo(new Vec3(0, 0, -3)), new ThrowTool()).idle(4);
    assertThat(drive.middle(scissors).y()).isBetween(0.0, 0.2);
    assertThat(drive.middle(scissors).z()).isLessThan(-5);
    assertThat(inHand(drive.follow(new TakeTool(Yard.ref(scissors))), 0)).isEqualTo("Scissors");
    assertThat(drive.pieces(scissors).get(0).body()).isEmpty();
    assertThat(drive.heard(PickedUp.class)).containsExactly("Scissors");
  }

  @Test
  void aToolThatIsThrownOutOfTheWorldIsNotLost() {
    Drive drive =
        new Drive(yard).follow(new WalkTo(new Vec3(0, 0, -29.5)), new ThrowTool()).idle(5);
    assertThat(drive.heard(FallsOut.class)).containsExactly("Eraser");
    assertThat(drive.game.world().tools().placeOf(drive.pieces(eraser).get(0)))
        .isEqualTo(Toolbelt.Place.STOWED);
  }

  @Test
  void eitherTrackedHandTakesScissorsByGripAndCutsOnlyWhatItsTipTouches() {
    SceneObject post =
        yard.box("Post", new Vec3(0.5, 1, -3), new Vec3(0.2, 2, 0.2), new Body(), new Cuttable());
    Drive drive = new Drive(yard);
    Quat flat = Quat.around(Vec3.FORWARD, 90);
    other(drive, new Pose(new Vec3(0, 1, -3), Quat.NONE), false, false);
    assertThat(inHand(drive, 1)).isEmpty();
    other(drive, new Pose(new Vec3(0, 1, -3), Quat.NONE), false, true);
    assertThat(inHand(drive, 1)).isEqualTo("Scissors");
    for (double z : List.of(-2.6, -2.76)) {
      assertThat(drive.pieces(post)).hasSize(1);
      other(drive, new Pose(new Vec3(0.5, 1.5, z), flat), true, true);
      other(drive, new Pose(new Vec3(0.5, 1.5, z), flat), false, true);
    }
    assertThat(drive.pieces(post))
        .extracting(piece -> Numbers.round(piece.bounds().size().y(), 3))
        .containsExactly(1.5, 0.5);
    other(drive, new Pose(new Vec3(0.5, 1.5, -2.76), flat), false, false);
    assertThat(drive.pieces(scissors).get(0).isLoose()).isTrue();
  }

  @Test
  void aTrackedHandTakesNoToolThroughAWall() {
    yard.box("Wall", new Vec3(0, 1, -2.7), new Vec3(2, 2, 0.05), new Body());
    Drive drive = new Drive(yard);
    List.of(false, true)
        .forEach(grip -> other(drive, new Pose(new Vec3(0, 1, -3), Quat.NONE), false, grip));
    assertThat(inHand(drive, 1)).isEmpty();
  }

  @Test
  void aTriggerThatWasDownBeforeTheToolCameDoesNotWorkIt() {
    SceneObject wall =
        yard.box("Wall", new Vec3(0, 1, -4.5), new Vec3(2, 2, 0.2), new Body(), new Cuttable());
    Drive drive = new Drive(yard);
    for (int tick = 0; tick < 70; tick++) {
      drive.game.step(InputFrame.untracked(Quat.NONE, 0, Vec3.FORWARD, Set.of(), true));
    }
    assertThat(inHand(drive.idle(0.2), 0)).isEqualTo("Scissors");
    assertThat(drive.pieces(wall)).hasSize(1);
  }

  private static void other(Drive drive, Pose inWorld, boolean trigger, boolean grip) {
    Hand hand =
        Hand.tracked(
            inWorld.movedBy(drive.game.world().presence().sights().negated()), trigger, grip);
    drive.game.step(
        InputFrame.idle(Quat.NONE).withHands(Hand.tracked(Pose.ORIGIN, false, false), hand));
  }

  private static String inHand(Drive drive, int hand) {
    return drive.game.world().tools().inHand(hand).map(tool -> tool.source().name()).orElse("");
  }
}
