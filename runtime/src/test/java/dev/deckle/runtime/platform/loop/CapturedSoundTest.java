package dev.deckle.runtime.platform.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.present.audio.Hearing;
import dev.deckle.runtime.present.audio.Mixer;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.run.Run;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Tones;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.player.Jumps;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.PlaySound;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays a game through the real OpenAL, which writes what it would have sent to headphones into a
 * file.
 */
class CapturedSoundTest {
  /** In frames: twice the longest way round a head. */
  private static final int WIDEST_LAG = 70;

  private static final double BURST = 0.25;

  @TempDir Path scratch;

  @Test
  void aSourceOnTheLeftArrivesEarlierAndLouderInTheLeftEarUntilThePlayerTurnsRound()
      throws Exception {
    Yard yard = new Yard();
    SoundEvent burst = Tones.event(yard, "burst");
    yard.rule(
        "Sound",
        null,
        new Jumps(),
        List.of(),
        new PlaySound(
            Ref.to(burst),
            PlaySound.Heard.AT,
            Target.of(yard.add("Left", new Vec3(-2.5, 1.7, 0)))));
    ProjectFolder folder = yard.saveTo(scratch.resolve("game"));
    Random noise = new Random(1);
    folder.save(
        folder
            .models()
            .add(
                folder.saved(),
                folder.saved().all(Sound.class).get(0),
                "wav",
                Tones.wav(BURST, time -> noise.nextDouble(-0.4, 0.4))));

    Path captured = scratch.resolve("captured.wav");
    ProcessBuilder command =
        new ProcessBuilder(Checkout.java("en", Listener.class, scratch.resolve("game"), captured));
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
    Checkout.Result result = Checkout.run(command);
    assertThat(result.exit()).as(result.err()).isZero();

    byte[] samples = samples(captured);
    double[] left = Tones.channel(samples, 0, 2);
    double[] right = Tones.channel(samples, 1, 2);
    List<Integer> starts = starts(samples);
    assertThat(starts).hasSize(2);
    assertLeads(left, right, starts.get(0));
    assertLeads(right, left, starts.get(1));
  }

  private static void assertLeads(double[] near, double[] far, int start) {
    int lag =
        IntStream.rangeClosed(-WIDEST_LAG, WIDEST_LAG)
            .boxed()
            .max(Comparator.comparingDouble(shift -> likeness(near, far, start, shift)))
            .orElseThrow();
    assertThat(1000.0 * lag / Tones.RATE)
        .as("milliseconds later in the far ear")
        .isBetween(0.4, 0.9);
    assertThat(10 * Math.log10(likeness(near, near, start, 0) / likeness(far, far, start, 0)))
        .as("decibels louder in the near ear")
        .isBetween(6.0, 30.0);
  }

  private static double likeness(double[] one, double[] other, int start, int shift) {
    return IntStream.range(start + WIDEST_LAG, start + (int) (0.8 * BURST * Tones.RATE))
        .mapToDouble(i -> one[i] * other[i + shift])
        .sum();
  }

  /** The file's header is not finished until the device is closed. */
  private static byte[] samples(Path captured) throws IOException {
    byte[] file = Files.exists(captured) ? Files.readAllBytes(captured) : new byte[0];
    int data = new String(file, StandardCharsets.ISO_8859_1).indexOf("data");
    return data < 0 || data + 8 > file.length
        ? new byte[0]
        : Arrays.copyOfRange(file, data + 8, file.length);
  }

  /** The frame at which each burst began, of those that are over. */
  private static List<Integer> starts(byte[] samples) {
    double[] left = Tones.channel(samples, 0, 2);
    int length = (int) (1.2 * BURST * Tones.RATE);
    List<Integer> starts = new ArrayList<>();
    for (int at = 0; at + length < left.length; at++) {
      if (Math.abs(left[at]) > 0.005
          && (starts.isEmpty() || at > starts.get(starts.size() - 1) + length)) {
        starts.add(at);
      }
    }
    return starts;
  }

  /** Jumps, turns round and jumps again, in a process whose OpenAL can be told where to write. */
  public static final class Listener {
    private Listener() {}

    public static void main(String[] arguments) throws Exception {
      ProjectFolder folder = new ProjectFolder(Path.of(arguments[0]));
      Run run =
          new Run(
              folder.saved(),
              folder.models(),
              Start.fresh(folder.saved().settings().firstLevel().id(), "en"));
      try (Speakers speakers = new Speakers(folder.models(), () -> {});
          Playback playback = new Playback(run, speakers)) {
        playback.sound().setHearing(Hearing.of(PlayerSettings.NONE.with(Setting.HEADPHONES, true)));
        for (int bursts = 1; bursts <= 2; bursts++) {
          for (int tick = 0; tick < 200; tick++) {
            playback.press(
                InputAction.Button.SPACE, tick == 10, System.nanoTime() - TimedKeys.TICK);
            playback.tick();
          }
          // Two mixes with no time between them, so that a slow device cannot miss the sound.
          playback.sound().mixAt(0, playback.newest().head().rotation(), Mixer.Pause.NONE);
          playback.sound().mixAt(0, playback.newest().head().rotation(), Mixer.Pause.NONE);
          for (int wait = 0;
              wait < 1200 && starts(samples(Path.of(arguments[1]))).size() < bursts;
              wait++) {
            Thread.sleep(50);
          }
          playback.controls().look(Quat.around(Vec3.UP, 180));
        }
      }
    }
  }
}
