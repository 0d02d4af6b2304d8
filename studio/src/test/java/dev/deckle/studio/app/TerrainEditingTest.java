package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.editor.curve.CurveBoard;
import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lays a terrain and edits it, with the real pointer and keys. */
class TerrainEditingTest {
  @TempDir Path scratch;

  @Test
  void aReadyMadeTerrainIsShapedStrewnPreviewedAndVisitedFarOut() throws Exception {
    new Yard().saveTo(scratch.resolve("game"));
    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      studio.openProject(scratch.resolve("game"));
      studio.click("Add", "Scenery", "Terrain with sea", "Edit the terrain");

      CurveBoard board = studio.find("#curve-mask");
      Point2D ridge =
          studio.onScreen(board, StudioDriver.ask(() -> board.pixelOf(Terrain.VALLEY.get(1))));
      studio.drag(ridge, ridge.add(0, 40));
      studio.enter("#field-density", 3);
      studio.enter("#terrain-distance", 20_000);

      Terrain terrain = studio.project().all(Terrain.class).get(0);
      assertThat(
              studio
                  .project()
                  .find(terrain.mask(), Curve.class)
                  .orElseThrow()
                  .keys()
                  .get(1)
                  .value())
          .isBetween(0.3, 0.9);
      assertThat(terrain.scatter().get(0).density()).isEqualTo(3);
      ImageView picture = studio.find("#land-picture");
      studio.until(
          "the player has drawn grass",
          () -> {
            Image image = picture.getImage();
            return image != null
                && Math.abs(
                        image
                                .getPixelReader()
                                .getColor(
                                    (int) (image.getWidth() / 2), (int) (image.getHeight() * 0.75))
                                .getHue()
                            - 100)
                    < 40;
          });

      studio.click("Go there");
      assertThat(studio.lens().orbit().target().z()).isCloseTo(-20_000, within(50.0));
      studio.click(studio.centre(studio.find("#scene")));
      assertThat(StudioDriver.ask(studio.document()::selection))
          .containsExactly(studio.object("Terrain with sea").id());
    }
  }
}
