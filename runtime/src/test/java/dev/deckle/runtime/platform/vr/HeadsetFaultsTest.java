package dev.deckle.runtime.platform.vr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.app.PlayerMain;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.save.Saves;
import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Setting;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@org.junit.jupiter.api.condition.EnabledOnOs(
    value = org.junit.jupiter.api.condition.OS.LINUX,
    architectures = "amd64")
class HeadsetFaultsTest {
  private static final Pose STANDING = Pose.ORIGIN.movedBy(Vec3.UP.times(1.6));

  @TempDir Path scratch;
  private final Yard yard = new Yard();

  private ProcessBuilder player(StandInRuntime headset, Object... options) throws Exception {
    Path project = yard.saveTo(scratch.resolve("project")).root();
    return headset.command(
        PlayerMain.class,
        Stream.concat(Stream.of(project, "--size=320x180"), Stream.of(options)).toArray());
  }

  /** The window must end with the level in it, and a notice over that. */
  private String complaint(StandInRuntime headset, int frames, String... unset) throws Exception {
    Path file = scratch.resolve("window.png");
    ProcessBuilder command = player(headset, "--vr", "--frames", frames, "--screenshot", file);
    command.environment().keySet().removeAll(List.of(unset));
    String said = headset.run(command).err();
    List<Colour> pixels =
        Arrays.stream(ImageIO.read(file.toFile()).getRGB(0, 0, 320, 180, null, 0, 320))
            .mapToObj(Colour::new)
            .toList();
    Colour sky = pixels.get(320 * 40);
    assertThat(sky.blue() - sky.red()).isGreaterThan(40);
    assertThat(pixels.stream().filter(pixel -> pixel.red() - pixel.blue() > 40).count())
        .isGreaterThan(30);
    return said;
  }

  @Test
  void withNoRuntimeItSaysSoAndPlaysOnTheScreen() throws Exception {
    assertThat(
            complaint(
                new StandInRuntime(scratch, "knuckles"),
                2,
                "VR_OVERRIDE",
                "VR_CONFIG_PATH",
                "VR_LOG_PATH"))
        .contains("VR needs SteamVR")
        .doesNotContain("\tat ");
  }

  @Test
  void withNoHeadsetItSaysSoAndPlaysOnTheScreen() throws Exception {
    assertThat(complaint(new StandInRuntime(scratch, "knuckles").set("unplugged"), 2))
        .contains("No headset was found");
  }

  @Test
  void aRuntimeThatKeepsRefusingFramesIsShutDownForTheScreen() throws Exception {
    StandInRuntime headset =
        new StandInRuntime(scratch, "knuckles").set("answer", StandInRuntime.WRONG_GRAPHICS_CARD);
    assertThat(complaint(headset, 50)).contains("VR is not working", "compositor error 104");
    assertThat(headset.log()).containsExactly("started", "shut down");
  }

  @Test
  void theCommandLinesChoiceOfVrIsNotKept() {
    try (Saves saves = new Saves(scratch);
        Run run = Run.resuming(yard.project, yard, saves, null, "en", 0)) {
      run.overrule(Setting.VR, true);
      run.choose(run.settings().with(Setting.SEATED, true));
      assertThat(Stream.of(Setting.VR, Setting.SEATED).map(saves.settings()::isOn))
          .containsExactly(false, true);
      run.choose(run.settings().with(Setting.VR, false));
      run.choose(run.settings().with(Setting.VR, true));
      assertThat(saves.settings().isOn(Setting.VR)).isTrue();
    }
  }

  @Test
  void theSubmitLoopMakesNoGarbage() throws Exception {
    StandInRuntime headset =
        new StandInRuntime(scratch, "knuckles")
            .pose("/user/head", STANDING)
            .hand("/user/hand/left", STANDING)
            .set("/user/hand/left/input/thumbstick/position", 0.5, 0.7);
    assertThat(headset.run(headset.command(SubmitLoop.class)).out().lines()).contains("0 bytes");
  }
}
