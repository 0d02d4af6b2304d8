package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import dev.deckle.runtime.Drive;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Swatches;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.Fog;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.Quality;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.terrain.Bands;
import dev.deckle.shared.terrain.Chunking;
import dev.deckle.shared.terrain.Landmark;
import dev.deckle.shared.terrain.Relief;
import dev.deckle.shared.terrain.Terrain;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Pixels of the land and its sea, in even white light with no fog. The land is a ramp that rises to
 * the right, and is at sea level in the middle.
 */
class LandLookTest {
  private static final int SIDE = Sitting.SIDE;
  private static final Colour RED = new Colour(0xff0000);
  private static final Colour GREEN = new Colour(0x00ff00);
  private static final Colour BLUE = new Colour(0x0000ff);
  private static final Quat DOWN = Quat.ofDegrees(new Vec3(-90, 0, 0));
  private static final double TILE = 8;

  private final Yard yard = new Yard();
  private final Curve ramp =
      yard.put(
          new Curve(
              Id.random(),
              "Ramp",
              List.of(new Key(0, 0, Key.Tangent.LINEAR), new Key(1, 1, Key.Tangent.LINEAR))));
  private final Ref<dev.deckle.shared.material.Texture> texture =
      Ref.to(yard.put(new dev.deckle.shared.material.Texture()));
  private Terrain terrain =
      yard.put(
          Yard.with(
              new Terrain(), "mask", Ref.to(ramp), "chunking", new Chunking(100, 50, 6, 2, 5)));

  LandLookTest() {
    Sky white = new Sky(Colour.WHITE, Colour.WHITE, Colour.BLACK, 45, 0);
    yard.put(
        Yard.with(
            yard.level().withObjects(List.of(yard.player)),
            "sky",
            Yard.with(
                white,
                "sunlight",
                0.0,
                "fog",
                Yard.with(new Fog(), "start", 2000.0, "distance", 5000.0))));
    yard.add("Land", Vec3.ZERO, new Landscape(Ref.to(terrain), null, 0.8));
  }

  private Sitting land(double degrees, Bands bands) {
    double height = 100 * Math.tan(Math.toRadians(degrees));
    yard.put(
        Yard.with(
            terrain,
            "relief",
            Yard.with(new Relief(), "height", height, "hilliness", 0.0),
            "seaLevel",
            height / 2,
            "bands",
            bands));
    return new Sitting(yard, 1);
  }

  private static Bands coloured(Object... changes) {
    return Yard.with(
        new Bands(plain(RED), plain(GREEN), plain(BLUE), -10, 10, 90, 0.5, 0, 9), changes);
  }

  private static dev.deckle.shared.terrain.Band plain(Colour colour) {
    return new dev.deckle.shared.terrain.Band(colour, null, 4);
  }

  private static Pose over(double x, double height, double z) {
    return new Pose(new Vec3(x, height, z), DOWN);
  }

  /** For each row across a ramp of 45°, the height at which a channel first takes over. */
  private static DoubleSummaryStatistics border(
      Sitting.Photo photo, ToIntFunction<Colour> channel) {
    return IntStream.range(-20, 20)
        .mapToDouble(
            z ->
                DoubleStream.iterate(-20, x -> x < 20, x -> x + 0.1)
                    .filter(
                        x -> {
                          Colour seen = photo.at(new Vec3(x, x, z));
                          return 2 * channel.applyAsInt(seen)
                              > seen.red() + seen.green() + seen.blue();
                        })
                    .findFirst()
                    .orElse(Double.NaN))
        .summaryStatistics();
  }

  @Test
  void bandsFollowTheHeightAndNoiseMakesTheirBordersRagged() {
    Sitting.Photo even = land(45, coloured()).from(over(0, 70, 0));
    Sitting.Photo ragged = land(45, coloured("raggedness", 4.0)).from(over(0, 70, 0));
    Map.<Double, ToIntFunction<Colour>>of(-10.0, Colour::green, 10.0, Colour::blue)
        .forEach(
            (height, channel) -> {
              assertThat(border(even, channel).getMin()).isCloseTo(height, within(0.7));
              assertThat(border(even, channel).getMax()).isCloseTo(height, within(0.7));
              DoubleSummaryStatistics border = border(ragged, channel);
              assertThat(border.getAverage()).isCloseTo(height, within(2.0));
              assertThat(border.getMax() - border.getMin()).isBetween(2.0, 9.0);
            });
  }

