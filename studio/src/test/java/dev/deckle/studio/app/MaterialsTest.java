package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Swatches;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes a material with the real pointer and keys, and looks at what the Scene view draws. */
class MaterialsTest {
  @TempDir Path scratch;
  private StudioDriver studio;

  @BeforeEach
  void open() throws Exception {
    Yard yard = new Yard();
    yard.put(yard.player.placed(new Placement().at(new Vec3(0, 0, 7))));
    yard.put(
        yard.box("Wall", Vec3.ZERO, Vec3.ONE)
            .placed(new Placement(new Vec3(-3, 2, 0), Vec3.ZERO, new Vec3(4, 4, 1))));
    yard.add("Lamp", new Vec3(3, 1, 0), new Light(new Colour(0x0000ff), 3, 3));
    yard.saveTo(scratch.resolve("game"));
    studio = new StudioDriver(scratch.resolve("settings"));
    studio.openProject(scratch.resolve("game"));
  }

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  private void sees(Vec3 point, Predicate<Color> wanted) {
    Point2D at = studio.inScene(point);
    studio.until(
        "the colour at " + point,
        () -> wanted.test(new javafx.scene.robot.Robot().getPixelColor(at)));
  }

  @Test
  void aCardStaysFoldedOrOpenWhenItsFormComesBack() {
    studio.click("Yard");
    assertThat(
            studio.shows("#field-phase")
                || studio.shows("#field-ownColour")
                || studio.shows("#field-amount"))
        .isFalse();
    studio.click("Stars");
    studio.until("the stars' amount", () -> studio.shows("#field-amount"));
    studio.click("#fold-sky");
    studio.until("the sky to fold", () -> !studio.shows("#field-sunlight"));

    studio.click("Wall");
    studio.until("another form", () -> !studio.shows("#fold-sky"));
    studio.click("Yard");

    studio.until("the filters", () -> studio.shows("#field-bloom"));
    assertThat(studio.shows("#field-sunlight")).isFalse();
  }

  @Test
  void aBarIsDraggedAsOneStepEvenWhereThatBringsMoreFields() {
    studio.click("Yard");
    studio.click("#field-bloom");
    Node bar = studio.find("#bar-bloom");
    Point2D middle = studio.centre(bar);

    studio.drag(middle.add(-40, 0), middle);

    assertThat(studio.project().all(Level.class).get(0).filters().bloom())
        .isCloseTo(2, within(0.1));
    studio.until("the bloom's further fields", () -> studio.shows("#field-bloomSpread"));
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    assertThat(studio.project().all(Level.class).get(0).filters()).isEqualTo(new Filters());
  }

  @Test
  void aFaceIsAsBrightWhateverItsObjectsScale() {
    studio.click("Wall");
    // Only the handles are in front of the wall, and they are at its middle.
    Point2D face = studio.inScene(new Vec3(-4.3, 0.9, 0.5));
    Color unscaled = studio.colourAt(face);
    for (double depth : List.of(0.1, 4.0)) {
      studio.enter("#field-scale-2", depth);
      studio.enter("#field-position-2", 0.5 - depth / 2);
      assertThat(studio.colourAt(face).getBrightness())
          .isCloseTo(unscaled.getBrightness(), within(0.01));
    }
  }

  @Test
  void anImportedTextureIsWornBySizeAndFollowsItsFile() throws Exception {
    Predicate<Color> red = colour -> colour.getRed() > 0.4 && colour.getGreen() < 0.1;
    Predicate<Color> green = colour -> colour.getGreen() > 0.4 && colour.getRed() < 0.1;
    sees(new Vec3(3.3, 0, 0.3), colour -> colour.getBlue() > colour.getRed() + 0.15);

    Path file =
        Files.write(
            scratch.resolve("Stripes.PNG"),
            Swatches.stripes("png", 32, 32, 0xffff0000, 0xff00ff00));
    studio.click("Import…");
    studio.enter("#model-file", file);
    studio.settle();
    studio.click("New", "Material");
    Node assets = studio.find("#assets");
    studio.choose("#field-texture", "Stripes");
    studio.enter("#field-size", 2);
    studio.click(studio.inScene(new Vec3(-4.5, 3.5, 0.5)));
    studio.choose("#field-material", studio.project().all(Material.class).get(0).name());
    // Selecting something else takes the handles out of the way.
    studio.click("Player");
    sees(new Vec3(-4.5, 0.7, 0.5), red);
    sees(new Vec3(-3.5, 0.7, 0.5), green);
    sees(new Vec3(-2.5, 0.7, 0.5), red);

    Files.write(file, Swatches.stripes("png", 16, 16, 0xff00ff00));
    sees(new Vec3(-4.5, 0.7, 0.5), green);

    // The ground is the first model among the assets.
    studio.click(studio.centre(StudioDriver.ask(() -> assets.lookup(".asset-model"))));
    studio.choose("#surface-0", studio.project().all(Material.class).get(0).name());
    sees(new Vec3(-1.5, 0, 2.5), green);

    /* A cover's first picture turns it on, and it lies on top of the wall alone. */
    Material worn = studio.project().all(Material.class).get(0);
    studio.click(studio.centre(StudioDriver.ask(() -> assets.lookup(".asset-material"))));
    studio.choose("#field-texture", "None");
    studio.choose("#add-extra-texture", "Cover");
    studio.choose("#extra-texture-0", "Stripes");
    sees(new Vec3(-4.5, 4, 0), green);
    sees(new Vec3(-4.5, 0.7, 0.5), green.negate());
    studio.click(studio.centre(studio.find("#extra-remove-0")));
    assertThat(studio.project().find(worn.id(), Material.class).orElseThrow().extraTextures())
        .isEmpty();
  }
}
