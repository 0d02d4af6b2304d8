package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Puppet;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.edit.PointEdits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sets paths, joints and animations up with the real pointer and keys. */
class ComponentsTest {
  @TempDir Path scratch;

  private StudioDriver studio;

  @BeforeEach
  void open() throws Exception {
    Yard yard = new Yard();
    yard.put(yard.player.placed(new Placement().at(new Vec3(0, 0, 7))));
    yard.put(
        yard.box("Raft", Vec3.ZERO, Vec3.ONE, new Body())
            .placed(new Placement(new Vec3(0, 0.5, 0), new Vec3(0, 90, 0), new Vec3(2, 0.2, 2))));
    yard.box(
        "Weight",
        new Vec3(4, 1, 2),
        Vec3.ONE,
        Yard.with(new Body(), "motion", Body.Motion.DYNAMIC),
        new Joint());
    SceneObject puppet = yard.box("Puppet", new Vec3(-3, 0, 2), Vec3.ONE, new Animator());
    yard.saveTo(scratch.resolve("game"));
    Files.write(
        scratch.resolve("game").resolve(yard.project.modelOf(puppet).orElseThrow().file().path()),
        Puppet.glb());
    studio = new StudioDriver(scratch.resolve("settings"));
    studio.openProject(scratch.resolve("game"));
  }

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  private void hasRoute(Vec3... corners) {
    assertThat(PointEdits.route(studio.object("Raft")))
        .zipSatisfy(
            List.of(corners),
            (actual, expected) -> assertThat(actual.distance(expected)).isLessThan(0.15));
  }

  @Test
  void pointsAreAddedDraggedAndRemovedAndAnAnimationIsPicked() {
    Vec3 start = new Vec3(0, 0.5, 0);
    Vec3 end = new Vec3(6, 0.5, 0);
    Vec3 corner = new Vec3(2, 0.5, 4);
    studio.click("Raft", "Points", "Add point");
    studio.drag(studio.inScene(new Vec3(0, 0.5, -4)), studio.inScene(end));
    hasRoute(start, end);
    studio.drag(studio.inScene(start.towards(end, 0.5)), studio.inScene(corner));
    hasRoute(start, corner, end);
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    hasRoute(start, end);
    studio.keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z);
    studio.click(studio.inScene(end));
    studio.keys(KeyCode.DELETE);
    hasRoute(start, corner);

    studio.click("Weight");
    Vec3 side = new Vec3(4.2, 0.8, 2.5);
    studio.drag(studio.inScene(new Vec3(4, 1, 2)), studio.inScene(side));
    SceneObject weight = studio.object("Weight");
    Joint rope = weight.component(Joint.class).orElseThrow();
    assertThat(rope.nearEnd(weight.placement()).distance(side)).isLessThan(0.1);
    assertThat(rope.farEnd(weight.placement(), null).distance(new Vec3(4, 3, 2))).isLessThan(0.01);

    studio.click("Puppet");
    studio.choose("#field-animation", "Slide");
    assertThat(studio.object("Puppet").component(Animator.class).orElseThrow().animation())
        .isEqualTo("Slide");
  }
}
