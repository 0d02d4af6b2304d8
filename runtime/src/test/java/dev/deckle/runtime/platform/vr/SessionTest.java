package dev.deckle.runtime.platform.vr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.app.PlayerMain;
import dev.deckle.runtime.save.Saves;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Tones;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.PlaySound;
import dev.deckle.shared.sound.Sound;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A whole sitting in a headset, by the clock and with a save, as a player has it. */
@org.junit.jupiter.api.condition.EnabledOnOs(
    value = org.junit.jupiter.api.condition.OS.LINUX,
    architectures = "amd64")
class SessionTest {
  /** In frames of sound: how much is listened to, and twice the longest way round a head. */
  private static final int STRETCH = 4000;

  private static final int WIDEST_LAG = 70;

  @TempDir Path scratch;
  private final Yard yard = new Yard();

  @Test
  void theSettingStartsVrSoundFollowsTheHeadAndAQuitFromTheRuntimeSaves() throws Exception {
    Path project = projectWithNoiseAhead();
    Path kept = scratch.resolve("deckle/games/game-" + yard.project.settings().id());
    try (Saves saves = new Saves(kept)) {
      saves.keep(PlayerSettings.NONE.with(Setting.VR, true));
    }
    Vec3 head = Vec3.UP.times(1.6);
    StandInRuntime headset =
        new StandInRuntime(scratch, "knuckles")
            .set("answer", StandInRuntime.NO_FOCUS)
            .rest(4)
            .unset("answer")
            .rest(4)
            .pose("/user/head", new Pose(head, Quat.NONE))
            .rest(2)
            .pose("/user/head", new Pose(head, Quat.around(Vec3.UP, 90)));
    Path captured = scratch.resolve("captured.wav");
    ProcessBuilder command = headset.command(PlayerMain.class, project, "--size=64x64");
    command.environment().remove("ALSOFT_DRIVERS");
    command
        .environment()
        .put(
            "ALSOFT_CONF",
            Files.writeString(
                    scratch.resolve("sound.conf"),
                    "[general]\ndrivers=wave\nchannels=stereo\nfrequency=44100\nsample-type=int16\n[wave]\nfile="
                        + captured
                        + "\n")
                .toString());

    FutureTask<Checkout.Result> playing = new FutureTask<>(() -> headset.run(command));
    new Thread(playing).start();
    double lag = 0;
    for (int wait = 0; wait < 1200 && lag < 0.4 && !playing.isDone(); wait++) {
      Thread.sleep(50);
      lag = lagOfLeftEar(captured);
    }
    headset.interrupt(StandInRuntime.QUIT);
    playing.get();

    assertThat(lag).as("milliseconds later in the far ear").isBetween(0.4, 0.9);
    assertThat(headset.log()).containsExactly("started", "acknowledged", "shut down");
    try (Saves saves = new Saves(kept)) {
      assertThat(saves.game().level()).isEqualTo(yard.level().id());
      assertThat(saves.settings().isOn(Setting.VR)).isTrue();
    }
  }

  private Path projectWithNoiseAhead() throws IOException {
    yard.put(
        Yard.with(
            yard.project.settings(),
            "menus",
            Yard.with(yard.project.settings().menus(), "titleFirst", false)));
    yard.rule(
        new LevelStarts(),
        new PlaySound(
            Ref.to(Tones.event(yard, "noise", "loops", true)),
            PlaySound.Heard.AT,
            Target.of(yard.add("Ahead", new Vec3(0, 1.6, -2.5)))));
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    Random noise = new Random(1);
    folder.save(
        folder
            .models()
            .add(
                folder.saved(),
                folder.saved().all(Sound.class).get(0),
                "wav",
                Tones.wav(0.25, time -> noise.nextDouble(-0.4, 0.4))));
    return folder.root();
  }

  /** In milliseconds, over the newest stretch; 0 in silence. */
  private static double lagOfLeftEar(Path captured) throws IOException {
    byte[] file = Files.exists(captured) ? Files.readAllBytes(captured) : new byte[0];
    // The header is a whole number of frames long.
    int end = file.length / 4 * 4;
    if (end < 8 * STRETCH) {
      return 0;
    }
    byte[] samples = Arrays.copyOfRange(file, end - 4 * STRETCH, end);
    double[] left = Tones.channel(samples, 0, 2);
    double[] right = Tones.channel(samples, 1, 2);
    IntToDoubleFunction likeness =
        shift ->
            IntStream.range(WIDEST_LAG, STRETCH - WIDEST_LAG)
                .mapToDouble(i -> right[i] * left[i + shift])
                .sum();
    int best =
        IntStream.rangeClosed(-WIDEST_LAG, WIDEST_LAG)
            .boxed()
            .max(Comparator.comparingDouble(likeness::applyAsDouble))
            .orElseThrow();
    return likeness.applyAsDouble(best) < 0.01 ? 0 : 1000.0 * best / Tones.RATE;
  }
}
