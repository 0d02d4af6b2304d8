package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.platform.embedded.Photographer;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.scene.Clouds;
import dev.deckle.shared.scene.Fog;
import dev.deckle.shared.scene.Mist;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.scene.SkyDisc;
import dev.deckle.shared.scene.Stars;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Looks at whole frames of a side-on level under a black sky, whose camera is 20 m from the play
 * plane.
 */
class SkyLookTest {
  private static final int WIDTH = 160;
  private static final int HEIGHT = 90;
  private static final Colour RED = new Colour(0xff0000);
  private static final Sky BLACK =
      Yard.with(
          new Sky(),
          "top",
          Colour.BLACK,
          "horizon",
          Colour.BLACK,
          "sunlight",
          0.0,
          "disc",
          Yard.with(new SkyDisc(), "shows", SkyDisc.Shows.NOTHING));
  @TempDir Path scratch;
  private final Yard yard = new Yard();

  @BeforeEach
  void standSideOn() {
    yard.put(
        yard.player.with(
            Yard.with(
                yard.player.component(Player.class).orElseThrow(),
                "view",
                Player.View.SIDE_ON,
                "sideDistance",
                20.0,
                "fieldOfView",
                60.0,
                "lookAhead",
                0.0)));
  }

  private BufferedImage picture(Sky sky) throws IOException {
    yard.put(Yard.with(yard.level(), "sky", sky));
    ProjectFolder folder = yard.saveAtItsQuality(Files.createTempDirectory(scratch, "project"));
    return Photographer.picture(folder, folder.saved(), PlayerSettings.NONE, WIDTH, HEIGHT);
  }

  /** The pixel that shows a point. */
  private Colour at(BufferedImage picture, double x, double y, double z) {
    Player player =
        yard.project
            .find(yard.player.id(), SceneObject.class)
            .orElseThrow()
            .component(Player.class)
            .orElseThrow();
    double scale = HEIGHT / 2.0 / Math.tan(Math.toRadians(30)) / (player.sideDistance() - z);
    return new Colour(
        picture.getRGB(
                (int) (WIDTH / 2.0 + x * scale),
                (int) (HEIGHT / 2.0 - (y - player.eyeHeight() - player.cameraHeight()) * scale))
            & 0xffffff);
  }

  private static IntSummaryStatistics reds(
      BufferedImage picture, int x, int y, int width, int height) {
    return Arrays.stream(picture.getRGB(x, y, width, height, null, 0, width))
        .map(rgb -> rgb >> 16 & 255)
        .summaryStatistics();
  }

  @Test
  void fogHalfHidesWhatIsAtItsDistanceAndLowFogLetsTallThingsOut() throws IOException {
    yard.box("Near", new Vec3(-4, 3, 0), new Vec3(2, 6, 0.1));
    yard.box("Far", new Vec3(0, 15, -20), new Vec3(4, 30, 0.1));
    Fog fog = new Fog(true, RED, 25, 15, false, 4, 0.5);
    BufferedImage even = picture(Yard.with(BLACK, "fog", fog));
    assertThat(at(even, -4, 3, 0)).isEqualTo(Colour.BLACK);
    assertThat(at(even, 0, 3, -20).linear().x()).isCloseTo(0.5, within(0.02));
    BufferedImage low = picture(Yard.with(BLACK, "fog", Yard.with(fog, "low", true)));
    assertThat(at(low, 0, 3, -20).linear().x()).isCloseTo(0.5, within(0.02));
    assertThat(at(low, 0, 16, -20).red()).isLessThan(5);
  }

