package dev.deckle.shared.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Reads WAV files of any depth, through Java Sound. Its failures have messages for a designer. */
final class Wave {
  private Wave() {}

  static Recording.Header header(byte[] encoded) throws IOException {
    ByteArrayInputStream bytes = new ByteArrayInputStream(encoded);
    try (AudioInputStream stored = open(bytes)) {
      AudioFormat format = stored.getFormat();
      if (format.getFrameSize() <= 0 || !AudioSystem.isConversionSupported(plain(format), format)) {
        throw unreadable();
      }
      long present = bytes.available() / format.getFrameSize();
      long promised = stored.getFrameLength();
      // A program that writes into a pipe cannot go back, and leaves the largest length that there
      // is.
      boolean unstated = promised * format.getFrameSize() >= 0x7fff0000L;
      if (promised > present && !unstated) {
        throw new IOException(
            "The sound is cut short: it has " + 100 * present / promised + "% of its length.");
      }
      return new Recording.Header(
          format.getChannels(), (int) format.getSampleRate(), Math.min(promised, present));
    }
  }

  static InputStream samples(byte[] encoded) throws IOException {
    AudioInputStream stored = open(new ByteArrayInputStream(encoded));
    return AudioSystem.getAudioInputStream(plain(stored.getFormat()), stored);
  }

  private static AudioFormat plain(AudioFormat format) {
    return new AudioFormat(format.getSampleRate(), 16, format.getChannels(), true, false);
  }

  private static AudioInputStream open(InputStream bytes) throws IOException {
    try {
      return AudioSystem.getAudioInputStream(bytes);
    } catch (UnsupportedAudioFileException | IOException | RuntimeException damaged) {
      // The readers meet damage with any kind of exception.
      throw unreadable();
    }
  }

  private static IOException unreadable() {
    return new IOException("The WAV is damaged, or compressed in a way that cannot be read.");
  }
}
