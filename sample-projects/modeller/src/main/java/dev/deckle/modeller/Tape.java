package dev.deckle.modeller;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * A mono sound that notes are laid onto. On a loop, what rings past the end comes in at the start.
 */
final class Tape {
  static final int RATE = 32_000;
  private static final double FAINTEST_ECHO = 0.005;
  private static final int MOST_ECHOES = 20;

  final String name;
  final boolean loops;
  final Random random;
  private final double[] samples;

  Tape(double seconds, String name, boolean loops) {
    this.name = name;
    this.loops = loops;
    random = new Random(name.hashCode());
    samples = new double[(int) (seconds * RATE)];
  }

  void add(double start, double level, double[] note) {
    int first = (int) (start * RATE);
    for (int i = 0; i < note.length && (loops || first + i < samples.length); i++) {
      samples[(first + i) % samples.length] += level * note[i];
    }
  }

  /** Repeats all that is on it so far, each time at a share of the level before. */
  void echo(double share, double delay) {
    double[] dry = samples.clone();
    double level = share;
    for (int repeat = 1; level > FAINTEST_ECHO && repeat <= MOST_ECHOES; repeat++) {
      add(repeat * delay, level, dry);
      level *= share;
    }
  }

  byte[] wav() throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
    for (double sample : samples) {
      bytes.putShort((short) (Short.MAX_VALUE * StrictMath.tanh(sample)));
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    AudioSystem.write(
        new AudioInputStream(
            new ByteArrayInputStream(bytes.array()),
            new AudioFormat(RATE, 16, 1, true, false),
            samples.length),
        AudioFileFormat.Type.WAVE,
        file);
    return file.toByteArray();
  }
}
