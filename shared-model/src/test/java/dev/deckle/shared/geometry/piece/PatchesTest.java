package dev.deckle.shared.geometry.piece;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PatchesTest {
  @Test
  void theyAnswerAsTryingEveryTriangleDoes() {
    Random random = new Random(2);
    Mesh ring = Forms.torus(24);
    Patches patches = new Patches(ring);
    for (int run = 0; run < 200; run++) {
      Vec3 point = Forms.direction(random).times(random.nextDouble(1.6));
      Ray ray = new Ray(point, Forms.direction(random));
      assertThat(patches.distanceAlong(ray, 9)).isEqualTo(ring.distanceAlong(ray));
      assertThat(patches.distance(point, 9))
          .isCloseTo(
              ring.triangles()
                  .mapToDouble(face -> face.nearest(point).distance(point))
                  .min()
                  .orElseThrow(),
              within(1e-9));
      assertThat(patches.contains(point)).isEqualTo(Math.abs(ring.windingAt(point)) > 0.5);
    }
  }
}
