package dev.deckle.studio.tool.character;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutlineDraftTest {
  private static final List<Vec3> SQUARE =
      List.of(Vec3.ZERO, Vec3.RIGHT, new Vec3(1, 1, 0), Vec3.UP);
  private final OutlineDraft draft = new OutlineDraft(SQUARE);

  @Test
  void addingACornerAndDraggingItIsOneStep() {
    draft.split(0, new Vec3(0.5, 0, 0));
    draft.move(1, new Vec3(0.5, 2, 0));
    assertThat(draft.fault().orElseThrow()).contains("cross");
    draft.move(1, new Vec3(0.5, 0.5, 0));
    draft.settle();
    assertThat(draft.fault()).isEmpty();
    draft.undo();
    assertThat(draft.corners()).isEqualTo(SQUARE);
    assertThat(draft.canUndo()).isFalse();
    draft.redo();
    assertThat(draft.corners()).hasSize(5).element(1).isEqualTo(new Vec3(0.5, 0.5, 0));
  }

  @Test
  void itKeepsBetweenThreeCornersAndTheLimit() {
    assertThat(draft.remove(0)).isTrue();
    assertThat(draft.remove(0)).isFalse();
    assertThat(draft.grow(-1)).isFalse();
    IntStream.range(0, 200).forEach(i -> draft.split(0, new Vec3(1, 1.0 / (i + 2), 0)));
    assertThat(draft.corners()).hasSize(Linkable.MOST_CORNERS);
  }
}
