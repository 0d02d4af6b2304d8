package dev.deckle.shared.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Tones;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
  @TempDir Path scratch;

  private static byte[] ogg() throws IOException {
    try (InputStream file = RecordingTest.class.getResourceAsStream("/left-440-right-660.ogg")) {
      return file.readAllBytes();
    }
  }

  private static Recording open(byte[] file) {
    return new Recording(file, Place.of("sound"));
  }

  private static double worstError(Recording recording, int channel, DoubleUnaryOperator wanted)
      throws IOException {
    double[] heard =
        Tones.channel(recording.samples().readAllBytes(), channel, recording.header().channels());
    assertThat(heard).hasSize((int) recording.header().frames());
    return IntStream.range(0, heard.length)
        .mapToDouble(i -> Math.abs(heard[i] - wanted.applyAsDouble((double) i / Tones.RATE)))
        .max()
        .orElseThrow();
  }

  @Test
  void aWavOfAnyDepthGivesTheSameSamples() throws IOException {
    DoubleUnaryOperator tone = time -> 0.5 * Tones.sine(440, time);
    for (AudioFormat format :
        List.of(
            new AudioFormat(Tones.RATE, 8, 1, false, false),
            new AudioFormat(Tones.RATE, 16, 2, true, false),
            new AudioFormat(Tones.RATE, 24, 1, true, false),
            new AudioFormat(
                AudioFormat.Encoding.PCM_FLOAT, Tones.RATE, 32, 1, 4, Tones.RATE, false))) {
      Recording recording = open(Tones.wav(0.5, tone, format));
      assertThat(recording.header())
          .isEqualTo(new Recording.Header(format.getChannels(), Tones.RATE, Tones.RATE / 2));
      assertThat(worstError(recording, 0, tone)).as("%s", format).isLessThan(0.01);
    }
  }

  @Test
  void anOggKeepsItsChannelsAndItsExactLength() throws IOException {
    Recording recording = open(ogg());
    assertThat(recording.header()).isEqualTo(new Recording.Header(2, Tones.RATE, Tones.RATE));
    assertThat(worstError(recording, 0, time -> 0.5 * Tones.sine(440, time))).isLessThan(0.05);
    assertThat(worstError(recording, 1, time -> 0.25 * Tones.sine(660, time))).isLessThan(0.05);
  }

  @Test
  void aWaveformShowsWhereItIsLoud() throws IOException {
    Waveform wave =
        open(Tones.wav(1, time -> time < 0.6 ? 0 : 0.8 * Tones.sine(1000, time))).waveform();
    assertThat(wave.peak(0, 0.59)).isZero();
    assertThat(wave.peak(0.61, 0.62)).isCloseTo(0.8, within(0.01));
    assertThat(wave.peak(1.1, 2)).isZero();
  }

  @Test
  void anyDamageIsRefusedOrPlaysToAnEnd() throws IOException {
    Random random = new Random(1);
    for (byte[] whole : List.of(ogg(), Tones.wav(0.05, time -> Tones.sine(440, time)))) {
      for (int i = 0; i < 150; i++) {
        byte[] damaged = whole.clone();
        damaged[random.nextInt(i % 2 == 0 ? 44 : whole.length)] ^= (byte) random.nextInt(1, 256);
        Throwable thrown = catchThrowable(() -> open(damaged).waveform());
        if (thrown != null || open(whole).isOgg()) {
          assertThat(thrown).isInstanceOf(Refusal.class);
        }
      }
    }
  }

  @Test
  void aDamagedFileIsAProblemThatNamesItAndDoesNotStopPlay() throws IOException {
    ProjectFolder folder = new Yard().saveTo(scratch);
    byte[] wav = Tones.wav(0.2, time -> Tones.sine(440, time));
    Project project =
        folder.models().add(folder.saved(), Yard.with(new Sound(), "name", "Bell"), "wav", wav);
    folder.save(folder.models().add(project, Yard.with(new Sound(), "name", "Tune"), "ogg", ogg()));
    assertThat(problems()).isEmpty();

    Files.write(scratch.resolve("sounds/bell.wav"), Arrays.copyOf(wav, wav.length / 2));
    Files.write(scratch.resolve("sounds/tune.ogg"), Arrays.copyOf(ogg(), ogg().length - 100));
    assertThat(problems())
        .satisfiesExactly(
            bell -> assertThat(bell).contains("sounds/bell", "“Bell”", "cut short"),
            tune -> assertThat(tune).contains("sounds/tune", "“Tune”", "cut short"));
    ProjectFolder opened = new ProjectFolder(scratch);
    assertThat(opened.problemsForPlay(opened.saved())).isEmpty();
  }

  private List<String> problems() {
    ProjectFolder opened = new ProjectFolder(scratch);
    return opened.problems(opened.saved()).stream().map(Problem::toString).toList();
  }
}
