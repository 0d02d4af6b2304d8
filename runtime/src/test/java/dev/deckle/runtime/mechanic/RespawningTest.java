package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.Touches;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.respawn.Checkpoint;
import dev.deckle.shared.component.respawn.FallsOut;
import dev.deckle.shared.component.respawn.IsCheckpoint;
import dev.deckle.shared.component.respawn.ReachesCheckpoint;
import dev.deckle.shared.component.respawn.Respawn;
import dev.deckle.shared.component.respawn.Respawns;
import dev.deckle.shared.component.respawn.SetCheckpoint;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RespawningTest {
  private final Yard yard = new Yard();

  @Test
  void afterAFallThePlayerIsAtTheFurthestCheckpointFacingItsWay() {
    SceneObject first =
        yard.add("First", new Vec3(0, 0, 4), Yard.with(new Checkpoint(), "order", 2));
    yard.put(first.placed(new Placement(new Vec3(0, 0, 4), new Vec3(0, 90, 0), Vec3.ONE)));
    SceneObject earlier =
        yard.add("Earlier", new Vec3(0, 0, 20), Yard.with(new Checkpoint(), "order", 1));
    Drive drive = new Drive(yard).hold(7.8, Vec3.BACK).idle(5);
    assertThat(drive.feet().distance(new Vec3(0, 0, 4))).isLessThan(0.05);
    assertThat(drive.heard(ReachesCheckpoint.class)).containsExactly("First");
    assertThat(drive.heard(FallsOut.class))
        .containsExactly("Player")
        .isEqualTo(drive.heard(Respawns.class));
    assertThat(
            Lists.ofType(drive.events, SimEvent.PlayerFaces.class)
                .get(0)
                .look()
                .degrees()
                .rounded(3))
        .isEqualTo(new Vec3(0, 90, 0));
    assertThat(drive.read(first, Readout.CURRENT)).isEqualTo(1);
    assertThat(drive.game.check(new IsCheckpoint(Target.of(earlier))).reason().get())
        .isEqualTo("Earlier was not the checkpoint");
  }

  @Test
  void checkpointsThatOverlapDoNotTakeTurns() {
    yard.add("One", Vec3.ZERO, new Checkpoint());
    yard.add("Two", Vec3.BACK.times(0.5), new Checkpoint());
    assertThat(new Drive(yard).idle(1).heard(ReachesCheckpoint.class)).hasSize(1);
  }

  @Test
  void aRuleSetsTheCheckpointAndRespawnsThePlayerOnAHazard() {
    SceneObject pad = yard.add("Pad", new Vec3(9, 0, 9));
    SceneObject lava = yard.box("Lava", new Vec3(0, 0, -3), new Vec3(2, 0.1, 2));
    yard.rule(new LevelStarts(), new SetCheckpoint(Target.of(pad)));
    yard.rule(new Touches(Target.PLAYER, Target.of(lava)), new Respawn());
    assertThat(new Drive(yard).hold(0.6, Vec3.FORWARD).feet().distance(new Vec3(9, 0, 9)))
        .isLessThan(1);
  }

  @Test
  void aCrateThatFallsOutComesBackWithItsChildrenOnlyIfARuleSaysSo() {
    Body loose = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC);
    SceneObject kept = yard.box("Kept", new Vec3(40, 1, 0), Vec3.ONE, loose);
    SceneObject lamp = yard.put(yard.add("Lamp", Vec3.UP, new Light()).under(Yard.ref(kept)));
    SceneObject lost = yard.box("Lost", new Vec3(44, 1, 0), Vec3.ONE, loose);
    SceneObject lostLamp =
        yard.put(yard.add("Lost lamp", Vec3.UP, new Light()).under(Yard.ref(lost)));
    yard.rule("Again", kept, new FallsOut(Target.SELF), List.of(), new Respawn(Target.SELF));
    Drive drive = new Drive(yard).idle(4.5);
    assertThat(drive.heard(Respawns.class)).containsExactly("Kept", "Kept");
    assertThat(drive.at(kept).y()).isBetween(0.0, 1.0);
    assertThat(drive.at(lamp).distance(drive.at(kept))).isCloseTo(1, within(1e-6));
    assertThat(Stream.of(lost, lostLamp).map(drive::pieces)).allMatch(List::isEmpty);
  }

  @Test
  void aCrateThatIsRespawnedAfterADelayKeepsItsOwnRules() {
    SceneObject crate =
        yard.box(
            "Crate",
            new Vec3(40, 1, 0),
            Vec3.ONE,
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC));
    yard.put(
        Yard.with(
            yard.rule(
                "Again", crate, new FallsOut(Target.SELF), List.of(), new Respawn(Target.SELF)),
            "delay",
            1.0));
    yard.rule("Cheer", crate, new Respawns(Target.SELF), List.of(), new Win());
    Drive drive = new Drive(yard).idle(2.5);
    assertThat(drive.pieces(crate)).isEmpty();
    assertThat(drive.idle(1).game.outcome()).isPresent();
  }
}
