package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.platform.embedded.Photographer;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.Shapes;
import dev.deckle.shared.Swatches;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.Cover;
import dev.deckle.shared.material.ExtraTexture;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.material.Translucency;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Pixels of the real surface shader. What has a cover glows in the dark, so that its colours come
 * unshaded.
 */
class SurfaceLookTest {
  private static final int SIDE = 96;
  private static final Vec3 MIDDLE = new Vec3(0, 20, 0);
  private static final Colour RED = new Colour(0xff0000);
  private static final Colour GREEN = new Colour(0x00ff00);
  private static final Cover MOSS = new Cover(1, 50, GREEN, 1, 0, 0);
  private static final Sky OVERCAST = new Sky(Colour.WHITE, Colour.WHITE, Colour.BLACK, 45, 0);
  private static final Sky NIGHT = new Sky(Colour.BLACK, Colour.BLACK, Colour.BLACK, 45, 0);
  private static final Lens LENS = new Lens(Pose.ORIGIN, -0.5, 0.5, -0.5, 0.5, List.of());
  private final Yard yard = new Yard();
  private final Map<Id, Picture> pictures = new HashMap<>();

  private ExtraTexture extra(String name, int... stripes) throws IOException {
    Texture texture = yard.put(new Texture());
    pictures.put(texture.id(), new Picture(Swatches.stripes("png", 32, 32, stripes)));
    return new ExtraTexture(name, Ref.to(texture));
  }

  private SceneObject wearing(Material material, Mesh mesh, Vec3 degrees, Component... components) {
    SceneObject object = yard.model("Subject", mesh, MIDDLE, components);
    return yard.put(
        object
            .placed(new Placement(MIDDLE, degrees, Vec3.ONE))
            .with(
                Yard.with(
                    object.component(Look.class).orElseThrow(),
                    "material",
                    Ref.to(yard.put(material)))));
  }

  private static Material red(Object... changes) {
    return Yard.with(Yard.with(new Material(), "colour", RED), changes);
  }

  private static Mesh cube() {
    return Shapes.box(Vec3.ONE.times(-1), Vec3.ONE);
  }

  /** Looks at the middle from 4 m, tilted down by some degrees. */
  private Photo photo(Sky sky, double down, Consumer<Drive> play) throws Exception {
    yard.put(Yard.with(yard.level(), "sky", sky));
    Drive drive = new Drive(yard);
    play.accept(drive);
    Quat turn = Quat.ofDegrees(new Vec3(-down, 0, 0));
    Pose head = new Pose(MIDDLE.plus(turn.turn(Vec3.BACK.times(4))), turn);
    Wardrobe wardrobe = new Wardrobe(yard.project, texture -> pictures.get(texture.id()));
    return new Photo(
        Photographer.picture(
            SIDE,
            SIDE,
            engine -> {
              new Scenery(
                      new Materials(engine.getAssetManager()),
                      wardrobe,
                      List.of(new View(engine.getViewPort(), LENS)))
                  .prepare(
                      engine.getRenderManager(),
                      drive.game,
                      1,
                      InputFrame.untracked(Quat.NONE, 0, Vec3.ZERO, Set.of(), false),
                      null,
                      head);
              engine.getRenderManager().renderViewPort(engine.getViewPort(), 0);
            }),
        head);
  }

  private Photo photo(Sky sky, double down) throws Exception {
    return photo(sky, down, drive -> {});
  }

  private record Photo(BufferedImage picture, Pose head) {
    /** At a point that is given from the middle. */
    Colour at(double x, double y, double z) {
      Vec3 seen = head.toLocal(MIDDLE.plus(new Vec3(x, y, z)));
      double scale = SIDE / 2.0 / -seen.z() / LENS.right();
      return new Colour(
          picture.getRGB(
                  (int) (SIDE / 2.0 + seen.x() * scale), (int) (SIDE / 2.0 - seen.y() * scale))
              & 0xffffff);
    }

    boolean isGreen(double x, double y, double z) {
      return at(x, y, z).green() > 128 && at(x, y, z).red() < 60;
    }

    boolean isRed(double x, double y, double z) {
      return at(x, y, z).red() > 128 && at(x, y, z).green() < 60;
    }

