package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.viewport.SceneView;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stamps, mounts and tries a party out with the real pointer. */
class BuildingToolsTest {
  @TempDir Path scratch;

  @Test
  void aRowIsStampedAMountGoesOnItsEndAndACharacterIsTriedOutThere() throws Exception {
    Yard yard = new Yard();
    yard.put(
        yard.player
            .with(new Linker())
            .with(
                Yard.with(
                    yard.player.component(Player.class).orElseThrow(),
                    "view",
                    Player.View.SIDE_ON)));
    Prefab block = yard.prefab(yard.box("Block", Vec3.ZERO, Vec3.ONE, new Body()));
    yard.box("Cat", new Vec3(-3, 1, 0), Vec3.ONE, new Linkable());
    yard.saveTo(scratch.resolve("game"));
    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      studio.openProject(scratch.resolve("game"));
      SceneView view = studio.find("#scene-view");
      StudioDriver.ask(
          () -> {
            view.orbit().set(new Orbit(new Vec3(1, 2, 0), 0, 0, 8, true));
            studio.document().select(block.id());
            return true;
          });
      studio.click("Stamp");
      studio.drag(studio.inScene(new Vec3(0.5, 3.5, 0)), studio.inScene(new Vec3(2.5, 3.5, 0)));
      assertThat(StudioDriver.ask(() -> studio.document().resolution().instancesOf(block)))
          .map(piece -> piece.placement().position())
          .containsExactly(new Vec3(0.5, 3.5, 0), new Vec3(1.5, 3.5, 0), new Vec3(2.5, 3.5, 0));

      studio.keys(KeyCode.M);
      studio.click(studio.inScene(new Vec3(2.8, 3.5, 0)));
      assertThat(studio.object("Mount point").placement().position().distance(new Vec3(3, 3.5, 0)))
          .isLessThan(0.05);

      Project before = studio.project();
      studio.keys(KeyCode.L);
      studio.click(studio.inScene(new Vec3(3.7, 3.5, 0)));
      studio.find("All are placed.");
      assertThat(studio.project()).isSameAs(before);
      studio.keys(KeyCode.CONTROL, KeyCode.Z);
      studio.find("Choose a character.");

      /* From so low, the pointer is on ground that is far before the player's plane. */
      StudioDriver.ask(
          () -> {
            view.orbit().set(new Orbit(new Vec3(0, 0.2, 0), 0, 0, 8, false));
            return true;
          });
      studio.keys(KeyCode.M);
      studio.click(studio.inScene(new Vec3(2, -0.3, 0)));
      assertThat(studio.object("Mount point").placement().position().distance(new Vec3(2, 0, 0)))
          .isLessThan(0.05);
    }
  }
}
