package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.math.Vector3f;
import dev.deckle.runtime.Drive;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.geometry.stroke.Daub;
import dev.deckle.shared.geometry.stroke.Stroke;
import dev.deckle.shared.geometry.stroke.WetStroke;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.schema.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaintBatchTest {
  private final Yard yard = new Yard();
  private final World world = new Drive(yard).game.world();
  private final Entity ground = world.inPlay(yard.ground.id()).orElseThrow();
  private final DrawnSpace root = new DrawnSpace("level");
  private final Figures figures =
      new Figures(
          root,
          new Materials(new DesktopAssetManager(true)),
          new Wardrobe(yard.project, texture -> new Picture(new byte[0])));

  @Test
  void anObjectsStrokesAreOneBatchThatFollowsEachChange() {
    List<Stroke> all = IntStream.range(0, 500).mapToObj(this::stroke).toList();
    for (List<Stroke> strokes :
        List.of(
            all.subList(0, 2), all.subList(0, 3), all, Lists.without(all, 7), all.subList(0, 1))) {
      List<PaintBatch> batches = shown(strokes);
      assertThat(batches).hasSize(1);
      com.jme3.scene.Mesh mesh = batches.get(0).getMesh();
      List<Vec3> drawn = new ArrayList<>();
      for (int i = 0; i < mesh.getTriangleCount(); i++) {
        Vector3f last = new Vector3f();
        mesh.getTriangle(i, new Vector3f(), new Vector3f(), last);
        drawn.add(Jme.vec3(last));
      }
      assertThat(drawn)
          .isEqualTo(
              strokes.stream()
                  .flatMap(stroke -> stroke.ribbon().daubs())
                  .flatMap(Daub::triangles)
                  .map(Triangle::c)
                  .toList());
    }
    assertThat(shown(List.of())).isEmpty();
  }

  private List<PaintBatch> shown(List<Stroke> strokes) {
    world.paintwork().set(ground, strokes);
    figures.show(world, 1, List.of(), false);
    return root.descendantMatches(PaintBatch.class);
  }

  private Stroke stroke(int number) {
    WetStroke stroke =
        new WetStroke(ground.shape().orElseThrow().patches(), new Colour(number), 0.03, 0.02);
    stroke.moveTo(new Vec3(0.05 * number, 0.5, 0), Vec3.UP);
    stroke.moveTo(new Vec3(0.05 * number, 0.5, 1), Vec3.UP);
    return stroke.lift().orElseThrow();
  }
}
