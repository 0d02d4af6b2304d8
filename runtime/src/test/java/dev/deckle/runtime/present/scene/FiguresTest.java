package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import dev.deckle.runtime.Drive;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Cuts;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Puppet;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.rule.SetColour;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class FiguresTest {
  @Test
  void aNewerProjectDressesWhatIsAlreadyDrawn() {
    Yard yard = new Yard();
    Pictures none = texture -> new Picture(new byte[0]);
    Game game = new Game(yard.project, yard, yard.level(), "en");
    World world = game.world();
    DrawnSpace root = new DrawnSpace("level");
    Figures figures =
        new Figures(
            root, new Materials(new DesktopAssetManager(true)), new Wardrobe(yard.project, none));
    figures.show(world, 1, List.of(), false);
    Material red = yard.put(Yard.with(new Material(), "colour", new Colour(0xff0000)));
    yard.put(
        yard.ground.with(
            Yard.with(yard.ground.component(Look.class).orElseThrow(), "material", Ref.to(red))));
    game.update(yard.project);
    figures.dress(new Wardrobe(yard.project, none));
    figures.show(world, 1, List.of(), false);
    assertThat(
            root.descendantMatches(Geometry.class).stream()
                .map(drawn -> drawn.getMaterial().getParam("Colour").getValue()))
        .containsExactly(new Vector3f(1, 0, 0));
  }

  @Test
  void aCutBetweenTwoAnchorsLeavesASeam() {
    Yard yard = new Yard();
    SceneObject beam =
        yard.box(
            "Beam",
            new Vec3(0, 2, -3),
            new Vec3(4, 0.2, 0.2),
            new Body(),
            new Cuttable().withAnchors(List.of(new Vec3(-2, 0, 0), new Vec3(2, 0, 0))));
    World world = new Drive(yard).cut(beam, Vec3.RIGHT, Vec3.RIGHT).idle(0.1).game.world();
    DrawnSpace root = new DrawnSpace("level");
    new Figures(
            root,
            new Materials(new DesktopAssetManager(true)),
            new Wardrobe(yard.project, texture -> new Picture(new byte[0])))
        .show(world, 1, List.of(), false);
    assertThat(
            root.getChildren().stream()
                .filter(node -> node.getName().equals("Beam"))
                .map(node -> Math.round(1000 * node.getLocalTranslation().x)))
        .containsExactly(-4, 4);
  }

  @Test
  void eachAnimatedCopyIsDrawnInItsOwnPoseAndARuleCanTintIt() {
    Yard yard = new Yard();
    SceneObject bent =
        yard.model("Bent", Puppet.mesh(), Vec3.ZERO, Yard.with(new Animator(), "loops", false));
    yard.add("Still", Vec3.ZERO, bent.component(Look.class).orElseThrow());
    yard.after(0.5, new SetColour("look.tint", Target.of(bent), Colour.BLACK));
    Drive drive = new Drive(yard);
    DrawnSpace root = new DrawnSpace("level");
    Figures figures =
        new Figures(
            root,
            new Materials(new DesktopAssetManager(true)),
            new Wardrobe(yard.project, texture -> new Picture(new byte[0])));
    figures.show(drive.game.world(), 1, List.of(), false);
    figures.show(drive.idle(2).game.world(), 1, List.of(), false);
    Function<String, Geometry> strip = name -> (Geometry) ((Node) root.getChild(name)).getChild(0);
    assertThat(
            Stream.of("Bent", "Still")
                .map(
                    name ->
                        Math.round(
                            strip
                                    .apply(name)
                                    .getMesh()
                                    .getFloatBuffer(VertexBuffer.Type.Position)
                                    .get(6)
                                * 100)))
        .containsExactly(-100, 25);
    assertThat(strip.apply("Bent").getMaterial().getParam("Colour").getValue())
        .isEqualTo(new Vector3f());
  }

  @Test
  void theFacesOfAHeavyCutWearTheInsideMaterialAtItsSizeUnderAFlashThatEnds() throws IOException {
    Yard yard = new Yard();
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), "png", png);
    Picture picture = new Picture(png.toByteArray());
    Material grain = Yard.with(new Material(), "size", 0.1, "texture", Ref.to(new Texture()));
    Material red = yard.put(Yard.with(new Material(), "colour", new Colour(0xff0000)));
    SceneObject bare =
        yard.model(
            "Ring",
            Forms.torus(64),
            Vec3.UP.times(9),
            new Body(),
            Yard.with(new Cuttable(), "insideMaterial", Ref.to(yard.put(grain))));
    SceneObject ring =
        yard.put(
            bare.with(
                Yard.with(bare.component(Look.class).orElseThrow(), "material", Ref.to(red))));
    Texture texture = Yard.with(new Texture(), "id", grain.texture().id());
    Game game = new Game(yard.project, yard, yard.level(), "en");
    World world = game.world();
    DrawnSpace root = new DrawnSpace("level");
    Figures figures =
        new Figures(
            root,
            new Materials(new DesktopAssetManager(true)),
            new Wardrobe(yard.project.with(texture), any -> picture));
    IntConsumer play =
        ticks ->
            IntStream.range(0, ticks)
                .forEach(
                    tick -> {
                      game.step(InputFrame.idle(Quat.NONE));
                      figures.show(world, 1, List.of(), false);
                    });
    world
        .cuts()
        .cut(world.inPlay(ring.id()).orElseThrow(), new Plane(Vec3.UP.times(9), Vec3.RIGHT), 0);
    play.accept(Cuts.DELAY);

    List<Node> pieces = root.descendantMatches(Node.class, "Ring");
    assertThat(pieces)
        .hasSize(2)
        .allSatisfy(
            piece -> {
              assertThat(((Geometry) piece.getChild(0)).getMaterial().getParam("Colour").getValue())
                  .isEqualTo(new Vector3f(1, 0, 0));
              Geometry cap = (Geometry) piece.getChild(1);
              assertThat(cap.getMaterial().getParam("Texture")).isNotNull();
              FloatBuffer uvs = cap.getMesh().getFloatBuffer(VertexBuffer.Type.TexCoord);
              FloatBuffer places = cap.getMesh().getFloatBuffer(VertexBuffer.Type.Position);
              assertThat(Math.hypot(uvs.get(0) - uvs.get(2), uvs.get(1) - uvs.get(3)))
                  .isCloseTo(
                      10 * Math.hypot(places.get(1) - places.get(4), places.get(2) - places.get(5)),
                      within(1e-3));
              assertThat(piece.getLocalMatParamOverrides())
                  .extracting(MatParamOverride::getName)
                  .contains("Flash");
            });
    play.accept(45);
    assertThat(pieces).allMatch(piece -> piece.getLocalMatParamOverrides().isEmpty());
  }
}
