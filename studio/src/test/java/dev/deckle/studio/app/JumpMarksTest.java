package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.edit.JumpMarkEdits;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Marks a jump with the real pointer. */
class JumpMarksTest {
  @TempDir Path scratch;

  @Test
  void twoClicksMarkAJumpAndDraggingItsEndsBreaksAndMendsIt() throws Exception {
    Yard yard = new Yard();
    yard.put(yard.player.placed(new Placement().at(new Vec3(0, 0, 7))));
    yard.box("Low", new Vec3(1, 0.4, 2), new Vec3(2, 0.8, 2), new Body());
    yard.box("High", new Vec3(4, 0.75, -3), new Vec3(3, 1.5, 3), new Body());
    yard.saveTo(scratch.resolve("game"));
    Vec3 takeOff = new Vec3(-1, 0, 2);
    Vec3 low = new Vec3(1, 0.8, 2);
    Vec3 high = new Vec3(4, 1.5, -3);
    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      studio.openProject(scratch.resolve("game"));
      studio.click("Jumps");
      studio.click(studio.inScene(takeOff));
      studio.click(studio.inScene(low));
      studio.find("This check holds");

      studio.drag(studio.inScene(low), studio.inScene(high));
      studio.find("This check is broken");
      studio.drag(studio.inScene(takeOff), studio.inScene(new Vec3(4, 0, 1)));
      SceneObject mark = studio.object("Jump check");
      assertThat(mark.placement().position().distance(new Vec3(4, 0, 1))).isLessThan(0.15);
      assertThat(JumpMarkEdits.landing(mark).distance(high)).isLessThan(0.15);

      studio.choose("#field-expected", "Must not reach it");
      studio.find("The player cannot reach its landing.");
    }
  }
}
