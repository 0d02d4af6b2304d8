package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.VertexBuffer;
import dev.deckle.runtime.Drive;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.SetColour;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RepeatsTest {
  /** Notes how many copies each call to a graphics card would draw. */
  private static final class Counter extends com.jme3.system.NullRenderer {
    final List<Integer> calls = new ArrayList<>();

    @Override
    public void renderMesh(
        com.jme3.scene.Mesh mesh, int detail, int count, VertexBuffer[] instances) {
      calls.add(count);
    }
  }

  private final Yard yard = new Yard();
  private final DrawnSpace root = new DrawnSpace("level");
  private final Camera camera = new Camera(160, 90);

  /** A row along X, each of its own size, behind which the ground lies. */
  private List<SceneObject> row(int count, Component... components) {
    SceneObject first = yard.box("Post", Vec3.ZERO, Vec3.ONE.times(0.1), components);
    List<SceneObject> posts =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    new SceneObject(
                        Id.random(),
                        "Post",
                        new Placement(
                            new Vec3(i, 1, -5), Vec3.ZERO, Vec3.ONE.times(1 + i % 9 / 10.0)),
                        first.components()))
            .toList();
    yard.put(
        yard.level()
            .withObjects(
                Stream.concat(Stream.of(yard.player, yard.ground), posts.stream()).toList()));
    return posts;
  }

  private Figures figures() {
    return new Figures(
        root,
        new Materials(new DesktopAssetManager(true)),
        new Wardrobe(yard.project, texture -> fail("It has no textures")));
  }

  /** Seen by a flat camera whose picture spans from one X to another. */
  private List<Integer> calls(Figures figures, World world, float from, float to) {
    figures.show(world, 1, List.of(), false);
    root.updateGeometricState();
    camera.setParallelProjection(true);
    camera.setFrustum(0, 100, (from - to) / 2, (to - from) / 2, 5, -5);
    View.aim(camera, Pose.ORIGIN.movedBy(Vec3.RIGHT.times((from + to) / 2)));
    ViewPort port = new ViewPort("view", camera);
    port.attachScene(root);
    Counter counter = new Counter();
    new RenderManager(counter).renderViewPort(port, 0);
    return counter.calls;
  }

  @Test
  void fiveThousandPostsTakeOneDrawOfThoseInView() {
    row(5000);
    World world = new Drive(yard).game.world();
    Figures figures = figures();
    assertThat(calls(figures, world, -0.5f, 5000)).containsExactlyInAnyOrder(1, 5000);
    assertThat(calls(figures, world, 99.5f, 119.5f)).containsExactly(20);
    assertThat(calls(figures, world, -200, -100)).isEmpty();
  }

  @Test
  void oneThatIsTintedOrCutLeavesTheBatchAndOneThatIsHiddenIsLeftOut() {
    List<SceneObject> posts =
        row(
            10,
            new Body(),
            new Cuttable().withAnchors(List.of(new Vec3(0, -0.05, 0), new Vec3(0, 0.05, 0))));
    yard.after(
        0.1,
        new SetColour("look.tint", Target.of(posts.get(1)), Colour.BLACK),
        new Hide(Target.of(posts.get(2))));
    Drive drive = new Drive(yard);
    World world = drive.game.world();
    Figures figures = figures();
    assertThat(calls(figures, world, -1, 11)).containsExactlyInAnyOrder(1, 10);
    drive.idle(0.2);
    assertThat(calls(figures, world, -1, 11)).containsExactlyInAnyOrder(1, 1, 8);
    drive.cut(posts.get(3), new Vec3(3, 1, -5), Vec3.UP).idle(0.1);
    assertThat(calls(figures, world, -1, 11)).filteredOn(copies -> copies > 1).containsExactly(7);
  }
}
