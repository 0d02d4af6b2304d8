package dev.deckle.shared.geometry.decompose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WireframeTest {
  @Test
  void cutsThroughVerticesAlongFacesAndAcrossCapsKeepTheVolume() {
    Random random = new Random(2);
    for (int run = 0; run < 60; run++) {
      Mesh shape = Forms.random(random);
      Wireframe frame = Wireframe.joined(new Stock(shape, 0.01, List.of()).frames());
      double slack = 1e-5 * Measures.of(shape).volume();
      assertThat(frame.volume()).isCloseTo(Measures.of(shape).volume(), within(slack));
      for (int cut = 0; cut < 8; cut++) {
        Plane plane =
            new Plane(
                frame.point(random.nextInt(frame.pointCount())),
                cut % 2 == 0
                    ? frame.normal(random.nextInt(frame.faces.length / 4))
                    : Forms.direction(random));
        List<Wireframe> pieces =
            Stream.of(frame.below(plane), frame.below(plane.flipped()))
                .filter(Objects::nonNull)
                .flatMap(side -> side.apart(20).stream())
                .toList();
        assertThat(pieces.stream().mapToDouble(Wireframe::volume).sum())
            .isCloseTo(frame.volume(), within(slack));
        assertThat(pieces).allMatch(piece -> piece.volume() > -slack);
        frame = pieces.stream().max(Comparator.comparingDouble(Wireframe::volume)).orElseThrow();
      }
    }
  }

  @Test
  void aQuickHullHasTheVolumeOfAnExactOne() {
    Random random = new Random(4);
    for (int run = 0; run < 100; run++) {
      int decimals = run % 3;
      List<Vec3> points =
          Stream.generate(
                  () -> Forms.direction(random).times(random.nextDouble(1, 3)).rounded(decimals))
              .limit(20 + 5L * run)
              .toList();
      assertThat(new Wrap(Points.packed(points), 0).volume())
          .isCloseTo(Convex.wrapping(points).volume(), within(0.003));
    }
  }
}
