package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.platform.embedded.Photographer;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Quality;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.ShowText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Looks at whole frames of a level with a glowing red diamond in it. */
class FilteringTest {
  @TempDir Path scratch;
  private final Yard yard = new Yard();

  @BeforeEach
  void hangADiamond() {
    dev.deckle.shared.material.Material red =
        yard.put(
            Yard.with(
                new dev.deckle.shared.material.Material(),
                "colour",
                new Colour(0xff0000),
                "glow",
                1.0));
    SceneObject box = yard.box("Diamond", Vec3.ZERO, new Vec3(1, 1, 0.01));
    yard.put(
        box.placed(new Placement(new Vec3(0, 2.7, -3), new Vec3(0, 0, 35), Vec3.ONE))
            .with(Yard.with(box.component(Look.class).orElseThrow(), "material", Ref.to(red))));
  }

  private List<Colour> pixels(PlayerSettings chosen) throws IOException {
    ProjectFolder folder = yard.saveAtItsQuality(Files.createTempDirectory(scratch, "project"));
    return Arrays.stream(
            Photographer.picture(folder, folder.saved(), chosen, 160, 90)
                .getRGB(0, 0, 160, 90, null, 0, 160))
        .mapToObj(rgb -> new Colour(rgb & 0xffffff))
        .toList();
  }

  private static long partlyRed(List<Colour> pixels) {
    return pixels.stream()
        .filter(pixel -> pixel.red() > pixel.green() + 40 && pixel.green() > 35)
        .count();
  }

  @Test
  void edgesAreSmoothedUnlessTheGameOrThePlayerChoosesLow() throws IOException {
    assertThat(partlyRed(pixels(PlayerSettings.NONE))).isGreaterThan(20);
    yard.put(Yard.with(yard.project.settings(), "quality", Quality.LOW));
    assertThat(partlyRed(pixels(PlayerSettings.NONE))).isZero();
    assertThat(partlyRed(pixels(PlayerSettings.NONE.with(Setting.QUALITY, "high"))))
        .isGreaterThan(20);
  }

  @Test
  void gradingTakesTheWorldAndLeavesTheScreens() throws IOException {
    yard.put(Yard.with(yard.level(), "filters", Yard.with(new Filters(), "saturation", 0.0)));
    yard.rule(
        new LevelStarts(),
        new PlayTimeline(
            Ref.to(
                yard.timeline(
                    0,
                    0,
                    new ShowText(
                        yard.string("text", "en", "MMM"), true, 80, 20, new Colour(0x00ff00))))));

    assertThat(pixels(PlayerSettings.NONE))
        .noneMatch(pixel -> pixel.red() > pixel.green() + 20)
        .anyMatch(pixel -> pixel.green() > pixel.red() + 150);
  }
}
