package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Named;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.AnchorEdits;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.viewport.SceneView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the Scene view's handles, selection and camera with the real pointer and keys. */
class LevelEditingTest {
  @TempDir Path scratch;
  private StudioDriver studio;

  @BeforeEach
  void open() throws Exception {
    Yard yard = new Yard();
    yard.put(yard.player.placed(new Placement().at(new Vec3(0, 0, 7))));
    yard.box("Left", new Vec3(-3, 0.5, 0), Vec3.ONE, new Body());
    yard.box(
        "Right", new Vec3(1, 2, 0), Vec3.ONE, new Cuttable(), Yard.with(new Body(), "mass", 3.0));
    yard.saveTo(scratch.resolve("game"));
    studio = new StudioDriver(scratch.resolve("settings"));
    studio.openProject(scratch.resolve("game"));
  }

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  private Placement placement(String name) {
    return studio.object(name).placement();
  }

  /** The point on the screen that is some handle lengths from an object. */
  private Point2D near(String name, Vec3 lengths) {
    Vec3 at = placement(name).position();
    return studio.inScene(at.plus(lengths.times(Handle.SIZE * studio.lens().metresPerPixel(at))));
  }

  private List<String> selected() {
    Document document = studio.document();
    return StudioDriver.ask(
        () -> document.selected(Named.class).stream().map(Named::name).toList());
  }

  @Test
  void handlesMoveTurnAndScaleWithSnappingAndEscape() {
    studio.click(near("Left", Vec3.ZERO));
    Project before = studio.project();
    studio.hold(near("Left", Vec3.UP.times(0.7)), near("Left", Vec3.UP.times(1.2)));
    assertThat(placement("Left").position().y()).isGreaterThan(1);
    studio.keys(KeyCode.ESCAPE);
    studio.robot.release(MouseButton.PRIMARY);
    assertThat(studio.project()).isEqualTo(before);

    studio.keys(KeyCode.Y);
    studio.keys(KeyCode.E);
    studio.drag(near("Left", new Vec3(0.5, 0, 0.866)), near("Left", new Vec3(0.866, 0, -0.5)));
    assertThat(placement("Left").rotation()).isEqualTo(new Vec3(0, 90, 0));

    studio.keys(KeyCode.R);
    studio.drag(near("Left", Vec3.RIGHT.times(0.7)), near("Left", Vec3.RIGHT.times(1.7)));
    assertThat(placement("Left").scale())
        .as("the world's X is now its own Z")
        .isEqualTo(new Vec3(1, 1, 2));

    studio.keys(KeyCode.W);
    studio.keys(KeyCode.T);
    Vec3 start = placement("Left").position();
    double length = Handle.SIZE * studio.lens().metresPerPixel(start);
    studio.drag(
        near("Left", Vec3.FORWARD.times(0.8)), near("Left", Vec3.FORWARD.times(0.8 + 2 / length)));
    assertThat(placement("Left").position())
        .as("its own X is the world's -Z")
        .isEqualTo(start.plus(Vec3.FORWARD.times(2)));
    IntStream.range(0, 3).forEach(i -> studio.keys(KeyCode.CONTROL, KeyCode.Z));
    assertThat(studio.project()).isEqualTo(before);
  }

  @Test
  void aBoxSelectsSeveralWhichAreEditedCopiedAndDroppedTogether() {
    studio.drag(
        near("Left", new Vec3(-0.7, -0.5, 0.3)).add(0, 20), near("Right", new Vec3(0.7, 0.6, 0)));
    assertThat(selected()).containsExactly("Left", "Right");
    assertThat(studio.shows("Cuttable")).as("only shared components are shown").isFalse();
    studio.enter("#field-mass", "15/2");
    studio.enter("#field-position-2", "1,5");
    assertThat(
            Stream.of("Left", "Right")
                .map(name -> studio.object(name).component(Body.class).orElseThrow().mass()))
        .containsOnly(7.5);
    assertThat(Stream.of("Left", "Right").map(name -> placement(name).position()))
        .containsExactly(new Vec3(-3, 0.5, 1.5), new Vec3(1, 2, 1.5));

    Point2D label = studio.centre(studio.find("Friction"));
    studio.drag(label, label.add(40, 0));
    assertThat(studio.object("Right").component(Body.class).orElseThrow().friction())
        .isCloseTo(0.8, within(0.011));

    studio.click("Move");
    studio.keys(KeyCode.PAGE_DOWN);
    assertThat(placement("Right").position().y()).isEqualTo(0.5);
    studio.keys(KeyCode.CONTROL, KeyCode.C);
    studio.keys(KeyCode.CONTROL, KeyCode.D);
    studio.keys(KeyCode.CONTROL, KeyCode.V);
    assertThat(selected()).containsExactly("Left 3", "Right 3");
    assertThat(studio.object("Right 3").components())
        .isEqualTo(studio.object("Right").components());
  }

