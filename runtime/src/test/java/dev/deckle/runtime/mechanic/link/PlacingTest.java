package dev.deckle.runtime.mechanic.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.autopilot.Autopilot;
import dev.deckle.runtime.autopilot.Track;
import dev.deckle.runtime.autopilot.Transcriber;
import dev.deckle.runtime.game.Game;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.link.IsPlaced;
import dev.deckle.shared.component.link.IsReturned;
import dev.deckle.shared.linking.Perch;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.TakeCharacterBack;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacingTest {
  private final Gorge gorge = new Gorge();
  private final Yard yard = gorge.yard;

  private String failureOf(Step... steps) {
    return Autopilot.run(
            yard.project,
            yard,
            new Playthrough(Id.random(), "Try", Ref.to(yard.level()), List.of(steps)),
            "en")
        .failure();
  }

  @Test
  void aBridgeIsBuiltCrossedAndTakenDownThroughInput() {
    Drive drive =
        new Drive(yard)
            .follow(
                gorge.place(2, 1.5, 9.75, 0),
                gorge.place(0, 2.5, 9.75, 0),
                gorge.place(3, 3.5, 9.75, 0),
                gorge.place(1, 4.5, 9.75, 0),
                new WalkTo(new Vec3(7, 0, 0)));
    assertThat(drive.feet().y()).isCloseTo(10, within(0.03));
    drive.follow(
        new TakeCharacterBack(Yard.ref(gorge.party.get(2))),
        new TakeCharacterBack(Yard.ref(gorge.party.get(1))));
    assertThat(drive.heard(IsPlaced.class)).containsExactly("Cat 2", "Cat 0", "Cat 3", "Cat 1");
    assertThat(drive.heard(IsReturned.class)).containsExactly("Cat 2", "Cat 0", "Cat 3", "Cat 1");
    assertThat(drive.game.world().building().chosen().orElseThrow().source().name())
        .isEqualTo("Cat 1");
  }

  @Test
  void aSmallOverlapIsNudgedOutOfAtAnyAngle() {
    Drive drive = new Drive(yard).follow(gorge.place(0, 1.4, 9.6, 12.5));
    Perch perch = drive.game.world().building().site().perchOf(gorge.party.get(0).id());
    double halfWidth =
        0.47 * Math.cos(Math.toRadians(12.5)) + 0.25 * Math.sin(Math.toRadians(12.5));
    assertThat(perch.degrees()).isEqualTo(12.5);
    assertThat(perch.x()).isCloseTo(1 + halfWidth, within(0.004));
    assertThat(perch.y()).isCloseTo(9.6, within(1e-6));
  }

  @Test
  void aStepThatCannotPlaceSaysWhy() {
    assertThat(failureOf(gorge.place(0, 0.9, 9.3, 0))).contains("it overlapped", "Near cliff");
    assertThat(failureOf(gorge.place(0, 3, 11, 0))).contains("no mount point or placed character");
    assertThat(failureOf(gorge.place(0, 5.5, 10.3, 0))).contains("beyond the player's range");
    assertThat(failureOf(gorge.place(0, 1.5, 9.75, 0), gorge.place(0, 2.5, 9.75, 0)))
        .contains("placed already");
    assertThat(failureOf(new TakeCharacterBack(Yard.ref(gorge.party.get(0)))))
        .contains("it was not placed");
  }

  @Test
  void aToolInTheHandHasTheTriggerFirst() {
    yard.box("Scissors", new Vec3(0, 11, 0), Vec3.ONE.times(0.1), new Scissors());
    assertThat(failureOf(gorge.place(0, 1.5, 9.75, 0))).contains("hand was not free");
    assertThat(failureOf(new Wait(0.1), new TakeTool(), gorge.place(0, 1.5, 9.75, 0))).isEmpty();
  }

  @Test
  void aPlayIsWrittenDownAsItsPlacingsAndTakingsBack() {
    List<Step> steps =
        List.of(
            gorge.place(1, 1.6, 9.75, 10),
            gorge.place(0, 2.7, 9.9, 0),
            new TakeCharacterBack(Yard.ref(gorge.party.get(1))));
    Game game = new Drive(yard).game;
    Track track = new Track(game);
    Autopilot pilot = new Autopilot(Yard.with(new Playthrough(), "steps", steps), game);
    for (var input = pilot.next(); input.isPresent(); input = pilot.next()) {
      track.step(input.get());
    }
    Transcriber.Tried tried =
        new Transcriber(yard.project, yard, yard.level().id()).transcribe(track);
    assertThat(tried.result().failure()).isEmpty();
    assertThat(tried.playthrough().steps()).containsSubsequence(steps);
  }
}
