package dev.deckle.shared;

import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Small sounds of the tests' own making. */
public final class Tones {
  public static final int RATE = 44_100;

  private Tones() {}

  /** A mono WAV of 16 bits, from a level for each time. */
  public static byte[] wav(double seconds, DoubleUnaryOperator wave) throws IOException {
    return wav(seconds, wave, new AudioFormat(RATE, 16, 1, true, false));
  }

  public static byte[] wav(double seconds, DoubleUnaryOperator wave, AudioFormat format)
      throws IOException {
    int frames = (int) (seconds * RATE);
    ByteBuffer samples = ByteBuffer.allocate(2 * frames).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < frames; i++) {
      samples.putShort((short) (Short.MAX_VALUE * wave.applyAsDouble((double) i / RATE)));
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    AudioSystem.write(
        AudioSystem.getAudioInputStream(
            format,
            new AudioInputStream(
                new ByteArrayInputStream(samples.array()),
                new AudioFormat(RATE, 16, 1, true, false),
                frames)),
        AudioFileFormat.Type.WAVE,
        file);
    return file.toByteArray();
  }

  public static double sine(double hertz, double time) {
    return Math.sin(2 * Math.PI * hertz * time);
  }

  /** One channel of 16-bit samples, from -1 to 1. */
  public static double[] channel(byte[] samples, int channel, int channels) {
    ShortBuffer all = ByteBuffer.wrap(samples).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    return IntStream.range(0, all.limit() / channels)
        .mapToDouble(i -> all.get(channels * i + channel) / 32768.0)
        .toArray();
  }

  /** Adds an event with one variation, whose file is still to be given. */
  public static SoundEvent event(Yard yard, String name, Object... changes) {
    Sound file =
        yard.put(
            Yard.with(
                new Sound(),
                "name",
                name,
                "file",
                FileRef.of("sounds/" + name + ".wav", name.getBytes(StandardCharsets.UTF_8))));
    return yard.put(
        Yard.with(
            Yard.with(new SoundEvent(), "name", name, "variations", List.of(Ref.to(file))),
            changes));
  }
}