  @Test
  void driftingFogIsUnevenAndLiesBehindThePlayPlaneOverWaterToo() throws IOException {
    yard.box("Wall", new Vec3(-8, 4, 0), new Vec3(14, 8, 0.1));
    yard.add(
        "Pond",
        new Vec3(8, 0.5, -14),
        Yard.with(new Water(), "size", new Vec3(12, 1, 20), "clearness", 0.0));
    BufferedImage picture =
        picture(Yard.with(BLACK, "mist", new Mist(1, RED, 0.5, 6, 50, 3, 4, 1)));
    assertThat(reds(picture, 26, 28, 45, 24).getMax()).isZero();
    IntSummaryStatistics open = reds(picture, 90, 10, 60, 30);
    assertThat(open.getMax() - open.getMin()).isGreaterThan(60);
    assertThat(at(picture, 8, 1, -12).red()).isGreaterThan(60);
  }

  @Test
  void theMoonStandsWhereItIsPutAmongStarsUntilCloudsHideThem() throws IOException {
    Sky night =
        Yard.with(
            BLACK,
            "stars",
            new Stars(1, 4, 0),
            "disc",
            new SkyDisc(SkyDisc.Shows.MOON, 10, 1, true, 15, 150));
    BufferedImage clear = picture(night);
    Vec3 moon = night.towardsDisc().times(1e4);
    assertThat(moon.x()).isPositive();
    assertThat(at(clear, moon.x(), moon.y(), moon.z()).red()).isGreaterThan(180);
    assertThat(reds(clear, 0, 0, 60, 30).getMax()).isGreaterThan(110);
    assertThat(
            reds(
                    picture(Yard.with(night, "clouds", new Clouds(1, Colour.BLACK, 1, 0))),
                    0,
                    0,
                    60,
                    30)
                .getMax())
        .isLessThan(80);
  }

  @Test
  void fillLightAloneShowsAThingInItsColour() throws IOException {
    Colour grey = new Colour(0x406080);
    assertThat(
            at(
                picture(
                    Yard.with(BLACK, "fill", grey, "fog", Yard.with(new Fog(), "start", 500.0))),
                5,
                0,
                8))
        .isEqualTo(
            Colour.ofLinear(
                grey.linear()
                    .times(
                        yard.of(yard.project.modelOf(yard.ground).orElseThrow())
                            .sections()
                            .get(0)
                            .surface()
                            .colour()
                            .linear())));
  }

  @Test
  void aStretchedCopyInABatchIsLitAsItIsAlone() throws IOException {
    SceneObject ring = yard.model("Ring", Forms.torus(24), new Vec3(0, 0, 40));
    for (int x : List.of(-8, 30, 40)) {
      yard.put(
          yard.level()
              .with(
                  new SceneObject(
                      Id.random(),
                      "Copy",
                      new Placement(new Vec3(x, 6, 0), new Vec3(70, 0, 0), new Vec3(4, 12, 2)),
                      ring.components())));
    }
    Sky sunny = Yard.with(BLACK, "sunlight", 1.0);
    double batched = reds(picture(sunny), 20, 10, 55, 34).getAverage();
    // That leaves too few alike for a batch.
    yard.put(ring.with(new Look(yard.project.modelOf(ring).map(Ref::to).orElseThrow(), RED)));
    assertThat(reds(picture(sunny), 20, 10, 55, 34).getAverage())
        .isGreaterThan(10)
        .isCloseTo(batched, within(0.5));
  }

  @Test
  void shadowsReachTheEdgeOfAFarCamerasPicture() throws IOException {
    yard.put(
        yard.player.with(
            Yard.with(
                yard.player.component(Player.class).orElseThrow(),
                "view",
                Player.View.SIDE_ON,
                "sideDistance",
                50.0,
                "fieldOfView",
                60.0,
                "lookAhead",
                0.0)));
    yard.box("Wall", new Vec3(0, 15, -2), new Vec3(120, 30, 0.1));
    yard.box("Roof", new Vec3(44, 22, 2), new Vec3(8, 0.1, 8));
    BufferedImage picture =
        picture(Yard.with(BLACK, "sunlight", 1.0, "sunHeight", 45.0, "sunBearing", 0.0));
    assertThat(at(picture, 44, 17, -2).red()).isLessThan(10);
    assertThat(at(picture, -44, 17, -2).red()).isGreaterThan(60);
  }
}
