package dev.deckle.shared.sound;

import java.io.IOException;
import java.io.InputStream;

/** How loud a recording is at each moment, for drawing. */
public final class Waveform {
  private static final int PEAKS_PER_SECOND = 1000;

  private final float[] peaks;
  private final double seconds;

  private Waveform(float[] peaks, double seconds) {
    this.peaks = peaks;
    this.seconds = seconds;
  }

  static Waveform of(Recording recording) {
    Recording.Header header = recording.header();
    float[] peaks = new float[(int) (header.seconds() * PEAKS_PER_SECOND) + 1];
    long perSecond = (long) header.rate() * header.channels();
    byte[] chunk = new byte[1 << 16];
    long done = 0;
    try (InputStream samples = recording.samples()) {
      for (int count = samples.readNBytes(chunk, 0, chunk.length);
          count > 0;
          count = samples.readNBytes(chunk, 0, chunk.length)) {
        for (int i = 0; i + 1 < count; i += 2) {
          int at = (int) Math.min(peaks.length - 1, done++ * PEAKS_PER_SECOND / perSecond);
          peaks[at] =
              Math.max(peaks[at], Math.abs((chunk[i + 1] << 8) | (chunk[i] & 0xff)) / 32768f);
        }
      }
    } catch (IOException undecodable) {
      // The game falls silent there too.
    }
    return new Waveform(peaks, header.seconds());
  }

  public double seconds() {
    return seconds;
  }

  /** The highest level between two times in seconds, from 0 to 1. Outside the recording it is 0. */
  public double peak(double from, double to) {
    float highest = 0;
    int last = (int) Math.min(peaks.length - 1, Math.floor(to * PEAKS_PER_SECOND));
    for (int i = (int) Math.max(0, from * PEAKS_PER_SECOND); i <= last; i++) {
      highest = Math.max(highest, peaks[i]);
    }
    return highest;
  }
}
