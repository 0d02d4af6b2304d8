package dev.deckle.shared.linking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChainsTest {
  private final Site site = new Site();

  private List<Id> row(int count) {
    return IntStream.range(0, count).mapToObj(i -> Sites.place(site, "c" + i, i + 0.5, 0)).toList();
  }

  @Test
  void aRootTakesEverythingAndABranchWhatHangsFromIt() {
    site.put(Sites.mount("left", 0, 0));
    List<Id> trunk = row(4);
    site.takeBack(trunk.get(3));
    site.place(
        site.prospect(new Id("branch"), Sites.box(0.3, 0.9), new Perch(1.5, 1, 0), Sites.REACH), 1);
    Id twig = Sites.place(site, "twig", 1.5, 2);
    assertThat(site.chains().keyCharacters())
        .containsExactly(trunk.get(0), trunk.get(1), new Id("branch"));
    assertThat(site.chains().keyLinks()).hasSize(5);
    assertThat(site.chains().goesWith(trunk.get(0)))
        .containsExactly(trunk.get(1), trunk.get(2), new Id("branch"), twig);
    assertThat(site.takeBack(new Id("branch"))).containsExactly(new Id("branch"), twig);
    assertThat(site.takeBack(trunk.get(0))).isEqualTo(trunk.subList(0, 3));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void anyOneOfABridgeCanGoAndOnePlacementMendsIt(int gone) {
    site.put(Sites.mount("left", 0, 0));
    site.put(Sites.mount("right", 5, 0));
    List<Id> bridge = row(5);
    assertThat(site.chains().keyLinks()).isEmpty();
    assertThat(site.takeBack(bridge.get(gone))).containsExactly(bridge.get(gone));
    assertThat(site.chains().joins(new Id("left"), new Id("right"), false)).isFalse();
    Sites.place(site, "patch", gone + 0.5, 0);
    assertThat(site.chains().joins(new Id("left"), new Id("right"), false)).isTrue();
    assertThat(site.chains().joins(new Id("left"), new Id("right"), true)).isFalse();
    assertThat(site.chains().keyCharacters()).isEmpty();
  }

  @Test
  void aChainGoesWithItsFirstMountAndTearsFromTheOther() {
    site.put(Sites.mount("left", 0, 0));
    site.put(Sites.mount("right", 3, 0));
    List<Id> bridge = row(3);
    site.put(new Mount(new Id("left"), new Perch(0, 1, 90), 0.4));
    assertThat(site.tear()).isEmpty();
    assertThat(site.perchOf(bridge.get(2)).toWorld(Vec3.ZERO).rounded(6))
        .isEqualTo(new Vec3(0, 3.5, 0));
    assertThat(site.removeMount(new Id("left"))).isEqualTo(bridge);
  }

  /**
   * The search knows only each placed disc's centre and radius, and nothing of the site's links.
   */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
  void whatReturnsIsWhatAPlainSearchFindsUnheld(int seed) {
    Random random = new Random(seed);
    Map<Id, Vec3> discs = new LinkedHashMap<>();
    List<Vec3> mounts =
        IntStream.range(0, 1 + seed % 4)
            .mapToObj(i -> new Vec3(random.nextDouble(6), random.nextDouble(4), 0))
            .toList();
    IntStream.range(0, mounts.size())
        .forEach(i -> site.put(Sites.mount("m" + i, mounts.get(i).x(), mounts.get(i).y())));
    int most = 0;
    int alone = 0;
    for (int turn = 0; turn < 900; turn++) {
      if (discs.size() > 8 && random.nextInt(15) == 0) {
        Id taken = List.copyOf(discs.keySet()).get(random.nextInt(discs.size()));
        List<Id> foreseen = site.chains().goesWith(taken);
        discs.remove(taken);
        List<Id> unheld = unheld(discs, mounts);
        assertThat(foreseen).isEqualTo(unheld);
        assertThat(site.takeBack(taken))
            .containsExactlyInAnyOrderElementsOf(Lists.plus(unheld, taken));
        unheld.forEach(discs::remove);
        assertThat(site.chains().placed()).containsExactlyElementsOf(discs.keySet());
        most = Math.max(most, unheld.size());
        alone += unheld.isEmpty() ? 1 : 0;
      }
      Vec3 disc =
          new Vec3(
              random.nextDouble(-1, 7), random.nextDouble(-1, 5), random.nextDouble(0.15, 0.5));
      List<Double> toDiscs = discs.values().stream().map(other -> gap(disc, other)).toList();
      List<Double> toMounts = mounts.stream().map(mount -> gap(disc, mount)).toList();
      // A polygon is not quite its disc, so a place within 5 mm of any limit is not tried.
      if (toDiscs.stream()
              .allMatch(gap -> Math.abs(gap) > 0.005 && Math.abs(gap - Sites.REACH) > 0.005)
          && toMounts.stream().allMatch(gap -> Math.abs(gap - 0.4) > 0.005)) {
        Id id = new Id("c" + turn);
        Prospect prospect =
            site.prospect(
                id,
                polygon(disc.z()),
                new Perch(disc.x(), disc.y(), random.nextDouble(360)),
                Sites.REACH);
        assertThat(prospect.isLegal())
            .isEqualTo(
                toDiscs.stream().allMatch(gap -> gap > 0)
                    && (toDiscs.stream().anyMatch(gap -> gap < Sites.REACH)
                        || toMounts.stream().anyMatch(gap -> gap < 0.4)));
        if (prospect.isLegal()) {
          site.place(prospect, 1);
          discs.put(id, disc);
        }
      }
    }
    assertThat(most).isPositive();
    assertThat(alone).isPositive();
  }

  private static CharacterOutline polygon(double radius) {
    return CharacterOutline.of(
            IntStream.range(0, 36)
                .mapToObj(i -> Quat.around(Vec3.BACK, 10 * i).turn(Vec3.RIGHT.times(radius)))
                .toList())
        .orElseThrow();
  }

  /** A disc's radius is in its Z. */
  private static double gap(Vec3 one, Vec3 other) {
    return Math.hypot(one.x() - other.x(), one.y() - other.y()) - one.z() - other.z();
  }

  private static List<Id> unheld(Map<Id, Vec3> discs, List<Vec3> mounts) {
    List<Vec3> held =
        new ArrayList<>(
            discs.values().stream()
                .filter(disc -> mounts.stream().anyMatch(mount -> gap(disc, mount) < 0.4))
                .toList());
    for (int i = 0; i < held.size(); i++) {
      for (Vec3 disc : discs.values()) {
        if (!held.contains(disc) && gap(disc, held.get(i)) < Sites.REACH) {
          held.add(disc);
        }
      }
    }
    return discs.keySet().stream().filter(id -> !held.contains(discs.get(id))).toList();
  }
}