  @Test
  void aPrefabIsPlacedOverriddenChangedAndReverted() {
    Function<String, Body> body = name -> studio.object(name).component(Body.class).orElseThrow();
    studio.click("Left");
    studio.keys(KeyCode.CONTROL, KeyCode.G);
    studio.keys(KeyCode.ENTER);
    Node tile = StudioDriver.ask(() -> studio.robot.lookup(".asset-prefab").query());
    studio.click(studio.centre(tile));
    studio.click("Place");
    assertThat(studio.shows("#revert-mass")).isFalse();
    studio.enter("#field-mass", 2);
    studio.click("1 override");
    assertThat(studio.shows("Body › Mass")).isTrue();
    studio.keys(KeyCode.ESCAPE);

    studio.click("Open");
    assertThat(studio.shows("Player")).isFalse();
    studio.click(studio.inScene(Vec3.ZERO));
    studio.enter("#field-mass", 40);
    studio.enter("#field-bounce", 0.5);
    studio.click(studio.centre(tile));
    studio.drag(studio.centre(tile), studio.inScene(Vec3.ZERO));
    studio.find("A prefab cannot be inside itself");
    studio.click("OK", "Back to the level");
    assertThat(selected()).containsExactly("Left 2");
    assertThat(Stream.of("Left", "Left 2").map(body))
        .extracting(Body::mass, Body::bounce)
        .containsExactly(
            org.assertj.core.groups.Tuple.tuple(40.0, 0.5),
            org.assertj.core.groups.Tuple.tuple(2.0, 0.5));

    studio.click("Left 2", "#revert-mass");
    assertThat(body.apply("Left 2").mass()).isEqualTo(40);
    studio.enter("#field-mass", 5);
    studio.click("Revert all");
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    assertThat(body.apply("Left 2").mass()).isEqualTo(5);
  }

  @Test
  void typingIsNeverAShortcutAndLockedOrHiddenThingsAreNotPicked() {
    Orbit view = studio.lens().orbit();
    studio.click("#outline-search");
    studio.type("rig");
    assertThat(studio.shows("Player")).isFalse();
    studio.click("Right");
    studio.click("Lock or unlock in the Scene view");
    studio.click("#field-name");
    studio.type("e7f5");
    studio.keys(KeyCode.ESCAPE);
    assertThat(studio.lens().orbit()).isEqualTo(view);
    assertThat(StudioDriver.ask(studio.<ToggleButton>find("Move")::isSelected)).isTrue();
    studio.click(near("Right", Vec3.ZERO));
    assertThat(selected()).containsExactly("Ground");
    studio.fill("#outline-search", "ground");
    studio.point(studio.centre(studio.find("Ground")));
    studio.click("Hide or show in the Scene view");
    studio.click(near("Right", Vec3.ZERO));
    assertThat(selected()).isEmpty();
  }

  @Test
  void aChildStaysPutWhenParentedAndThenGoesWithItsParent() {
    Function<String, Vec3> inWorld =
        name ->
            new Family(studio.project().all(Level.class).get(0))
                .inWorld(studio.object(name))
                .placement()
                .position()
                .rounded(2);
    studio.click("Left");
    studio.enter("#field-rotation-1", 90);
    studio.drag(studio.centre(studio.find("Right")), studio.centre(studio.find("Left")));
    assertThat(studio.object("Right").parent()).isEqualTo(Yard.ref(studio.object("Left")));
    assertThat(placement("Right").position()).isEqualTo(new Vec3(0, 1.5, 4));

    studio.click("Anchors");
    studio.click(studio.inScene(new Vec3(1, 2, 0)));
    assertThat(studio.object("Right").component(Cuttable.class).orElseThrow().anchors())
        .singleElement()
        .satisfies(anchor -> assertThat(anchor.length()).isBetween(0.5, 0.87));
    assertThat(inWorld.apply("Right")).isEqualTo(new Vec3(1, 2, 0));
    studio.keys(KeyCode.PAGE_DOWN);
    assertThat(inWorld.apply("Right")).isEqualTo(new Vec3(1, 0.5, 0));

    studio.click("Left");
    studio.enter("#field-position-2", 2);
    assertThat(inWorld.apply("Right")).isEqualTo(new Vec3(1, 0.5, 2));
    studio.keys(KeyCode.CONTROL, KeyCode.D);
    assertThat(selected()).containsExactly("Left 2");
    assertThat(studio.object("Right 2").parent()).isEqualTo(Yard.ref(studio.object("Left 2")));
    ListView<?> rows = (ListView<?>) studio.find("#outline").lookup(".list-view");
    assertThat(StudioDriver.ask(rows.getItems()::size)).isEqualTo(7);
    studio.click("Fold or unfold");
    assertThat(StudioDriver.ask(rows.getItems()::size)).isEqualTo(6);
    studio.click("Left");
    studio.keys(KeyCode.DELETE);
    assertThat(studio.project().all(Level.class).get(0).objects())
        .extracting(SceneObject::name)
        .containsExactly("Player", "Ground", "Left 2", "Right 2");
  }

