package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Intent;
import dev.deckle.shared.movement.JumpMode;
import dev.deckle.shared.movement.Leap;
import dev.deckle.shared.movement.Reach;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.validation.JumpChecks;
import dev.deckle.shared.validation.Validation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JumpChecksTest {
  private static final double BANK = 10;

  /** Two banks with a gap between, and perhaps a ceiling over it, under random curves. */
  private static Yard course(long seed, double widening) {
    Random random = new Random(seed);
    Yard yard = new Yard();
    double apex = random.nextDouble(0.6, 2.5);
    double rise = random.nextDouble(0.25, 0.6);
    yard.put(
        Yard.JUMP.withKeys(
            List.of(
                new Key(),
                new Key(rise / 2, apex * random.nextDouble(0.55, 0.85), Key.Tangent.SMOOTH),
                new Key(rise, apex, Key.Tangent.FLAT))));
    yard.put(
        Yard.FALL.withKeys(
            List.of(
                new Key(0, 0, Key.Tangent.FLAT),
                new Key(
                    random.nextDouble(0.3, 0.7), -random.nextDouble(1, 3), Key.Tangent.SMOOTH))));
    Player player =
        Yard.with(
            yard.player.component(Player.class).orElseThrow(),
            "jumpMode",
            random.nextInt(2) == 0 ? JumpMode.CUT_SHORT : JumpMode.EXTEND,
            "speed",
            random.nextDouble(3, 7),
            "coyoteTime",
            random.nextDouble(0.15));
    yard.put(yard.player.with(player).placed(new Placement().at(Vec3.UP.times(BANK))));
    double step = random.nextDouble(-1.5, 0.8 * apex);
    double gap = widening + player.speed() * random.nextDouble(0.5, 1.25);
    yard.box("Near", new Vec3(0, BANK / 2, 0), new Vec3(2, BANK, 4), new Body());
    yard.box(
        "Far", new Vec3(2.5 + gap, (BANK + step) / 2, 0), new Vec3(3, BANK + step, 4), new Body());
    if (seed % 2 == 0) {
      yard.box(
          "Ceiling",
          new Vec3(5, BANK + 2.4 + Math.max(0, step) + random.nextDouble(0.7 * apex), 0),
          new Vec3(30, 1, 4),
          new Body());
    }
    yard.add(
        "Mark",
        Vec3.UP.times(BANK),
        new JumpCheck(JumpCheck.Expected.REACHABLE, new Vec3(2 + gap, step, 0)));
    return yard;
  }

  private static JumpChecks.Result checked(Yard yard) {
    return JumpChecks.of(yard.project, yard).get(0);
  }

  /** Plays a leap on real physics, through input alone. */
  private static boolean arrives(Drive drive, Reach reach, Leap leap) {
    drive.game.world().teleport(drive.game.world().player(), Pose.ORIGIN.movedBy(reach.takeOff()));
    drive.idle(0);
    for (int tick = 0; tick < 400 && drive.feet().y() > BANK - 3; tick++) {
      Intent intent =
          leap.intent(tick, drive.feet(), reach.landing(), reach.speed(), Simulation.TICK);
      drive.hold(
          0,
          intent.velocity().times(1 / reach.speed()),
          intent.jump() ? new String[] {InputFrame.JUMP} : new String[0]);
      if (reach.isThere(drive.feet(), drive.game.world().presence().bearing().grounded())) {
        return true;
      }
    }
    return false;
  }

  @Test
  void theyAgreeWithTheGameOnRandomCurvesGapsAndCeilings() {
    List<Boolean> verdicts = new ArrayList<>();
    for (long seed = 0; seed < 40; seed++) {
      Yard yard = course(seed * 7919, 0);
      JumpChecks.Result result = checked(yard);
      if (checked(course(seed * 7919, result.holds() ? 0.03 : -0.03)).holds() != result.holds()) {
        // Within three centimetres of the limit, the two may differ by rounding.
        continue;
      }
      Drive drive = new Drive(yard);
      Random random = new Random(seed);
      Stream<Leap> others =
          Stream.generate(() -> new Leap(random.nextInt(10, 45), 1 + random.nextInt(60), 0, false))
              .limit(6);
      assertThat(
              Stream.concat(
                      Stream.of(result.best().leap()), result.holds() ? Stream.empty() : others)
                  .anyMatch(leap -> arrives(drive, result.reach(), leap)))
          .as("seed " + seed)
          .isEqualTo(result.holds());
      verdicts.add(result.holds());
    }
    assertThat(Collections.frequency(verdicts, true)).isGreaterThan(10);
    assertThat(Collections.frequency(verdicts, false)).isGreaterThan(10);
  }

  @Test
  void aRetunedJumpBreaksOneKindOfMarkOrTheOther() {
    Yard yard = new Yard();
    yard.box("Low", new Vec3(3, 0.5, 0), new Vec3(2, 1, 2), new Body());
    yard.box("High", new Vec3(-3, 0.8, 0), new Vec3(2, 1.6, 2), new Body());
    yard.add("Way on", Vec3.ZERO, new JumpCheck(JumpCheck.Expected.REACHABLE, new Vec3(3, 1, 0)));
    yard.add(
        "Short cut",
        Vec3.ZERO,
        new JumpCheck(JumpCheck.Expected.UNREACHABLE, new Vec3(-3, 1.6, 0)));
    DoubleFunction<List<String>> problems =
        apex ->
            Validation.of(
                    yard.project.with(
                        Yard.JUMP.withKeys(
                            List.of(new Key(), new Key(0.4, apex, Key.Tangent.FLAT)))),
                    yard)
                .stream()
                .map(Problem::message)
                .toList();
    assertThat(problems.apply(1.1)).isEmpty();
    assertThat(problems.apply(0.6))
        .singleElement()
        .asString()
        .contains("must be reachable", "misses it by");
    assertThat(problems.apply(1.8)).singleElement().asString().contains("must not be reachable");
  }

  @Test
  void aMarkInTheAirSaysSo() {
    Yard yard = new Yard();
    yard.add("Mark", Vec3.ZERO, new JumpCheck(JumpCheck.Expected.UNREACHABLE, new Vec3(3, 5, 0)));
    assertThat(checked(yard).holds()).isFalse();
    assertThat(checked(yard).message()).contains("landing has no ground");
  }
}
