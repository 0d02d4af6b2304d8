package dev.deckle.studio.tool;

import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.sound.Recordings;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.Waveform;
import java.awt.image.BufferedImage;
import java.util.Optional;

/** Draws a waveform, on any thread. */
public final class WavePicture {
  private static final java.awt.Color INK = new java.awt.Color(0x3fa9c9);

  private WavePicture() {}

  /** Empty where the file cannot be played. */
  public static Optional<BufferedImage> of(Sound sound, Recordings files, int width, int height) {
    Waveform wave;
    try {
      wave = files.recordingOf(sound).waveform();
    } catch (Refusal damaged) {
      return Optional.empty();
    }
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    double step = wave.seconds() / width;
    for (int x = 0; x < width; x++) {
      int reach = Math.max(1, (int) (wave.peak(x * step, (x + 1) * step) * height / 2));
      for (int y = height / 2 - reach; y < height / 2 + reach; y++) {
        picture.setRGB(x, y, INK.getRGB());
      }
    }
    return Optional.of(picture);
  }
}
