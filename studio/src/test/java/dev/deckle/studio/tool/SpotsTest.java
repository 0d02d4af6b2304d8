package dev.deckle.studio.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.math.Vec3;
import org.junit.jupiter.api.Test;

class SpotsTest {
  private final Vec3 far = new Vec3(0, 0, -20);

  @Test
  void aViewFromTheFrontAddsAtTheDepthOfWhatItLooksAt() {
    assertThat(
            Spots.nearTarget(new Lens(new Orbit(Vec3.UP, 0, 0, 4, false), 800, 600), far)
                .rounded(6))
        .isEqualTo(Vec3.ZERO);
  }

  @Test
  void aViewFromAboveAddsWhereItPoints() {
    assertThat(Spots.nearTarget(new Lens(new Orbit(Vec3.UP, 0, -40, 30, false), 800, 600), far))
        .isEqualTo(far);
  }
}
