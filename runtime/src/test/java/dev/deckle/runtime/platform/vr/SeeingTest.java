package dev.deckle.runtime.platform.vr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.app.PlayerMain;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the real player submits to the stand-in runtime. */
@org.junit.jupiter.api.condition.EnabledOnOs(
    value = org.junit.jupiter.api.condition.OS.LINUX,
    architectures = "amd64")
class SeeingTest {
  private static final Colour GREY = new Colour(0x808080);
  private static final Vec3 MARKER = new Vec3(-0.8, 1.65, -1.2);
  private static final Vec3 MUG = new Vec3(0.1, 1.3, -0.5);
  private static final Vec3 SHADE = new Vec3(-1, 0, -2);

  /** Where the head starts in its room, which is then over the world's origin. */
  private static final Vec3 START = new Vec3(0.7, 0, -0.4);

  /** It has moved, and is turned, tilted and rolled by these degrees. */
  private static final Vec3 HEAD = new Vec3(0.15, 1.5, 0.1);

  private static final double YAW = 20;
  private static final double PITCH = -12;
  private static final double ROLL = 9;

  /** For each picture. The second is far more than anyone's, so that a stale one shows. */
  private static final double[] EYES_APART = {0.064, 0.3};

  @TempDir static Path scratch;
  private static StandInRuntime headset;

  @BeforeAll
  static void play() throws Exception {
    Yard yard = new Yard();
    yard.put(Yard.with(yard.level(), "sky", new Sky(GREY, GREY, Colour.WHITE, 45, 0)));
    yard.put(Yard.with(yard.level(), "filters", Yard.with(new Filters(), "sharpen", true)));
    Material red = yard.put(Yard.with(new Material(), "colour", new Colour(0xff0000), "glow", 1.0));
    SceneObject marker = yard.box("Marker", MARKER, Vec3.ONE.times(0.08));
    yard.put(
        marker.with(
            Yard.with(marker.component(Look.class).orElseThrow(), "material", Ref.to(red))));
    yard.box("Roof", SHADE.plus(new Vec3(0, 8, 8)), new Vec3(1, 0.1, 1));
    yard.box("Mug", MUG, Vec3.ONE.times(0.16), new Body(), new Holdable());
    yard.put(
        Yard.with(
            new HandStyle(Id.random(), Interactive.Manner.HOLD),
            "outline",
            8.0,
            "outlineColour",
            new Colour(0x00ff00),
            "lessons",
            0));
    Path project = yard.saveAtItsQuality(scratch.resolve("project")).root();

    headset =
        new StandInRuntime(scratch, "vive_controller")
            .set("hidden/0", 0, 0, 0.2, 0, 0, 0.2, 1, 1, 1, 0.8, 0.8, 1)
            .pose("/user/head", Pose.ORIGIN.movedBy(START.withAxis(1, 1.6)))
            .rest(3)
            .pose(
                "/user/head",
                new Pose(START.plus(HEAD), Quat.ofDegrees(new Vec3(PITCH, YAW, ROLL))))
            .hand(
                "/user/hand/left", Pose.ORIGIN.movedBy(START.plus(MUG).plus(Vec3.BACK.times(0.09))))
            .set("paced")
            .rest(20)
            .photograph(0)
            .eyesApart(EYES_APART[1])
            .event(StandInRuntime.LENSES_MOVED)
            .rest(1)
            .photograph(1);
    headset.run(
        headset.command(
            PlayerMain.class,
            project,
            "--vr",
            "--size=160x90",
            "--frames",
            headset.frames(),
            "--screenshot",
            scratch.resolve("mirror.png")));
  }

  @Test
  void aMarkerLandsWithinAPixelOfItsPlaceInEachEyeAndFollowsTheLenses() throws Exception {
    for (int picture = 0; picture < 2; picture++) {
      for (int eye = 0; eye < 2; eye++) {
        assertThat(
                middleOf(headset.picture(picture, eye), SeeingTest::redness)
                    .distance(pixelOf(MARKER, picture, eye)))
            .as("picture %d, eye %d", picture, eye)
            .isLessThan(1);
      }
    }
  }

  @Test
  void eachEyeIsFilteredByItself() throws Exception {
    for (int eye = 0; eye < 2; eye++) {
      // Sharpening rims a red thing with cyan.
      Vec3 rim =
          middleOf(
              headset.picture(1, eye),
              pixel -> pixel.green() == pixel.blue() && pixel.green() - pixel.red() > 10 ? 1 : 0);
      assertThat(rim.distance(pixelOf(MARKER, 1, eye))).isLessThan(1.5);
    }
  }

