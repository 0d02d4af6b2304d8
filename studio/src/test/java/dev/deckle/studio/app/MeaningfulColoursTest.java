package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.shared.vision.MeaningfulColour;
import dev.deckle.studio.edit.Deletion;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Marks colours with the real pointer and keys. */
class MeaningfulColoursTest {
  @Test
  void twoMarkedLampsAreWarnedOfComparedAndSetApart(@TempDir Path scratch) throws Exception {
    Yard yard = new Yard();
    yard.add("Danger", Vec3.ZERO, new Light(new Colour(0xd03030), 1, 3));
    SceneObject go = yard.add("Exit", Vec3.RIGHT, new Light(new Colour(0x309030), 1, 3));
    yard.saveTo(scratch.resolve("game"));
    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      studio.openProject(scratch.resolve("game"));
      studio.click("Danger", "Mark as meaningful", "Mark in a new set, “Meaningful colours”");
      studio.click("Exit", "Mark as meaningful", "Mark in “Meaningful colours”");
      studio.click(
          "Problems (1)", "Meaningful colour “Exit”  ·  colour-sets/meaningful-colours.json");
      studio.find("Deuteranopia");
      studio.find("!");

      studio.click("Set it apart");
      studio.find("No problems. Press F5 to play.");
      studio.until("no swatch is flagged", () -> !studio.shows("!"));
      assertThat(studio.project().named(go.id()).orElseThrow()).isNotEqualTo(go);

      assertThat(Deletion.of(studio.project(), List.of(go)).all(ColourSet.class).get(0).colours())
          .extracting(MeaningfulColour::name)
          .containsExactly("Danger");
    }
  }
}
