package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.viewport.Turntable;
import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes a companion and edits its kit with the real pointer. */
class KitEditingTest {
  @TempDir Path scratch;

  @Test
  void draggingAShoulderMovesBothAsOneUndoAndAModelBecomesAPart() throws Exception {
    new Yard().saveTo(scratch.resolve("game"));
    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      studio.openProject(scratch.resolve("game"));
      studio.click("Add", "Characters", "Companion", "Companions");
      Supplier<CompanionKit> kit = () -> studio.project().all(CompanionKit.class).get(0);
      CompanionPart before = kit.get().partsFor(CompanionPart.Role.TORSO).get(0);
      Node board = studio.find("#sockets");
      Lens lens = StudioDriver.ask(() -> ((Turntable) board.getParent()).lens());
      Vec3 from = before.leftShoulder().point();
      Vec3 to = from.plus(new Vec3(0.02, -0.05, 0));
      studio.drag(
          studio.onScreen(board, lens.project(from).orElseThrow()),
          studio.onScreen(board, lens.project(to).orElseThrow()));
      CompanionPart after = kit.get().partsFor(CompanionPart.Role.TORSO).get(0);
      assertThat(after.leftShoulder().point().distance(to)).isLessThan(0.005);
      assertThat(after.rightShoulder().point())
          .isEqualTo(after.leftShoulder().point().times(new Vec3(-1, 1, 1)));
      studio.keys(KeyCode.CONTROL, KeyCode.Z);
      assertThat(kit.get().parts()).contains(before);
      studio.click("#add-legs");
      studio.type("gro");
      studio.keys(KeyCode.ENTER);
      studio.settle();
      assertThat(kit.get().partsFor(CompanionPart.Role.LEGS))
          .extracting(CompanionPart::name)
          .contains("Ground");
    }
  }
}
