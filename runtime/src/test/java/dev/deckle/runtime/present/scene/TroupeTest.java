package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.scene.instancing.InstancedGeometry;
import dev.deckle.runtime.Drive;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.Kits;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TroupeTest {
  @Test
  void aCrowdTakesOneDrawForEachPartAndOneThatIsHiddenIsLeftOut() {
    Yard yard = new Yard();
    Companion companion = Yard.with(new Companion(), "kit", Ref.to(Kits.boxes(yard, 1)));
    List<SceneObject> crowd =
        IntStream.range(0, 40)
            .mapToObj(i -> yard.add("Pip", new Vec3(i - 20, 0, -10), companion))
            .toList();
    yard.after(0.1, new Hide(Target.of(crowd.get(0))));
    Drive drive = new Drive(yard);
    DrawnSpace root = new DrawnSpace("level");
    Troupe troupe =
        new Troupe(
            root,
            new Materials(new DesktopAssetManager(true)),
            new Wardrobe(yard.project, texture -> fail("It has no textures")));
    for (int expected : List.of(40, 39)) {
      troupe.show(drive.game.world().acts(), 1);
      assertThat(root.descendantMatches(InstancedGeometry.class))
          .hasSize(5)
          .allMatch(batch -> batch.getNumVisibleInstances() == expected);
      drive.idle(0.2);
    }
  }
}
