package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.schema.Ref;
import org.junit.jupiter.api.Test;

class FiguresTest {
  @Test
  void aNewerProjectDressesWhatIsAlreadyDrawn() {
    Yard yard = new Yard();
    Pictures none = texture -> new Picture(new byte[0]);
    World world = new Game(yard.project, yard, yard.level(), "en").world();
    Node root = new Node();
    Figures figures =
        new Figures(
            root, new Materials(new DesktopAssetManager(true)), new Wardrobe(yard.project, none));
    figures.show(world, 1, Pose.ORIGIN);
    Material red = yard.put(Yard.with(new Material(), "colour", new Colour(0xff0000)));
    yard.put(
        yard.ground.with(
            Yard.with(yard.ground.component(Look.class).orElseThrow(), "material", Ref.to(red))));
    figures.dress(new Wardrobe(yard.project, none));
    figures.show(world, 1, Pose.ORIGIN);
    assertThat(
            root.descendantMatches(Geometry.class).stream()
                .map(drawn -> drawn.getMaterial().getParam("Colour").getValue()))
        .containsExactly(new Vector3f(1, 0, 0));
  }
}
