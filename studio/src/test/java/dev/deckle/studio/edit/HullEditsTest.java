package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.hull.Probe;
import dev.deckle.shared.geometry.mesh.Mesh;
import org.junit.jupiter.api.Test;

class HullEditsTest {
  private static final Mesh PIPE = Shapes.tube(0.8, 1, 3);

  @Test
  void aNewCapsuleProbeRunsMostOfTheWayThroughAPipe() {
    Probe probe = HullEdits.probe(PIPE, true);
    assertThat(probe.from().distance(probe.to())).isCloseTo(2.4, within(0.01));
  }

  @Test
  void aNewCapsuleProbeStopsShortOfTheBottomOfACup() {
    Probe probe =
        HullEdits.probe(Shapes.joined(PIPE, Forms.box(-0.7, 0, -0.7, 0.7, 0.5, 0.7)), true);
    assertThat(probe.isSphere()).isFalse();
    assertThat(probe.from().y() - probe.radius()).isGreaterThan(0.5);
  }
}
