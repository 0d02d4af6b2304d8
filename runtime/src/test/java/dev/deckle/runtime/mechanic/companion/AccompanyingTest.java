package dev.deckle.runtime.mechanic.companion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.companion.FindCompanion;
import dev.deckle.shared.component.companion.IsFound;
import dev.deckle.shared.component.companion.Voice;
import dev.deckle.shared.component.respawn.Reset;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.SoundEvent;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AccompanyingTest extends Company {
  @Test
  void oneIsFoundByComingNearAndIsCountedOnce() {
    SceneObject pip = waiting(new Vec3(0, 0, -4));
    Drive drive = new Drive(yard).idle(0.5);
    assertThat(drive.at(pip)).isEqualTo(new Vec3(0, 0, -4));
    assertThat(drive.read(pip, Readout.FOUND)).isZero();
    drive.hold(1.5, Vec3.FORWARD);
    assertThat(drive.heard(IsFound.class)).containsExactly("Pip");
    assertThat(drive.read(pip, Readout.FOUND)).isOne();
    assertThat(drive.read(yard.player, Readout.COMPANIONS)).isOne();
  }

  @Test
  void oneBehindAWallIsFoundOnlyOnceThatHasGone() {
    waiting(new Vec3(0, 0, -1.2));
    SceneObject wall = yard.box("Wall", new Vec3(0, 1, -0.6), new Vec3(4, 2, 0.1), new Body());
    yard.after(0.5, new Remove(Target.of(wall)));
    Drive drive = new Drive(yard);
    assertThat(drive.idle(0.4).heard(IsFound.class)).isEmpty();
    assertThat(drive.idle(0.3).heard(IsFound.class)).hasSize(1);
  }

  @Test
  void aRuleFindsAHiddenOneWhichThenOutlastsItsPuzzleAndSpeaksInItsOwnVoice() {
    SoundEvent hello = yard.put(new SoundEvent());
    yard.put(Yard.with(kit, "voices", List.of(Yard.with(new Voice(), "found", Ref.to(hello)))));
    SceneObject puzzle = yard.add("Puzzle", new Vec3(20, 0, 0));
    SceneObject pip = yard.put(waiting(Vec3.ZERO, "findDistance", 0.0).under(Yard.ref(puzzle)));
    yard.after(0, new Hide(Target.of(pip)));
    yard.after(0.2, new FindCompanion(Target.of(pip)), new FindCompanion(Target.of(pip)));
    yard.after(3, new Reset(Target.of(puzzle)));
    yard.after(3.1, new Remove(Target.of(puzzle)));
    Drive drive = new Drive(yard).idle(3.2);
    assertThat(drive.heard(IsFound.class)).hasSize(1);
    assertThat(distance(drive, pip)).isLessThan(manners.furthest() + 0.2);
    assertThat(Lists.ofType(drive.events, SimEvent.Sounded.class))
        .containsExactly(new SimEvent.Sounded(Ref.to(hello), drive.pieces(pip).get(0), null, 0));
  }

  @Test
  void itIsPulledAlongFasterTheFurtherItIsLeftAndEasesToAStop() {
    SceneObject near = following(new Vec3(5, 1, 0));
    SceneObject far = following(new Vec3(-15, 1, 0));
    Drive drive = new Drive(yard).idle(0.3);
    assertThat(drive.pieces(far).get(0).speed())
        .isGreaterThan(3 * drive.pieces(near).get(0).speed());
    assertThat(distance(drive.idle(4), far)).isCloseTo(manners.furthest(), within(0.05));
    assertThat(drive.pieces(far).get(0).speed()).isLessThan(0.02);
    assertThat(drive.pieces(far).get(0).pose().ahead().direction().distance(Vec3.RIGHT))
        .isLessThan(0.01);
  }

  @Test
  void itBacksAwayOnTheLevelAndIsNotWalkedInto() {
    SceneObject pip = following(new Vec3(0, 1, -2));
    Drive drive = new Drive(yard).idle(3);
    double height = drive.at(pip).y();
    for (int tick = 0; tick < 180; tick++) {
      assertThat(distance(drive.hold(0, Vec3.FORWARD), pip)).isGreaterThan(0.7);
      assertThat(drive.at(pip).y()).isCloseTo(height, within(0.02));
    }
    assertThat(drive.at(pip).z()).as("it has let the player by").isGreaterThan(drive.feet().z());
  }

  @Test
  void oneThatWouldBackIntoAWallCrossesToThePlayersOtherSide() {
    yard.box("Wall", new Vec3(0, 2, -3), new Vec3(30, 4, 1), new Body());
    SceneObject pip = following(new Vec3(0, 1, -2));
    Drive drive = new Drive(yard).idle(0.5);
    for (int tick = 0; tick < 450; tick++) {
      drive.hold(0, tick < 270 ? Vec3.FORWARD.times(0.15) : Vec3.ZERO);
      assertThat(drive.at(pip).z()).isGreaterThan(-2.3);
      assertThat(distance(drive, pip)).isGreaterThan(0.45);
    }
    assertThat(drive.at(pip).z() - drive.feet().z()).isGreaterThan(1.2);
  }

  @Test
  void inACorridorItSettlesWhereThereIsRoom() {
    Stream.of(-1, 1)
        .forEach(
            side -> yard.box("Wall", new Vec3(1.4 * side, 2, 0), new Vec3(1, 4, 30), new Body()));
    SceneObject pip = following(new Vec3(0.5, 1, 0));
    Drive drive = new Drive(yard).idle(4);
    assertThat(Math.abs(drive.at(pip).x())).isLessThan(0.7);
    assertThat(distance(drive, pip)).isGreaterThan(1.3);
    assertThat(drive.pieces(pip).get(0).speed()).isLessThan(0.02);
  }

  @Test
  void aCrowdFromOneSpotKeepsApartComesToRestAndAllLookDifferent() {
    List<SceneObject> crowd =
        Stream.generate(() -> following(new Vec3(0, 1, 4))).limit(30).toList();
    Drive drive = new Drive(yard).hold(2, Vec3.FORWARD).idle(6);
    for (SceneObject one : crowd) {
      assertThat(distance(drive, one)).isBetween(1.3, 4.0);
      assertThat(drive.pieces(one).get(0).speed()).isLessThan(0.3);
      crowd.stream()
          .filter(other -> !other.equals(one))
          .forEach(
              other ->
                  assertThat(drive.at(other).distance(drive.at(one)))
                      .isGreaterThan(0.85 * manners.spacing()));
    }
    assertThat(
            drive.keep(Accompanying.Kept.class).all().stream()
                .map(one -> one.mix().parts())
                .distinct())
        .hasSize(30);
  }

  @Test
  void whoIsFoundAndWhatEachIsMadeOfComeBackFromASave() {
    waiting(new Vec3(0, 0, -1));
    SceneObject far = waiting(new Vec3(0, 0, -20));
    Accompanying.Kept kept = new Drive(yard).idle(0.2).keep(Accompanying.Kept.class);
    /* One more that is dealt first gives the others other parts by chance. */
    SceneObject added = waiting(new Vec3(20, 0, 0));
    yard.put(
        yard.level()
            .withObjects(
                Stream.concat(
                        Stream.of(added),
                        yard.level().objects().stream().filter(each -> !each.equals(added)))
                    .toList()));
    Drive later = new Drive(yard);
    later.restore(kept);
    assertThat(later.idle(0.2).keep(Accompanying.Kept.class).all()).containsAll(kept.all());
    assertThat(later.heard(IsFound.class)).isEmpty();
    assertThat(later.read(yard.player, Readout.COMPANIONS)).isOne();
    assertThat(later.read(far, Readout.FOUND)).isZero();
  }

  @Test
  void itDriftsOutOfTheMiddleOfTheViewAndFurtherWhileThePlayerWorks() {
    SceneObject pip = following(new Vec3(0, 1, -2));
    Drive drive = new Drive(yard).idle(3);
    assertThat(Math.abs(drive.at(pip).x())).isBetween(0.3, 0.5);
    for (int tick = 0; tick < 135; tick++) {
      drive.game.step(InputFrame.untracked(Quat.NONE, 0, Vec3.ZERO, Set.of(), true));
    }
    assertThat(Math.abs(drive.at(pip).x())).isGreaterThan(0.9);
  }
}
