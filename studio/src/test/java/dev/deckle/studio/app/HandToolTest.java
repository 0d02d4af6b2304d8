package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Placement;
import dev.deckle.studio.edit.Workpiece;
import dev.deckle.studio.tool.hand.GuidePath;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes a door of a box with the real pointer and keys. */
class HandToolTest {
  @TempDir Path scratch;

  @Test
  void aHingeIsAddedOnTheEdgeSetByItsKnobAndTriedWithNoEdit() throws Exception {
    Yard yard = new Yard();
    yard.put(yard.player.placed(new Placement().at(new Vec3(0, 0, 7))));
    yard.box("Gate", new Vec3(0, 1.5, 0), new Vec3(3, 3, 0.1), new Body());
    yard.saveTo(scratch.resolve("game"));
    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      studio.openProject(scratch.resolve("game"));
      studio.click("Gate", "Add component");
      studio.type("hinge");
      studio.keys(KeyCode.ENTER);
      studio.click("#tool-offer");
      Hinge hinge = studio.object("Gate").component(Hinge.class).orElseThrow();
      assertThat(hinge.pivot()).isEqualTo(new Vec3(-1.5, 0, 0));
      Label summary = studio.find("#spring-summary");
      assertThat(StudioDriver.ask(summary::getText)).startsWith("At 10 kg it settles in");

      GuidePath path =
          new GuidePath(
              Workpiece.of(studio.object("Gate"), studio.document()), hinge, studio.lens());
      studio.drag(studio.inScene(path.at(100)), studio.inScene(path.at(60)));
      assertThat(studio.object("Gate").component(Hinge.class).orElseThrow().most())
          .isCloseTo(60, within(3.0));

      Project before = studio.project();
      Label value = studio.find("#hand-value");
      studio.drag(
          studio.inScene(new Vec3(0.5, 0.4, 0.05)), studio.inScene(new Vec3(-0.2, 0.4, -1.5)));
      studio.until(
          "the gate swings", () -> Integer.parseInt(value.getText().replace("°", "")) > 25);
      assertThat(studio.project()).isEqualTo(before);
      studio.keys(KeyCode.ESCAPE);
      studio.until("it is put back", () -> value.getText().equals("0°"));
    }
  }
}
