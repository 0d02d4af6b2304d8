package dev.deckle.shared.geometry.anchor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContactsTest {
  private static final Mesh GROUND = Forms.box(-30, -1, -30, 30, 0, 30);
  private static final Mesh TABLE =
      Shapes.joined(
          Forms.box(0, 0.7, 0, 2, 0.8, 1),
          Forms.box(0, 0, 0, 0.1, 0.7, 0.1),
          Forms.box(1.9, 0, 0, 2, 0.7, 0.1),
          Forms.box(0, 0, 0.9, 0.1, 0.7, 1),
          Forms.box(1.9, 0, 0.9, 2, 0.7, 1));

  @Test
  void eachFootGetsOneAnchor() {
    assertThat(Contacts.anchors(TABLE, List.of(GROUND), List.of()))
        .extracting(anchor -> anchor.rounded(0))
        .containsExactlyInAnyOrder(
            Vec3.ZERO, new Vec3(2, 0, 0), new Vec3(0, 0, 1), new Vec3(2, 0, 1));
  }

  @Test
  void aFootThatIsAnchoredAlreadyGetsNoMore() {
    assertThat(Contacts.anchors(TABLE, List.of(GROUND), List.of(Vec3.ZERO)))
        .hasSize(3)
        .allMatch(anchor -> anchor.length() > 0.8);
  }

  @Test
  void aLongPatchIsAnchoredFromEndToEnd() {
    assertThat(Contacts.anchors(Forms.box(0, 0, 0, 8, 1, 0.1), List.of(GROUND), List.of()))
        .allMatch(anchor -> anchor.y() <= Contacts.REACH)
        .extracting(anchor -> Math.round(anchor.x()))
        .containsExactlyInAnyOrder(0L, 4L, 8L);
  }

  @Test
  void aSunkenPostIsAnchoredWhereItEntersTheGround() {
    Mesh post = Forms.box(0, -0.4, 0, 0.1, 2, 0.1);
    assertThat(Contacts.anchors(post, List.of(GROUND), List.of()))
        .singleElement()
        .satisfies(
            anchor -> {
              assertThat(anchor.y()).isCloseTo(0, within(Contacts.REACH));
              assertThat(Grip.floats(anchor, post)).isFalse();
            });
  }

  @Test
  void whatHoversIsNotAnchored() {
    assertThat(Contacts.anchors(Forms.box(0, 0.05, 0, 1, 1, 1), List.of(GROUND), List.of()))
        .isEmpty();
  }
}