  @Test
  void aCliffIsRockAtAnyHeight() {
    Sitting.Photo photo = land(45, coloured("cliffSlope", 40.0)).from(over(0, 70, 0));
    assertThat(border(photo, Colour::blue).getMax()).isEqualTo(-20);
  }

  private static Picture blotches() throws IOException {
    BufferedImage picture = new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB);
    int[] shades = new Random(1).ints(64, 0, 256).toArray();
    for (int i = 0; i < 32 * 32; i++) {
      picture.setRGB(i % 32, i / 32, 0x010101 * shades[i % 32 / 4 + 8 * (i / 32 / 4)]);
    }
    return new Picture(Swatches.encoded(picture, "png"));
  }

  /** Square on to a slope, from where one copy of the texture is a quarter of the picture. */
  private Sitting.Photo blotched(double degrees, Quality quality) throws IOException {
    dev.deckle.shared.terrain.Band band =
        new dev.deckle.shared.terrain.Band(Colour.WHITE, texture, TILE);
    Quat lean = Quat.around(Vec3.BACK, degrees);
    return land(degrees, coloured("sand", band, "grass", band, "rock", band))
        .texturedWith(blotches())
        .choosing(PlayerSettings.NONE.with(Setting.QUALITY, Words.key(quality)))
        .from(new Pose(lean.turn(Vec3.UP.times(4 * TILE)), lean.times(DOWN)));
  }

  /** From -1 to 1: how like itself a picture is when it is shifted. */
  private static double autocorrelation(Sitting.Photo photo, int right, int down) {
    double[] shades = photo.pixels().stream().mapToDouble(Colour::green).toArray();
    double mean = DoubleStream.of(shades).average().orElseThrow();
    return IntStream.range(0, SIDE * (SIDE - down))
            .filter(i -> i % SIDE < SIDE - right)
            .mapToDouble(i -> (shades[i] - mean) * (shades[i + right + SIDE * down] - mean))
            .average()
            .orElseThrow()
        / DoubleStream.of(shades)
            .map(shade -> (shade - mean) * (shade - mean))
            .average()
            .orElseThrow();
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "MEDIUM"})
  void aCliffsTextureIsNotStretched(Quality quality) throws IOException {
    Sitting.Photo level = blotched(0, quality);
    Sitting.Photo cliff = blotched(80, quality);
    // Laid from above alone, a blotch would be six times as long up the cliff.
    assertThat(autocorrelation(cliff, 1, 0)).isGreaterThan(0.5);
    assertThat(autocorrelation(cliff, 3, 0))
        .isCloseTo(autocorrelation(cliff, 0, 3), within(0.1))
        .isCloseTo(autocorrelation(level, 3, 0), within(0.1))
        .isLessThan(0.5);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "MEDIUM"})
  void aTexturesPeriodDoesNotShowAsItDoesOnATiledFloor(Quality quality) throws IOException {
    Sitting.Photo land = blotched(0, quality);
    for (int shift = SIDE / 8; shift <= SIDE / 2; shift++) {
      assertThat(
              List.of(
                  autocorrelation(land, shift, 0),
                  autocorrelation(land, 0, shift),
                  autocorrelation(land, shift, shift)))
          .allMatch(likeness -> likeness < 0.2);
    }
    SceneObject floor = yard.box("Floor", Vec3.ZERO, new Vec3(50, 0.1, 50));
    dev.deckle.shared.material.Material tiles =
        yard.put(
            Yard.with(new dev.deckle.shared.material.Material(), "texture", texture, "size", TILE));
    yard.put(
        floor.with(
            Yard.with(floor.component(Look.class).orElseThrow(), "material", Ref.to(tiles))));
    assertThat(autocorrelation(blotched(0, quality), SIDE / 4, 0)).isGreaterThan(0.9);
  }

  private void flood() {
    yard.add(
        "Sea",
        Vec3.ZERO,
        Yard.with(new Water(), "endless", true, "colour", BLUE, "clearness", 0.5));
  }

  private void standAt(double z) {
    yard.put(yard.player.placed(new Placement().at(new Vec3(10, 5, z))));
  }

  @ParameterizedTest
  @ValueSource(doubles = {-20, -1_000_020})
  void theSeaIsWhiteAtTheShoreShowsItsBedInTheShallowsAndHidesItFurtherOut(double z) {
    flood();
    standAt(z);
    Sitting.Photo photo =
        land(20, coloured("grassFrom", 50.0, "rockFrom", 60.0)).from(over(-4, 16, z));
    assertThat(photo.at(new Vec3(2, 0.7, z)).blue()).isZero();
    assertThat(photo.at(new Vec3(-0.2, 0, z)).green()).isGreaterThan(150);
    assertThat(photo.at(new Vec3(-5, 0, z)).red())
        .isGreaterThan(photo.at(new Vec3(-10, 0, z)).red() + 15);
    assertThat(photo.at(new Vec3(-10, 0, z)).blue()).isGreaterThan(180);
  }

  @Test
  void theSeaReachesTheHorizonWhereverTheEyeIs() {
    flood();
    Sitting.Photo photo = land(20, coloured()).from(new Pose(new Vec3(-50_000, 300, 0), Quat.NONE));
    assertThat(photo.at(new Vec3(-50_000, 600, -4000)).red()).isGreaterThan(250);
    assertThat(photo.at(new Vec3(-50_000, 0, -4000)).red()).isLessThan(215);
  }

  @Test
  void nothingIsSeenToComeOrGoAsAChunkIsLaidAgainAhead() {
    flood();
    Pose high = over(0, 400, -75);
    standAt(-49.99);
    Sitting.Photo before = land(20, coloured()).from(high);
    standAt(-50.01);
    assertThat(land(20, coloured()).from(high).countUnlike(before, 6)).isZero();
    assertThat(before.at(new Vec3(10, 3.6, -100)).green()).isGreaterThan(150);
    assertThat(before.at(new Vec3(10, 3.6, -195)).green()).isLessThan(80);
  }

  @Test
  void whatStoodOnLandThatHasFadedIsNotLeftInTheAir() {
    Prefab hut = yard.prefab(yard.box("Hut", Vec3.ZERO, new Vec3(20, 2, 8)));
    terrain =
        Yard.with(
            terrain,
            "landmarks",
            Stream.of(-100.0, -140.0)
                .map(distance -> new Landmark(Ref.to(hut), distance, 0, 0, 0, 0, false))
                .toList());
    standAt(30);
    Sitting.Photo photo = land(0, coloured()).from(over(0, 100, 110));
    assertThat(photo.at(new Vec3(0, 1, 100)).red()).isBetween(40, 200);
    assertThat(photo.at(new Vec3(0, 1, 140))).isEqualTo(photo.at(new Vec3(30, 1, 140)));
  }

  @Test
  void theLandTakesShadowsAndCastsThem() {
    yard.put(
        Yard.with(
            yard.level(),
            "sky",
            Yard.with(
                yard.level().sky(),
                "skylight",
                0.0,
                "sun",
                Colour.WHITE,
                "sunlight",
                1.0,
                "sunHeight",
                30.0,
                "sunBearing",
                90.0)));
    yard.box("Post", new Vec3(10, 4, 10), new Vec3(2, 8, 2));
    Sitting.Photo level = land(0, coloured()).from(over(0, 40, 0));
    assertThat(level.at(new Vec3(3, 0, 10)).green()).isLessThan(10);
    assertThat(level.at(new Vec3(3, 0, -10)).green()).isGreaterThan(100);
    yard.box("Slab", new Vec3(-5, 0, -10), new Vec3(4, 1, 4));
    assertThat(land(0, coloured()).from(over(0, 40, 0)).at(new Vec3(-5, 0.5, -10)).red())
        .isGreaterThan(60);
    assertThat(land(45, coloured()).from(over(0, 40, 0)).at(new Vec3(-5, 0.5, -10)).red())
        .isLessThan(10);
  }

  @Test
  void slotsKeepTheirBuffersHoweverFarTheLandIsFollowed() {
    Drive drive = new Drive(yard);
    World world = drive.game.world();
    DrawnSpace space = new DrawnSpace("level");
    Ground ground =
        new Ground(
            space,
            new Materials(new DesktopAssetManager(true)),
            new Wardrobe(yard.project, any -> null));
    Set<java.nio.Buffer> buffers = Collections.newSetFromMap(new IdentityHashMap<>());
    for (double z = 0; z > -2000; z -= 130) {
      world.teleport(world.player(), Pose.ORIGIN.movedBy(new Vec3(0, 30, z)));
      drive.idle(0.1);
      ground.show(world.expanse(), world.player().pose().position(), Quality.MEDIUM);
      for (int slot = 0; slot < space.getQuantity(); slot++) {
        FloatBuffer points =
            ((Geometry) space.getChild(slot)).getMesh().getFloatBuffer(VertexBuffer.Type.Position);
        buffers.add(points);
        assertThat(points.get(3 * 15 + 1))
            .isEqualTo(world.expanse().chunks().get(slot).heights()[15]);
      }
    }
    assertThat(buffers).hasSize(terrain.chunking().count());
  }
}