    long count(Predicate<Colour> wanted) {
      return Arrays.stream(picture.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE))
          .mapToObj(Colour::new)
          .filter(wanted)
          .count();
    }
  }

  @ParameterizedTest
  @CsvSource({"0,0,0", "180,0,0", "90,0,0", "0,90,270"})
  void theCoverLiesOnTopAndHangsOverTheEdgeWhicheverWayUpABlockIs(double x, double y, double z)
      throws Exception {
    wearing(red("glow", 1.0, "cover", Yard.with(MOSS, "overhang", 0.5)), cube(), new Vec3(x, y, z));
    Photo photo = photo(NIGHT, 35);
    assertThat(
            List.of(
                photo.isGreen(0, 1, 0),
                photo.isGreen(0, 0.65, 1),
                photo.isRed(0, 0.3, 1),
                photo.isRed(0, -0.8, 1)))
        .containsOnly(true);
  }

  @ParameterizedTest
  @ValueSource(doubles = {30, 60, 110})
  void theCoverEndsAtItsAngleOnABall(double angle) throws Exception {
    Mesh ball = BlockOut.sphere().mesh().transformed(Affine.scaling(Vec3.ONE.times(3)));
    wearing(
        red("glow", 1.0, "cover", Yard.with(MOSS, "angle", angle)),
        ball.transformed(
            Affine.of(Pose.ORIGIN.movedBy(ball.bounds().centre().negated()), Vec3.ONE)),
        new Vec3(70, 20, 130));
    Photo photo = photo(NIGHT, 90 - angle);
    double above = Math.toRadians(angle - 9);
    double below = Math.toRadians(angle + 9);
    assertThat(photo.isGreen(0, 1.5 * Math.cos(above), 1.5 * Math.sin(above))).isTrue();
    assertThat(photo.isRed(0, 1.5 * Math.cos(below), 1.5 * Math.sin(below))).isTrue();
  }

  @Test
  void theAmountIsTheShareOfTheTopThatIsCovered() throws Exception {
    Material material = red("glow", 1.0);
    wearing(material, cube(), Vec3.ZERO);
    for (double amount : List.of(0.0, 0.25, 0.5, 0.75, 1.0)) {
      yard.put(Yard.with(material, "cover", Yard.with(MOSS, "amount", amount, "size", 0.2)));
      Photo photo = photo(NIGHT, 90);
      double covered = photo.count(pixel -> pixel.green() > 128);
      assertThat(covered / photo.count(pixel -> Math.max(pixel.green(), pixel.red()) > 128))
          .isCloseTo(amount, within(amount % 1 == 0 ? 0.001 : 0.13));
    }
  }

  @Test
  void aRaggedEdgeWanders() throws Exception {
    Material material = red("glow", 1.0);
    wearing(material, cube(), Vec3.ZERO);
    for (double ragged : List.of(0.0, 1.0)) {
      yard.put(Yard.with(material, "cover", Yard.with(MOSS, "overhang", 0.6, "ragged", ragged)));
      Photo photo = photo(NIGHT, 0);
      assertThat(
              IntStream.rangeClosed(-9, 9)
                  .mapToObj(step -> photo.isGreen(step / 10.0, 0.5, 1))
                  .distinct())
          .hasSize(ragged == 0 ? 1 : 2);
    }
  }

  @ParameterizedTest
  @CsvSource({"0,0,0", "180,90,0"})
  void theCoversTextureAndMaskLieInTheWorldHoweverTheObjectIsTurned(double x, double y, double z)
      throws Exception {
    wearing(
        red(
            "glow",
            1.0,
            "cover",
            Yard.with(MOSS, "colour", Colour.WHITE, "size", 2.0, "amount", 0.5),
            "extraTextures",
            List.of(
                extra("Cover", 0xff00ff00, 0xff0000ff),
                extra("cover mask", -1, 0xff000000, -1, -1),
                extra("kept", 0))),
        cube(),
        new Vec3(x, y, z));
    Photo photo = photo(NIGHT, 90);
    assertThat(
            List.of(
                photo.isGreen(0.25, 1, 0),
                photo.isRed(0.75, 1, 0),
                photo.at(-0.5, 1, 0).blue() > 200))
        .containsOnly(true);
  }

  @Test
  void theFaceOfACutIsCoveredOnlyWhereItFacesUp() throws Exception {
    SceneObject block =
        wearing(
            red("glow", 1.0, "cover", MOSS),
            cube(),
            Vec3.ZERO,
            new Body(),
            new Cuttable(RED, List.of(new Vec3(0, -1, -1))));
    for (double slope : List.of(30.0, 70.0)) {
      Vec3 across = Quat.ofDegrees(new Vec3(slope, 0, 0)).turn(Vec3.UP);
      Photo photo = photo(OVERCAST, 90 - slope, drive -> drive.cut(block, MIDDLE, across).idle(3));
      assertThat(slope < MOSS.angle() ? photo.isGreen(0, 0, 0) : photo.isRed(0, 0, 0)).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -2})
  void foliageGlowsFromALampInsideOrBehindIt(double lampZ) throws Exception {
    Material leaves = red();
    wearing(leaves, cube(), Vec3.ZERO);
    yard.add("Lamp", MIDDLE.plus(Vec3.BACK.times(lampZ)), new Light(Colour.WHITE, 1, 8));
    assertThat(photo(NIGHT, 0).at(0, 0, 1)).isEqualTo(Colour.BLACK);
    yard.put(Yard.with(leaves, "translucency", new Translucency(0.3, Colour.WHITE)));
    int faint = photo(NIGHT, 0).at(0, 0, 1).red();
    yard.put(
        Yard.with(
            leaves,
            "translucency",
            new Translucency(1, Colour.WHITE),
            "size",
            2.0,
            "extraTextures",
            List.of(extra("translucency", -1, 0xff000000))));
    Photo veined = photo(NIGHT, 0);
    assertThat(faint).isBetween(40, veined.at(0.4, 0, 1).red() - 30);
    assertThat(veined.at(-0.4, 0, 1)).isEqualTo(Colour.BLACK);
  }

  @Test
  void theSunShinesThroughALeafUnlessSomethingShadesIt() throws Exception {
    Sky backlit = Yard.with(NIGHT, "sun", Colour.WHITE, "sunHeight", 10.0, "sunBearing", 180.0);
    Material leaf = red();
    wearing(leaf, Shapes.box(new Vec3(-1, -1, -0.01), new Vec3(1, 1, 0)), Vec3.ZERO);
    yard.put(yard.player.placed(new Placement().at(MIDDLE.plus(Vec3.BACK.times(5)))));
    yard.box("Trunk", MIDDLE.plus(new Vec3(-1, 0, -3)), new Vec3(2, 6, 0.5));
    assertThat(photo(backlit, 0).at(0.6, 0, 0).red()).isLessThan(20);
    yard.put(Yard.with(leaf, "translucency", new Translucency(1, Colour.WHITE)));
    Photo photo = photo(backlit, 0);
    assertThat(photo.isRed(0.6, 0, 0)).isTrue();
    assertThat(photo.at(-0.6, 0, 0).red()).isLessThan(20);
  }

  @Test
  void aNormalTextureLeansTheSurfaceRightByItsRedAndUpByItsGreen() throws Exception {
    wearing(
        red(
            "size",
            2.0,
            "extraTextures",
            List.of(extra("normal", 0xffda80da, 0xff2580da, 0xff80dada, 0xff8025da))),
        cube(),
        Vec3.ZERO);
    yard.add("Lamp", MIDDLE.plus(new Vec3(10, 10, 8)), new Light(Colour.WHITE, 2, 100));
    Photo photo = photo(NIGHT, 0);
    assertThat(photo.at(0.25, 0, 1).red()).isGreaterThan(photo.at(0.75, 0, 1).red() + 100);
    assertThat(photo.at(-0.75, 0, 1).red()).isGreaterThan(photo.at(-0.25, 0, 1).red() + 100);
  }

  @Test
  void aGlowTextureShowsInTheDarkAndOcclusionKeepsTheSkysLightOut() throws Exception {
    Material material = red("size", 2.0);
    wearing(
        Yard.with(material, "extraTextures", List.of(extra("glow", 0xff00ff00, 0xff000000))),
        cube(),
        Vec3.ZERO);
    Photo dark = photo(NIGHT, 0);
    assertThat(List.of(dark.isGreen(0.5, 0, 1), dark.at(-0.5, 0, 1).equals(Colour.BLACK)))
        .containsOnly(true);
    yard.put(Yard.with(material, "extraTextures", List.of(extra("occlusion", -1, 0xff000000))));
    Photo day = photo(OVERCAST, 0);
    assertThat(List.of(day.isRed(0.5, 0, 1), day.at(-0.5, 0, 1).red() < 40)).containsOnly(true);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 12})
  void aClosedRoomIsSeenFromWithinHoweverManyThereAre(int copies) throws Exception {
    SceneObject room =
        wearing(red("glow", 1.0), Shapes.box(Vec3.ONE.times(-6), Vec3.ONE.times(6)), Vec3.ZERO);
    for (int i = 1; i < copies; i++) {
      yard.add(
          "Room", MIDDLE.plus(Vec3.RIGHT.times(20 * i)), room.component(Look.class).orElseThrow());
    }
    assertThat(photo(NIGHT, 0).count(seen -> seen.red() > 200)).isEqualTo(SIDE * SIDE);
  }
}
