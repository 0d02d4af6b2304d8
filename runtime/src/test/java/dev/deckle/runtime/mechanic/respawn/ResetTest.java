package dev.deckle.runtime.mechanic.respawn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.respawn.Reset;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResetTest {
  private final Yard yard = new Yard();

  @Test
  void aPuzzleIsMadeWholeWithWhatWasRemovedAndItsRopeHoldsAgain() {
    SceneObject puzzle = yard.add("Puzzle", new Vec3(5, 0, 0));
    SceneObject post =
        under(
            puzzle,
            yard.box(
                "Post",
                new Vec3(0, 1.5, 0),
                new Vec3(0.2, 3, 0.2),
                new Body(),
                new Cuttable().withAnchors(List.of(new Vec3(0, -1.5, 0)))));
    SceneObject prize =
        under(puzzle, yard.box("Prize", new Vec3(2, 0.2, 0), Vec3.ONE.times(0.4), new Body()));
    SceneObject weight =
        yard.box(
            "Weight",
            new Vec3(5, 2, 0.4),
            Vec3.ONE.times(0.2),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC),
            Yard.with(new Joint(), "to", Yard.ref(post), "farPoint", new Vec3(0, 1.4, 0)));
    yard.after(0.2, new Remove(Target.of(prize)));
    yard.after(4, new Reset(Target.of(puzzle)), new Reset(Target.of(weight)));
    Drive drive = new Drive(yard).cut(post, new Vec3(5, 2, 0), new Vec3(0, 1, 1).unit()).idle(3.9);
    assertThat(drive.pieces(post)).hasSize(2);
    assertThat(drive.pieces(prize)).isEmpty();
    assertThat(drive.middle(weight).y()).isLessThan(0.5);

    drive.idle(3);
    assertThat(drive.pieces(post))
        .singleElement()
        .satisfies(
            whole -> {
              assertThat(whole.bounds().size().y()).isCloseTo(3, within(1e-6));
              assertThat(whole.isLoose()).isFalse();
            });
    assertThat(drive.middle(prize).distance(new Vec3(7, 0.2, 0))).isLessThan(1e-6);
    assertThat(drive.middle(weight).y()).isGreaterThan(1.7);
    assertThat(drive.cut(post, new Vec3(5, 1, 0), Vec3.UP).pieces(post)).hasSize(2);
  }

  @Test
  void anObjectThatWasCutToCrumbsComesBack() {
    SceneObject seed =
        yard.box(
            "Seed",
            new Vec3(3, 0.5, 0),
            Vec3.ONE.times(0.1),
            new Body(),
            Yard.with(new Cuttable(), "crumbSize", 0.2));
    yard.after(1, new Reset(Target.of(seed)));
    Drive drive = new Drive(yard).cut(seed, new Vec3(3, 0.5, 0), Vec3.UP).idle(0.5);
    assertThat(drive.pieces(seed)).isEmpty();
    assertThat(drive.idle(1).pieces(seed)).hasSize(1);
  }

  private SceneObject under(SceneObject parent, SceneObject child) {
    return yard.put(child.under(Yard.ref(parent)));
  }
}
