package dev.deckle.studio.editor.hull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.hull.Hull;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HullColoursTest {
  private static Hull block(double x) {
    return new Hull(Forms.box(x, 0, 0, x + 1, 1, 1).points());
  }

  private static final List<HullColours.Worn> THREE =
      IntStream.range(0, 3).mapToObj(i -> new HullColours.Worn(block(i).points(), i)).toList();

  @Test
  void removingAHullRecoloursNoOther() {
    assertThat(HullColours.after(THREE, List.of(block(1), block(2)))).containsExactly(1, 2);
  }

  @Test
  void aMovedHullKeepsItsColour() {
    assertThat(HullColours.after(THREE, List.of(block(0), block(7), block(2))))
        .containsExactly(0, 1, 2);
  }

  @Test
  void twinsDiffer() {
    assertThat(HullColours.after(THREE, Collections.nCopies(5, block(2))))
        .hasSize(5)
        .doesNotHaveDuplicates();
  }
}