  @Test
  void grey128ArrivesAs128() throws Exception {
    for (int eye = 0; eye < 2; eye++) {
      assertThat(seen(new Vec3(-40, 30, -60), eye)).isEqualTo(GREY);
    }
  }

  @Test
  void edgesAreMultisampled() throws Exception {
    assertThat(
            Stream.of(headset.picture(0, 1)).flatMap(Stream::of).mapToDouble(SeeingTest::redness))
        .anyMatch(share -> share > 0.2 && share < 0.8)
        .anyMatch(share -> share > 0.95);
  }

  @Test
  void theHiddenAreaIsLeftBlackWhicheverWayItIsWoundAndMayBeMissing() throws Exception {
    Colour[][] left = headset.picture(0, 0);
    int top = StandInRuntime.HEIGHT - 3;
    assertThat(List.of(left[2][2], left[top][StandInRuntime.WIDTH - 3])).containsOnly(Colour.BLACK);
    assertThat(
            List.of(left[top][2], left[2][StandInRuntime.WIDTH - 3], headset.picture(0, 1)[2][2]))
        .doesNotContain(Colour.BLACK);
  }

  @Test
  void eachEyeHasTheShadowAndTheOutlineInTheirPlaces() throws Exception {
    for (int eye = 0; eye < 2; eye++) {
      assertThat(seen(SHADE, eye).green())
          .isLessThan(seen(SHADE.plus(Vec3.RIGHT.negated()), eye).green() - 30);
      assertThat(
              middleOf(
                      headset.picture(1, eye),
                      pixel -> pixel.green() - Math.max(pixel.red(), pixel.blue()) > 60 ? 1 : 0)
                  .distance(pixelOf(MUG, 1, eye)))
          .isLessThan(5);
    }
  }

  @Test
  void theWindowMirrorsAnEye() throws Exception {
    BufferedImage mirror = ImageIO.read(scratch.resolve("mirror.png").toFile());
    assertThat(new Colour(mirror.getRGB(150, 1) & 0xffffff)).isEqualTo(GREY);
    assertThat(Arrays.stream(mirror.getRGB(0, 0, 160, 45, null, 0, 160)).mapToObj(Colour::new))
        .anyMatch(pixel -> redness(pixel) > 0.9);
  }

  /** With none of the product's own geometry: the head's three turns are undone one by one. */
  private static Vec3 pixelOf(Vec3 point, int picture, int eye) {
    double[] at = {point.x() - HEAD.x(), point.y() - HEAD.y(), point.z() - HEAD.z()};
    turn(at, 2, 0, -YAW);
    turn(at, 1, 2, -PITCH);
    turn(at, 0, 1, -ROLL);
    double ahead = 0.015 - at[2];
    double across = (at[0] - (eye - 0.5) * EYES_APART[picture]) / ahead;
    double[] edges = StandInRuntime.EDGES[eye];
    return new Vec3(
        StandInRuntime.WIDTH * (across - edges[0]) / (edges[1] - edges[0]),
        StandInRuntime.HEIGHT * (at[1] / ahead - edges[2]) / (edges[3] - edges[2]),
        0);
  }

  private static void turn(double[] at, int from, int towards, double degrees) {
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    double first = at[from];
    at[from] = cos * first - sin * at[towards];
    at[towards] = sin * first + cos * at[towards];
  }

  private static Colour seen(Vec3 point, int eye) throws IOException {
    Vec3 pixel = pixelOf(point, 0, eye);
    return headset.picture(0, eye)[(int) pixel.y()][(int) pixel.x()];
  }

  private static double redness(Colour pixel) {
    return pixel.green() == pixel.blue() ? Math.max(0, pixel.red() - pixel.green()) / 255.0 : 0;
  }

  private static Vec3 middleOf(Colour[][] picture, ToDoubleFunction<Colour> weight) {
    Vec3 sum = Vec3.ZERO;
    for (int y = 0; y < StandInRuntime.HEIGHT; y++) {
      for (int x = 0; x < StandInRuntime.WIDTH; x++) {
        sum = sum.plus(new Vec3(x + 0.5, y + 0.5, 1).times(weight.applyAsDouble(picture[y][x])));
      }
    }
    assertThat(sum.z()).as("pixels of that colour").isGreaterThan(4);
    return sum.times(1 / sum.z()).withAxis(2, 0);
  }
}