  @Test
  void theOutlineActsOnlyOnWhatItShowsAndALevelIsNotDeletedUnasked() {
    assertThat(selected()).isEmpty();
    studio.click("Right");
    studio.robot.press(KeyCode.CONTROL);
    studio.click("Left");
    studio.robot.release(KeyCode.CONTROL);
    assertThat(selected()).containsExactly("Right", "Left");
    studio.fill("#outline-search", "rig");
    studio.click("Right");
    assertThat(selected()).containsExactly("Right");
    studio.keys(KeyCode.PAGE_DOWN);
    assertThat(placement("Right").position().y()).isEqualTo(0.5);
    studio.keys(KeyCode.F2);
    studio.enter("#new-name", "Rigid");
    studio.point(studio.centre(studio.find("Rigid")));
    studio.robot.clickOn(MouseButton.SECONDARY);
    studio.click("Delete");
    studio.find("Deleted “Rigid”. Undo brings it back.");

    studio.click(studio.centre(studio.find("Yard")));
    studio.keys(KeyCode.CONTROL, KeyCode.C);
    studio.keys(KeyCode.CONTROL, KeyCode.V);
    assertThat(selected()).containsExactly("Yard 2");
    assertThat(studio.shows("Deleted “Rigid”. Undo brings it back.")).isFalse();
    studio.keys(KeyCode.DELETE);
    studio.find("Delete the level “Yard 2”?");
    studio.keys(KeyCode.ESCAPE);
    assertThat(studio.project().all(Level.class)).hasSize(2);
  }

  @Test
  void theCameraOrbitsFliesAndIsRemembered() {
    Point2D middle = studio.inScene(studio.lens().orbit().target());
    Orbit start = studio.lens().orbit();
    studio.point(middle);
    studio.robot.press(MouseButton.MIDDLE);
    studio.point(middle.add(100, 0));
    studio.robot.release(MouseButton.MIDDLE);
    assertThat(studio.lens().orbit().yaw()).isCloseTo(start.yaw() - 30, within(1.0));
    studio.robot.press(MouseButton.SECONDARY).press(KeyCode.E);
    SceneView view = studio.find("#scene-view");
    studio.until("it has flown up", () -> view.orbit().get().target().y() > 1);
    studio.robot.release(KeyCode.E).release(MouseButton.SECONDARY);
    assertThat(StudioDriver.ask(studio.<ToggleButton>find("Move")::isSelected)).isTrue();
    studio.keys(KeyCode.DIGIT7);
    studio.keys(KeyCode.DIGIT5);
    assertThat(studio.inScene(new Vec3(3, 0, 0)).distance(studio.inScene(new Vec3(3, 5, 0))))
        .isLessThan(0.5);
    Orbit left = studio.lens().orbit();
    studio.until(
        "it would outlast a kill",
        () ->
            Files.readString(scratch.resolve("settings/studio.properties"))
                .contains(left.toText()));
    studio.keys(KeyCode.CONTROL, KeyCode.W);
    studio.click("game");
    assertThat(studio.lens().orbit()).isEqualTo(left);
  }

  @Test
  void shapesComeFromThePaletteAndFromADrawnOutline() {
    studio.keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.P);
    studio.type("add stai");
    studio.keys(KeyCode.ENTER);
    assertThat(selected()).containsExactly("Stairs");
    studio.click("Extrude");
    studio.robot.press(KeyCode.CONTROL);
    Stream.of(
            new Vec3(3, 0, 3),
            new Vec3(7, 0, 3),
            new Vec3(7, 0, 6),
            new Vec3(5, 0, 4),
            new Vec3(3, 0, 6))
        .forEach(corner -> studio.click(studio.inScene(corner)));
    studio.robot.release(KeyCode.CONTROL);
    studio.keys(KeyCode.ENTER);
    assertThat(
            Measures.of(studio.document().meshOf(studio.object("Extrusion")).orElseThrow())
                .volume())
        .isCloseTo(8, within(0.001));
  }

  @Test
  void anOverwrittenSourceIsRefreshedForReviewAndUndoBringsItBack() throws IOException {
    Path source =
        Shapes.writeObj(Shapes.box(Vec3.ZERO, Vec3.ONE.times(200)), scratch.resolve("trunk é.obj"));
    studio.keys(KeyCode.CONTROL, KeyCode.I);
    studio.enter("#model-file", source);
    studio.choose("#import-unit", "Centimetres");
    studio.find("2 × 2 × 2 m");
    studio.click("Import");
    studio.settle();
    studio.click("Anchors");
    studio.click(studio.inScene(placement("trunk é").position().plus(new Vec3(1, 1.9, 1))));
    Supplier<Double> height =
        () ->
            Numbers.round(
                studio
                    .document()
                    .meshOf(studio.object("trunk é"))
                    .orElseThrow()
                    .bounds()
                    .size()
                    .y(),
                3);

    Shapes.writeObj(Shapes.box(Vec3.ZERO, new Vec3(200, 3000, 200)), source);
    studio.click("Problems (1)", "Mark as reviewed");
    assertThat(height.get()).isEqualTo(30);
    assertThat(AnchorEdits.inWorld(studio.object("trunk é"))).hasSize(1);
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    assertThat(height.get()).isEqualTo(2);
  }
}
