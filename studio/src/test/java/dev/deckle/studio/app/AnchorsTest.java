package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.edit.AnchorEdits;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.viewport.SceneView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnchorsTest {
  private static final Vec3 ARCH = new Vec3(0, 0, -6);

  @TempDir Path scratch;
  private final Yard yard = new Yard();
  private StudioDriver studio;

  @BeforeEach
  void open() throws Exception {
    yard.model(
        "Arch",
        Shapes.joined(
            Forms.box(-2, 0, -0.15, -1.7, 2, 0.15),
            Forms.box(1.7, 0, -0.15, 2, 2, 0.15),
            Forms.box(-2, 2, -0.15, 2, 2.5, 0.15)),
        ARCH,
        new Body());
    yard.saveTo(scratch.resolve("game"));
    studio = new StudioDriver(scratch.resolve("settings"));
    studio.openProject(scratch.resolve("game"));
    studio.click("Arch", "Anchors");
    look(ARCH.plus(new Vec3(-1, 1.2, 0)));
  }

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  private void look(Vec3 target) {
    SceneView view = studio.find("#scene-view");
    StudioDriver.ask(
        () -> {
          view.orbit().set(new Orbit(target, 0, -15, 5, false));
          return true;
        });
  }

  private Point2D front(double x, double y) {
    return studio.inScene(ARCH.plus(new Vec3(x, y, 0.15)));
  }

  private List<Vec3> anchors() {
    return AnchorEdits.of(studio.object("Arch")).stream()
        .map(anchor -> anchor.times(2).rounded(0).times(0.5))
        .toList();
  }

  @Test
  void anchorsArePlacedChosenSlidAndRemovedAStepAtATime() {
    Stream.of(-1, 0, 1).forEach(x -> studio.click(front(x, 2.1)));
    assertThat(anchors()).containsExactly(new Vec3(-1, 2, 0), new Vec3(0, 2, 0), new Vec3(1, 2, 0));
    List<Vec3> placed = anchors();

    studio.drag(front(-1.4, 1.6), front(0.4, 2.4));
    studio.drag(front(0, 2.1), front(0.5, 2.4));
    assertThat(anchors())
        .containsExactly(new Vec3(-0.5, 2.5, 0), new Vec3(0.5, 2.5, 0), new Vec3(1, 2, 0));

    studio.robot.press(KeyCode.SHIFT);
    studio.click(front(1, 2.1));
    studio.click(front(0.5, 2.4));
    studio.robot.release(KeyCode.SHIFT);
    studio.keys(KeyCode.DELETE);
    assertThat(anchors()).containsExactly(new Vec3(0.5, 2.5, 0));

    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    assertThat(anchors()).isEqualTo(placed);
  }

  @Test
  void proposedAnchorsHoldTheLegsThatTheTrialPlaneCutsOff() {
    studio.click("Make it cuttable", "Try a cut");
    studio.find("2 pieces fall.");

    studio.click("Anchor where it touches the level", "Discard");
    assertThat(anchors()).isEmpty();
    studio.click("Anchor where it touches the level", "Accept");
    assertThat(anchors()).containsExactlyInAnyOrder(new Vec3(-2, 0, 0), new Vec3(2, 0, 0));
    studio.find("2 pieces stay.");

    studio.click("Plane across Y");
    studio.find("2 pieces stay, 1 piece falls.");
    Project before = studio.project();
    Vec3 middle = ARCH.plus(Vec3.UP.times(1.25));
    Vec3 arrow = middle.plus(Vec3.UP.times(55 * studio.lens().metresPerPixel(middle)));
    studio.drag(studio.inScene(arrow), studio.inScene(arrow.plus(Vec3.UP)));
    studio.find("1 piece stays, 1 piece falls.");
    studio.hold(
        studio.inScene(arrow.plus(Vec3.UP)), studio.inScene(arrow.minus(Vec3.UP.times(1.8))));
    studio.find("The plane misses it.");
    studio.keys(KeyCode.ESCAPE);
    studio.robot.release(MouseButton.PRIMARY);
    studio.find("1 piece stays, 1 piece falls.");
    assertThat(studio.project()).isEqualTo(before);
  }

  @Test
  void anInstancesAnchorsCanBeGivenToItsPrefabAndEditedThere() {
    studio.keys(KeyCode.CONTROL, KeyCode.G);
    studio.enter("#new-name", "Arch");
    studio.click(front(0, 2.1));
    Supplier<List<Vec3>> inPrefab =
        () -> AnchorEdits.of(studio.project().all(Prefab.class).get(0).root().orElseThrow());
    assertThat(inPrefab.get()).isEmpty();

    studio.click("Apply to prefab");
    assertThat(inPrefab.get()).hasSize(1);
    assertThat(
            StudioDriver.ask(studio.document()::resolution)
                .isOverridden(studio.object("Arch").id()))
        .isFalse();

    studio.click("Edit prefab");
    look(new Vec3(-1, 1.2, 0));
    studio.click(studio.inScene(new Vec3(1, 2.1, 0.15)));
    assertThat(anchors()).containsExactly(new Vec3(0, 2, 0), new Vec3(1, 2, 0));
  }

  @Test
  void thePanelSaysThatAnAnchorFloatsAndSnapsIt() {
    SceneObject arch =
        AnchorEdits.add(studio.object("Arch"), List.of(new Vec3(-1, 2, 0), new Vec3(0, 4, 0)));
    StudioDriver.ask(
        () -> {
          studio.document().edit("Place anchors", project -> project.with(arch));
          return true;
        });
    studio.find("“Arch” has 2 anchors. 1 floats in mid-air.");
    studio.click("Snap to the surface");
    assertThat(anchors()).containsExactly(new Vec3(-1, 2, 0), new Vec3(0, 2.5, 0));
  }
}
