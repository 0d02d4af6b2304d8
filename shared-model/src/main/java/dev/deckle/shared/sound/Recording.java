package dev.deckle.shared.sound;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A sound file's content, found to be whole. It is decoded only as it is read. */
public final class Recording {
  private static final int SLOWEST = 1000;
  private static final int FASTEST = 384_000;
  private static final int LONGEST_SECONDS = 3600;

  /**
   * What can be told without decoding.
   *
   * @param rate frames a second
   */
  public record Header(int channels, int rate, long frames) {
    public double seconds() {
      return (double) frames / rate;
    }
  }

  private final byte[] encoded;
  private final Header header;

  /** Worked out on first use. A race only does the work twice. */
  private volatile @Nullable Waveform waveform;

  /**
   * Takes bytes that nobody will change.
   *
   * @throws Refusal at {@code place}, where they cannot be played
   */
  public Recording(byte[] encoded, Place place) {
    this.encoded = encoded;
    if (!isOgg() && !startsWith("RIFF")) {
      throw new Refusal(
          place,
          "It is not a WAV or an Ogg Vorbis file, or its start is damaged. Save the sound as one of those, and import it again.");
    }
    try {
      header = isOgg() ? Vorbis.header(encoded) : Wave.header(encoded);
    } catch (IOException damaged) {
      throw new Refusal(
          place,
          damaged.getMessage()
              + " Bring back an earlier copy, or save the sound again as 16-bit WAV or Ogg Vorbis.");
    }
    if (header.channels < 1 || header.channels > 2) {
      throw new Refusal(
          place, "It has " + header.channels + " channels. Save it as mono or stereo.");
    }
    if (header.rate < SLOWEST || header.rate > FASTEST) {
      throw new Refusal(
          place,
          "Its sample rate is "
              + header.rate
              + " Hz, which cannot be played. Save it at 44,100 or 48,000 Hz.");
    }
    if (header.frames <= 0) {
      throw new Refusal(place, "It holds no sound at all. Save it again.");
    }
    if (header.seconds() > LONGEST_SECONDS) {
      throw new Refusal(place, "It is longer than the limit of an hour. Shorten it.");
    }
  }

  public Header header() {
    return header;
  }

  public boolean isOgg() {
    return startsWith("OggS");
  }

  /** Its samples from the start: 16 bits each, low byte first, with the channels taking turns. */
  public InputStream samples() throws IOException {
    return isOgg() ? new Vorbis(encoded, header.frames) : Wave.samples(encoded);
  }

  /** This is slow the first time. */
  public Waveform waveform() {
    Waveform known = waveform;
    if (known == null) {
      known = Waveform.of(this);
      waveform = known;
    }
    return known;
  }

  private boolean startsWith(String mark) {
    return new String(encoded, 0, Math.min(encoded.length, mark.length()), UTF_8).equals(mark);
  }
}
