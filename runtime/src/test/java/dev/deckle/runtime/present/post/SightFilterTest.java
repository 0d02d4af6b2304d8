package dev.deckle.runtime.present.post;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.jme3.math.Vector4f;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.Texture2D;
import dev.deckle.runtime.platform.embedded.Photographer;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.material.Pixels;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.shared.vision.Difference;
import dev.deckle.shared.vision.Sight;
import dev.deckle.shared.vision.Vision;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads pixels back from the real shader. */
class SightFilterTest {
  private static final int ROW = 64;

  @Test
  void everyKindMatchesThePublishedTableWithinTwo() throws IOException {
    Path table = Checkout.HOME.resolve("../shared/data/strings/colour-vision.tsv");
    assumeTrue(Files.exists(table), "the table is not beside the checkout");
    List<List<String>> rows =
        Files.readAllLines(table).stream().map(line -> List.of(line.split("\t", -1))).toList();
    Function<String, List<Colour>> column =
        name ->
            rows.stream()
                .skip(1)
                .map(row -> Colour.parse(row.get(rows.get(0).indexOf(name))).orElseThrow())
                .toList();
    assertThat(column.apply("input")).isNotEmpty();
    for (Vision kind : Vision.values()) {
      String name =
          Words.key(kind)
              + (kind == Vision.PROTANOPIA || kind == Vision.DEUTERANOPIA ? "_brettel" : "");
      assertWithin(
          2, name, filtered(column.apply("input"), Sight.PLAIN.seenWith(kind)), column.apply(name));
    }
  }

  @Test
  void theShaderAgreesWithTheSwatches() {
    List<Colour> colours = new Random(1).ints(512, 0, 1 << 24).mapToObj(Colour::new).toList();
    for (Vision kind : Vision.values()) {
      assertWithin(
          1,
          kind,
          filtered(colours, Sight.PLAIN.seenWith(kind)),
          colours.stream().map(kind::sees).toList());
    }
  }

  @Test
  void correctionWidensWhatEachKindConfusesAndMoreSoTheStrongerItIs() {
    for (Vision kind : Vision.values()) {
      List<Colour> pairs = confusedPairs(kind);
      Sight eye = Sight.PLAIN.seenWith(kind);
      double[] before = distances(filtered(pairs, eye));
      double[] half = distances(filtered(pairs, eye.correctedFor(kind, 0.5)));
      double[] full = distances(filtered(pairs, eye.correctedFor(kind, 1)));
      assertThat(mean(half)).as("%s at half strength", kind).isGreaterThan(1.15 * mean(before));
      assertThat(mean(full))
          .as("%s", kind)
          .isGreaterThan(mean(half))
          .isGreaterThan(1.4 * mean(before))
          .isGreaterThan(new ColourSet().leastDifference());
      assertThat(
              IntStream.range(0, full.length).filter(i -> full[i] > before[i]).count()
                  / (double) full.length)
          .as("the share of pairs that part for %s", kind)
          .isGreaterThan(0.75);
    }
  }

  @Test
  void correctionLeavesEveryGreyAlone() {
    List<Colour> greys =
        IntStream.range(0, 256).mapToObj(level -> Colour.of(level, level, level)).toList();
    for (Vision kind : Vision.values()) {
      assertWithin(0, kind, filtered(greys, Sight.PLAIN.correctedFor(kind, 1)), greys);
    }
  }

  @Test
  void thePlayersSettingCorrectsTheHud(@TempDir Path scratch) throws IOException {
    Colour red = new Colour(0xd03030);
    Yard yard = new Yard();
    yard.put(
        Widgets.hud(
            Widget.of(new PanelWidget())
                .with("background", red)
                .with("solidity", 100.0)
                .with("framing", new Framing().filling())));
    PlayerSettings chosen =
        PlayerSettings.NONE
            .with(Setting.CORRECTION, "deuteranopia")
            .with(Setting.CORRECTION_STRENGTH, 0.5);
    BufferedImage picture =
        Photographer.picture(yard.saveAtItsQuality(scratch), yard.project, chosen, 64, 36);
    assertThat(new Colour(picture.getRGB(16, 9) & 0xffffff))
        .isNotEqualTo(red)
        .isEqualTo(
            filtered(List.of(red), Sight.PLAIN.correctedFor(Vision.DEUTERANOPIA, 0.5)).get(0));
  }

  /** One after the other: colours that are plainly different, but that the checks would warn of. */
  private static List<Colour> confusedPairs(Vision kind) {
    Random random = new Random(2);
    return Stream.generate(
            () -> List.of(new Colour(random.nextInt(1 << 24)), new Colour(random.nextInt(1 << 24))))
        .filter(
            pair ->
                Difference.between(pair.get(0), pair.get(1)) > 12
                    && new ColourSet().tooAlike(kind.sees(pair.get(0)), kind.sees(pair.get(1))))
        .limit(128)
        .flatMap(List::stream)
        .toList();
  }

  private static double[] distances(List<Colour> pairs) {
    return IntStream.range(0, pairs.size() / 2)
        .mapToDouble(i -> Difference.between(pairs.get(2 * i), pairs.get(2 * i + 1)))
        .toArray();
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  private static void assertWithin(
      int levels, Object what, List<Colour> seen, List<Colour> expected) {
    for (int i = 0; i < expected.size(); i++) {
      Colour one = seen.get(i);
      Colour other = expected.get(i);
      assertThat(
              Math.max(
                  Math.abs(one.red() - other.red()),
                  Math.max(
                      Math.abs(one.green() - other.green()), Math.abs(one.blue() - other.blue()))))
          .as("%s: %s for %s", what, one.hex(), other.hex())
          .isLessThanOrEqualTo(levels);
    }
  }

  /** Draws each colour as one pixel, and filters the picture. */
  private static List<Colour> filtered(List<Colour> colours, Sight sight) {
    int rows = (colours.size() + ROW - 1) / ROW;
    int[] pixels = Arrays.copyOf(colours.stream().mapToInt(Colour::rgb).toArray(), ROW * rows);
    BufferedImage picture =
        Photographer.picture(
            ROW,
            rows,
            engine -> {
              Materials materials = new Materials(engine.getAssetManager());
              Geometry quad = new Geometry("colours", new Quad(1, 1));
              quad.setMaterial(materials.create("Mirror"));
              quad.getMaterial()
                  .setTexture("Picture", new Texture2D(Pixels.image(ROW, rows, pixels)));
              quad.getMaterial().setVector4("Box", new Vector4f(0, 0, 1, 1));
              quad.getMaterial().setVector4("Part", new Vector4f(0, 1, 1, 0));
              quad.updateGeometricState();
              engine.getRenderer().setFrameBuffer(engine.getViewPort().getOutputFrameBuffer());
              engine.getRenderManager().setCamera(engine.getCamera(), false);
              engine.getRenderer().setViewPort(0, 0, ROW, rows);
              engine.getRenderManager().renderGeometry(quad);
              SightFilter filter = new SightFilter(materials);
              filter.use(sight);
              filter.apply(engine.getRenderManager(), engine.getViewPort());
            });
    return IntStream.range(0, colours.size())
        .mapToObj(i -> new Colour(picture.getRGB(i % ROW, i / ROW) & 0xffffff))
        .toList();
  }
}
