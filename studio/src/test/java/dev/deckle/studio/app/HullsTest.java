package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.viewport.SceneView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HullsTest {
  private static final Vec3 FOOT = new Vec3(0, 0, -6);
  private static final Vec3 MIDDLE = FOOT.plus(Vec3.UP.times(1.5));

  @TempDir Path scratch;
  private StudioDriver studio;

  @BeforeEach
  void open() throws Exception {
    Yard yard = new Yard();
    yard.model("Pipe", Shapes.tube(0.8, 1, 3), FOOT, new Body());
    yard.saveTo(scratch.resolve("game"));
    studio = new StudioDriver(scratch.resolve("settings"));
    studio.openProject(scratch.resolve("game"));
    studio.click("Pipe", "Hulls");
    SceneView view = studio.find("#scene-view");
    StudioDriver.ask(
        () -> {
          view.orbit().set(new Orbit(MIDDLE.minus(Vec3.RIGHT), 0, -15, 5, false));
          return true;
        });
  }

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  private List<HullSet> sets() {
    return studio.project().modelOf(studio.object("Pipe")).orElseThrow().hullSets();
  }

  private List<Bounds> boxes() {
    return sets().get(0).hulls().stream().map(hull -> Bounds.around(hull.points())).toList();
  }

  private void pullArrow(Vec3 pivot, Vec3 by) {
    Vec3 arrow = pivot.plus(by.unit().times(60 * studio.lens().metresPerPixel(pivot)));
    studio.drag(studio.inScene(arrow), studio.inScene(arrow.plus(by)));
  }

  @Test
  void hullsAreAddedMovedSplitMergedAndRemovedByHandAndAllOfItUndoes() {
    Project fresh = studio.project();
    studio.click("#hull-add", "Box hull");
    pullArrow(MIDDLE, Vec3.RIGHT);
    assertThat(boxes().get(0).centre().x()).isCloseTo(1, within(0.05));

    Vec3 corner = FOOT.plus(boxes().get(0).max());
    studio.click(studio.inScene(corner));
    pullArrow(corner, Vec3.UP.times(0.5));
    assertThat(sets().get(0).hulls().get(0).points())
        .filteredOn(point -> point.y() > 2.7)
        .hasSize(1);
    Bounds whole = boxes().get(0);

    studio.click("Split", "Split");
    assertThat(boxes())
        .extracting(box -> Numbers.round(box.size().y(), 1))
        .containsExactly(1.0, 1.0);
    studio.click(studio.inScene(FOOT.plus(new Vec3(0.8, 1, 0.5))));
    studio.robot.press(KeyCode.SHIFT);
    studio.click(studio.inScene(FOOT.plus(new Vec3(1.1, 2.1, 0.5))));
    studio.robot.release(KeyCode.SHIFT);
    studio.click("Merge");
    assertThat(boxes()).containsExactly(whole);

    Vec3 pivot = FOOT.plus(whole.centre());
    double handle = Handle.SIZE * studio.lens().metresPerPixel(pivot);
    studio.click("Resize hulls");
    pullArrow(pivot, Vec3.RIGHT.times(handle / 2));
    assertThat(boxes().get(0).size().distance(whole.size().withAxis(0, 1.5))).isLessThan(0.05);
    studio.click("Turn hulls");
    studio.drag(
        studio.inScene(pivot.plus(new Vec3(1, 1, 0).unit().times(handle))),
        studio.inScene(pivot.plus(new Vec3(-1, 1, 0).unit().times(handle))));
    assertThat(boxes().get(0).size().distance(new Vec3(2, 1.5, 1))).isLessThan(0.15);

    studio.keys(KeyCode.DELETE);
    studio.click("#hull-add", "Hull round points");
    Stream.of(
            new Vec3(-0.6, 1, 0.78), new Vec3(0.6, 1, 0.78), new Vec3(0, 2, 1), new Vec3(0, 0.5, 1))
        .forEach(point -> studio.click(studio.inScene(FOOT.plus(point))));
    studio.keys(KeyCode.ENTER);
    assertThat(boxes())
        .singleElement()
        .satisfies(box -> assertThat(box.size().distance(new Vec3(1.2, 1.5, 0.2))).isLessThan(0.1));

    for (int step = 0; step < 9; step++) {
      studio.click("Undo (Ctrl+Z)");
    }
    assertThat(studio.project()).isEqualTo(fresh);
  }

  @Test
  void generatingClearsAProbeAndKeepsALockedHull() {
    studio.click("#hull-add", "Cylinder hull");
    pullArrow(MIDDLE, Vec3.RIGHT.times(1.5));
    studio.click("Lock");
    Hull locked = sets().get(0).hulls().get(0);
    assertThat(locked.locked()).isTrue();

    studio.click("#hull-add", "Box hull", "#hull-add", "Capsule probe");
    studio.enter("#probe-radius", 0.5);
    pullArrow(MIDDLE, Vec3.RIGHT.times(0.2));
    assertThat(sets().get(0).probes().get(0).middle().x()).isCloseTo(0.2, within(0.03));
    studio.find("Problems (1)");

    studio.click("Settings");
    studio.enter("#hull-budget", 12);
    studio.click("Generate");
    studio.find("Problems");
    assertThat(sets().get(0).hulls()).contains(locked).hasSizeBetween(5, 12);
    assertThat(sets().get(0).origin()).isEqualTo(HullSet.Origin.DECKLE);

    studio.click("Sets", "New set");
    assertThat(studio.object("Pipe").component(Body.class).orElseThrow().hullSet())
        .isEqualTo(Ref.to(sets().get(1)));
    studio.click("Sets", "Delete set");
    assertThat(sets()).hasSize(1);
    assertThat(studio.object("Pipe").component(Body.class)).contains(new Body());
  }

  @Test
  void aClickOnABlockedProbeShowsItsSetAndLeavesTheObjectItsOwn() {
    studio.click("#hull-add", "Sphere probe", "Sets", "New set", "Problems (1)");
    Project before = studio.project();
    studio.click(
        "With no hulls it collides as if wrapped in film, which blocks probe 1. Generate the hulls, or mend them, with the Hulls tool.");
    studio.find("It collides by “Hulls 2”.");
    assertThat(studio.project()).isEqualTo(before);

    studio.click("#hull-add", "Box hull");
    assertThat(sets()).extracting(set -> set.hulls().size()).containsExactly(1, 0);
    studio.click("Use this");
    assertThat(studio.object("Pipe").component(Body.class)).contains(new Body());
  }
}
