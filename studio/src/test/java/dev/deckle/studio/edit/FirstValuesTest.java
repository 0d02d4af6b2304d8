package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FirstValuesTest {
  @TempDir Path root;

  private int made;

  private Workpiece given(Component component, BlockOut shape, double... size) throws IOException {
    Yard yard = new Yard();
    SceneObject before =
        yard.put(
            yard.model("Thing", shape.mesh(), Vec3.ZERO, new Body())
                .placed(
                    new Placement(
                        Vec3.ZERO, new Vec3(0, 30, 0), new Vec3(size[0], size[1], size[2]))));
    Document document = new Document(yard.saveTo(root.resolve("game" + made++)));
    return Workpiece.of(FirstValues.fitted(before, before.with(component), document), document);
  }

  private static List<Vec3> line(Workpiece piece) {
    Hinge hinge = piece.object().component(Hinge.class).orElseThrow();
    return List.of(hinge.pivot(), hinge.axis());
  }

  @Test
  void aHingeGoesWhereTheShapeSuggests() throws IOException {
    assertThat(line(given(new Hinge(), BlockOut.box(), 0.9, 2, 0.05)))
        .as("a door")
        .containsExactly(new Vec3(-0.5, 0.5, 0), Vec3.UP);
    assertThat(line(given(new Hinge(), BlockOut.box(), 0.05, 2, 0.6)))
        .as("a narrow one in a side wall")
        .containsExactly(new Vec3(0, 0.5, -0.5), Vec3.UP);
    assertThat(line(given(new Hinge(), BlockOut.box(), 1, 0.05, 0.6)))
        .as("a lid")
        .containsExactly(new Vec3(0, 0.5, -0.5), Vec3.RIGHT.negated());
    assertThat(line(given(new Hinge(), BlockOut.cylinder(), 0.04, 0.5, 0.04)))
        .as("a lever")
        .containsExactly(Vec3.ZERO, Vec3.RIGHT);
    assertThat(line(given(new Hinge(), BlockOut.cylinder(), 0.4, 0.05, 0.4)))
        .as("a wheel")
        .containsExactly(new Vec3(0, 0.5, 0), Vec3.UP);
  }

  @Test
  void aDoorHungOnItsOtherEdgeOpensToTheSameSide() throws IOException {
    Workpiece left = given(new Hinge(), BlockOut.box(), 0.9, 2, 0.05);
    Workpiece right =
        new Workpiece(
            left.object().with(left.onNextEdge(left.object().component(Hinge.class).orElseThrow())),
            left.box());
    assertThat(line(right).get(0)).isEqualTo(new Vec3(0.5, 0.5, 0));
    assertThat(List.of(left, right))
        .allSatisfy(
            door ->
                assertThat(door.pose().toLocal(door.poseAt(90)).position().z())
                    .isCloseTo(-0.45, within(1e-9)));
  }

  @Test
  void slidersButtonsAndHeldThingsAreSizedToTheirObject() throws IOException {
    assertThat(given(new Slider(), BlockOut.box(), 0.7, 0.2, 0.5).guide().orElseThrow())
        .extracting(Guide::axis, Guide::most)
        .containsExactly(Vec3.BACK, 0.4);
    assertThat(given(new Slider(), BlockOut.box(), 0.2, 0.02, 0.02).guide().orElseThrow())
        .extracting(Guide::axis, Guide::most)
        .containsExactly(Vec3.RIGHT, 0.08);
    assertThat(
            given(new PushButton(), BlockOut.cylinder(), 0.1, 0.02, 0.1)
                .object()
                .component(PushButton.class)
                .orElseThrow()
                .travel())
        .isEqualTo(new Vec3(0, -0.012, 0));
    assertThat(
            given(new Holdable(), BlockOut.box(), 0.2, 0.2, 0.2)
                .object()
                .component(Body.class)
                .orElseThrow())
        .extracting(Body::motion, Body::mass)
        .containsExactly(Body.Motion.DYNAMIC, 2.0);
  }
}
