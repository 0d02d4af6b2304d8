package dev.deckle.shared.linking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.schema.Id;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SaggingTest {
  private final Site site = new Site();
  private final Sagging sagging = new Sagging(site);
  private final Id middle = new Id("c2");
  private final Id end = new Id("c4");

  SaggingTest() {
    site.put(Sites.mount("left", 0, 0));
    site.put(Sites.mount("right", 5, 0));
    IntStream.range(0, 5).forEach(i -> Sites.place(site, "c" + i, i + 0.5, 0));
  }

  private double settled(Id character, double stiffness, Load... loads) {
    for (int tick = 0; tick < 200; tick++) {
      sagging.step(1 / 90.0, List.of(loads), new Suppleness(stiffness, 0.35), false);
    }
    Perch before = site.perchOf(character);
    sagging.step(1 / 90.0, List.of(loads), new Suppleness(stiffness, 0.35), false);
    assertThat(site.perchOf(character)).as("it has come to rest").isEqualTo(before);
    return -before.y();
  }

  @Test
  void aRigidChainStaysExactlyWhereItWasPlaced() {
    settled(middle, 1, new Load(middle, 2.5, 5000));
    assertThat(site.perchOf(middle)).isEqualTo(new Perch(2.5, 0, 0));
  }

  @Test
  void aBridgeSagsMoreWhenSofterOrLoadedAndRisesAgain() {
    Load player = new Load(middle, 2.5, 40);
    double bare = settled(middle, 0.7);
    double loaded = settled(middle, 0.7, player);
    assertThat(site.perchOf(new Id("c1")).y())
        .isCloseTo(site.perchOf(new Id("c3")).y(), within(0.01))
        .isGreaterThan(-loaded);
    assertThat(bare).isBetween(0.005, loaded - 0.02);
    assertThat(settled(middle, 0.3, player)).isGreaterThan(loaded + 0.05);
    assertThat(settled(middle, 0.7)).isCloseTo(bare, within(0.001));
  }

  @Test
  void noLoadTakesALedgePastTheDeepestSagOrOpensItsLinks() {
    site.removeMount(new Id("right"));
    assertThat(settled(end, 0.05, new Load(end, 5, 100_000))).isBetween(0.3, 0.35);
    assertThat(site.lines()).allMatch(line -> line.from().distance(line.to()) < 0.15);
  }

  @Test
  void theGroundPropsALedgeUp() {
    site.put(Sites.solid("ground", Blocker.Kind.TERRAIN, Sites.block(4, -3, 9, -0.55)), false);
    site.removeMount(new Id("right"));
    assertThat(settled(end, 0.05, new Load(end, 5, 1000))).isBetween(0.08, 0.13);
  }

  @Test
  void oneThatIsPlacedOnASaggingChainStartsWhereItWasShown() {
    settled(middle, 0.3, new Load(middle, 2.5, 400));
    double top = site.perchOf(middle).y() + 1;
    Id rider = Sites.place(site, "rider", 2.5, top);
    assertThat(site.perchOf(rider).y()).isCloseTo(top, within(1e-9));
    assertThat(settled(middle, 1) - settled(rider, 1)).isCloseTo(1, within(0.06));
  }
}
