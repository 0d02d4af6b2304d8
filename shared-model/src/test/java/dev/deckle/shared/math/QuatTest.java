package dev.deckle.shared.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class QuatTest {
  @Test
  void anglesComeBackAsTheSameRotationEvenLookingStraightUp() {
    Random random = new Random(5);
    for (int run = 0; run < 500; run++) {
      double pitch = run % 5 == 0 ? 90.0 * random.nextInt(-2, 3) : random.nextDouble(-180, 180);
      Quat rotation =
          Quat.ofDegrees(
              new Vec3(pitch, random.nextDouble(-180, 180), random.nextDouble(-180, 180)));
      Vec3 probe = new Vec3(1, 2, 3);
      assertThat(Quat.ofDegrees(rotation.degrees()).turn(probe).distance(rotation.turn(probe)))
          .isLessThan(1e-6);
    }
  }
}
