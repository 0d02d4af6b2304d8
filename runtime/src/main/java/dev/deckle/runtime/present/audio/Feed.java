package dev.deckle.runtime.present.audio;

import dev.deckle.shared.sound.Recording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A recording's samples as OpenAL wants them: from an offset, round again, and in mono where it has
 * a place. It ends at any damage.
 */
final class Feed extends InputStream {
  private final Recording recording;
  private final boolean folds;
  private final boolean loops;
  private InputStream samples = InputStream.nullInputStream();

  Feed(Recording recording, boolean mono, double offset, boolean loops) {
    this.recording = recording;
    this.loops = loops;
    Recording.Header header = recording.header();
    folds = mono && header.channels() == 2;
    try {
      samples = recording.samples();
      samples.skipNBytes(2L * header.channels() * (long) (offset * header.rate()));
    } catch (IOException damaged) {
      samples = InputStream.nullInputStream();
    }
  }

  int channels() {
    return folds ? 1 : recording.header().channels();
  }

  @Override
  public int read() {
    throw new UnsupportedOperationException("Samples are read whole");
  }

  @Override
  public int read(byte[] into, int at, int most) {
    try {
      int count = take(into, at, most);
      if (count == 0 && loops) {
        samples = recording.samples();
        count = take(into, at, most);
      }
      return count == 0 && most > 0 ? -1 : count;
    } catch (IOException damaged) {
      return -1;
    }
  }

  private int take(byte[] into, int at, int most) throws IOException {
    if (!folds) {
      return samples.readNBytes(into, at, most);
    }
    byte[] both = new byte[2 * most];
    ByteBuffer stereo =
        ByteBuffer.wrap(both, 0, samples.readNBytes(both, 0, both.length))
            .order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer mono = ByteBuffer.wrap(into, at, most).order(ByteOrder.LITTLE_ENDIAN);
    while (stereo.remaining() >= 4) {
      mono.putShort((short) ((stereo.getShort() + stereo.getShort()) / 2));
    }
    return mono.position() - at;
  }
}
