package dev.deckle.runtime.present.post;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.texture.FrameBuffer;
import dev.deckle.runtime.platform.embedded.Photographer;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.material.Pixels;
import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.Quality;
import java.awt.image.BufferedImage;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the real shaders on pictures that are given pixel by pixel. */
class DarkroomTest {
  private static final int SIZE = 48;
  private static final Filters NONE = new Filters();
  private static final Colour GREY = new Colour(0x767676);

  private static BufferedImage developed(
      IntBinaryOperator rgb, Filters filters, Quality quality, double sharpening) {
    return Photographer.picture(
        SIZE,
        SIZE,
        engine -> {
          Materials materials = new Materials(engine.getAssetManager());
          Canvas given =
              new Canvas(engine.getRenderer(), SIZE, SIZE, com.jme3.texture.Image.Format.RGB8);
          given
              .texture()
              .setImage(
                  Pixels.image(
                      SIZE,
                      SIZE,
                      IntStream.range(0, SIZE * SIZE)
                          .map(i -> rgb.applyAsInt(i % SIZE, SIZE - 1 - i / SIZE))
                          .toArray()));
          FrameBuffer out = engine.getViewPort().getOutputFrameBuffer();
          engine.getRenderManager().setCamera(engine.getCamera(), false);
          new Filter(materials, "Finish").draw(engine.getRenderManager(), given, out, SIZE, SIZE);
          Darkroom darkroom = new Darkroom(materials);
          darkroom.set(filters, quality, sharpening);
          darkroom.develop(engine.getRenderManager(), engine.getCamera(), out);
          darkroom.dispose();
        });
  }

  private static Colour graded(Colour colour, Object... changes) {
    return at(developed((x, y) -> colour.rgb(), Yard.with(NONE, changes), Quality.MEDIUM, 1), 9, 9);
  }

  private static Colour at(BufferedImage picture, int x, int y) {
    return new Colour(picture.getRGB(x, y) & 0xffffff);
  }

  private static void assertNear(Colour seen, Colour expected) {
    assertThat(new double[] {seen.red(), seen.green(), seen.blue()})
        .containsExactly(
            new double[] {expected.red(), expected.green(), expected.blue()}, within(1.0));
  }

  @ParameterizedTest
  @CsvSource({"0.2, 1", "1, 1", "1, 0.5", "1, 0"})
  void sharpeningMatchesAHighPassThatIsWorkedOutByHand(double strength, double share) {
    Random random = new Random(5);
    // Soft noise at the top keeps the high-pass within its range, and hard noise below does not.
    int[] given =
        IntStream.range(0, SIZE * SIZE)
            .map(
                i ->
                    i < SIZE * SIZE / 2
                        ? 0x285ac0 + (random.nextInt() & 0x0f0f0f)
                        : random.nextInt() & 0xffffff)
            .toArray();
    BufferedImage seen =
        developed(
            (x, y) -> given[y * SIZE + x],
            Yard.with(NONE, "sharpen", true, "sharpness", strength),
            Quality.LOW,
            share);
    int[][] kernel = {
      {-1, 0, 0, 0, -1}, {0, -1, 0, -1, 0}, {0, 0, 8, 0, 0}, {0, -1, 0, -1, 0}, {-1, 0, 0, 0, -1}
    };
    double worst = 0;
    for (int i = 0; i < given.length; i++) {
      for (int shift = 0; shift < 24; shift += 8) {
        double sum = 0;
        for (int tap = 0; tap < 25; tap++) {
          int x = Math.max(0, Math.min(SIZE - 1, i % SIZE + tap % 5 - 2));
          int y = Math.max(0, Math.min(SIZE - 1, i / SIZE + tap / 5 - 2));
          sum += kernel[tap / 5][tap % 5] * ((given[y * SIZE + x] >> shift) & 255) / 255.0;
        }
        double base = ((given[i] >> shift) & 255) / 255.0;
        double high = Math.max(0, Math.min(1, sum / 2 + 0.5));
        double overlay = base < 0.5 ? 2 * base * high : 1 - 2 * (1 - base) * (1 - high);
        double expected = 255 * (base + strength * share * (overlay - base));
        worst =
            Math.max(
                worst, Math.abs(expected - ((seen.getRGB(i % SIZE, i / SIZE) >> shift) & 255)));
      }
    }
    assertThat(worst).isLessThan(0.6);
  }

  @Test
  void aStopDoublesTheLight() {
    Colour brown = new Colour(0x805020);
    assertNear(graded(brown, "exposure", 1.0), Colour.ofLinear(brown.linear().times(2)));
  }

  @Test
  void contrastLeavesMiddleGreyAndSquaresTheRest() {
    assertNear(graded(GREY, "contrast", 2.0), GREY);
    assertNear(
        graded(Colour.ofLinear(Vec3.ONE.times(0.09)), "contrast", 2.0),
        Colour.ofLinear(Vec3.ONE.times(0.045)));
  }

  @Test
  void withNoSaturationAColourIsItsLuminance() {
    assertNear(graded(new Colour(0xff0000), "saturation", 0.0), new Colour(0x7f7f7f));
  }

  @Test
  void coolIsBluerAndWarmRedderButNeitherIsBrighter() {
    for (double temperature : new double[] {-0.5, 0.5}) {
      Colour seen = graded(GREY, "temperature", temperature);
      assertThat((seen.red() - seen.blue()) / temperature).isGreaterThan(30);
      assertThat(seen.linear().dot(new Vec3(0.2126, 0.7152, 0.0722)))
          .isCloseTo(GREY.linear().x(), within(0.004));
    }
  }

  @Test
  void onlyWhatIsBrightBloomsAndEvenlyAllRound() {
    Filters bloom = Yard.with(NONE, "bloom", 1.0);
    IntFunction<IntBinaryOperator> spot =
        rgb -> (x, y) -> Math.abs(x - 23.5) < 4 && Math.abs(y - 23.5) < 4 ? rgb : 0;
    BufferedImage seen = developed(spot.apply(0xff0000), bloom, Quality.MEDIUM, 1);

    assertThat(at(seen, 28, 24).red()).isGreaterThan(at(seen, 31, 24).red() + 10);
    assertThat(at(seen, 31, 24).red()).isGreaterThan(10);
    assertThat(at(seen, 29, 24).green()).isZero();
    assertNear(at(seen, 18, 24), at(seen, 29, 24));
    assertNear(at(seen, 24, 18), at(seen, 29, 24));
    assertThat(at(developed(spot.apply(0x900000), bloom, Quality.MEDIUM, 1), 28, 24))
        .isEqualTo(Colour.BLACK);
    assertThat(at(developed(spot.apply(0xff0000), bloom, Quality.LOW, 1), 28, 24))
        .isEqualTo(Colour.BLACK);
  }
}
