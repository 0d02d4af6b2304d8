package dev.deckle.shared.geometry.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SealingTest {
  private final Section box = Shapes.box(Vec3.ZERO, Vec3.ONE).sections().get(0);

  private static Section insideOut(Section section) {
    int[] corners = section.indices();
    return new Section(
        section.surface(),
        section.vertices(),
        IntStream.range(0, corners.length).map(i -> corners[corners.length - 1 - i]).toArray());
  }

  private static Section both(Section one, Section other) {
    SectionBuilder both = new SectionBuilder(one.surface());
    for (Section section : List.of(one, other)) {
      int[] corners =
          Arrays.stream(section.indices())
              .map(vertex -> both.vertex(section.vertices(), vertex * Section.STRIDE))
              .toArray();
      for (int i = 0; i < corners.length; i += 3) {
        both.triangle(corners[i], corners[i + 1], corners[i + 2]);
      }
    }
    return both.build();
  }

  @Test
  void closedShapesAreSealedWhateverTheirSeams() {
    assertThat(Sealing.isSealed(box)).isTrue();
    assertThat(Sealing.isSealed(Shapes.tube(1, 2, 1).sections().get(0))).isTrue();
  }

  @Test
  void aShapeWithAHoleIsNot() {
    assertThat(
            Sealing.isSealed(
                new Section(
                    box.surface(),
                    box.vertices(),
                    Arrays.copyOf(box.indices(), box.indices().length - 3))))
        .isFalse();
  }

  @Test
  void oneSmallShellThatIsInsideOutIsEnoughToUnsealIt() {
    Section small = Shapes.box(Vec3.ONE.times(2), Vec3.ONE.times(2.1)).sections().get(0);
    assertThat(Sealing.isSealed(both(box, small))).isTrue();
    assertThat(Sealing.isSealed(both(box, insideOut(small)))).isFalse();
  }
}
