package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.project.Project;
import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Draws a shape and tries it with the real pointer. */
class ShapeEditingTest {
  @TempDir Path scratch;

  private static void stroke(
      StudioDriver studio, String pad, double fromX, double fromY, double toX, double toY) {
    Point2D centre = studio.centre(studio.find(pad));
    studio.drag(centre.add(fromX, fromY), centre.add(toX, toY));
  }

  @Test
  void eachStrokeIsOneUndoAndATryIsScoredWithoutAnEdit() throws Exception {
    new Yard().saveTo(scratch.resolve("game"));
    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      studio.openProject(scratch.resolve("game"));
      studio.click("Shapes", "#new-shape", "Blank");
      stroke(studio, "#shape-pad", -80, -80, 80, -80);
      stroke(studio, "#shape-pad", 0, -80, 0, 80);
      stroke(studio, "#shape-pad", -60, 40, 60, 60);
      studio.keys(KeyCode.CONTROL, KeyCode.Z);
      Project drawn = studio.project();
      assertThat(drawn.all(DrawnShape.class).get(0).lines()).hasSize(2);

      javafx.scene.control.Label verdict = studio.find("#shape-verdict");
      stroke(studio, "#shape-trial", 50, 2, -40, 0);
      assertThat(StudioDriver.ask(verdict::getText)).endsWith("it needs 60%");
      stroke(studio, "#shape-trial", -40, 45, -42, -45);
      assertThat(StudioDriver.ask(verdict::getText)).endsWith("it passes");
      assertThat(studio.project()).isEqualTo(drawn);
    }
  }
}
