package dev.deckle.shared.sound;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import dev.deckle.shared.math.Numbers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Decodes Ogg Vorbis as it is read, through JOrbis. Its failures have messages for a designer. */
final class Vorbis extends InputStream {
  private static final int HEADER_PACKETS = 3;
  private static final int CHUNK = 8192;

  private final byte[] encoded;
  private final SyncState pages = new SyncState();
  private final StreamState packets = new StreamState();
  private final Page page = new Page();
  private final Packet packet = new Packet();
  private final Info info = new Info();
  private final DspState decoder = new DspState();
  private final Block block = new Block(decoder);
  private final int serial;
  private ByteBuffer ready = ByteBuffer.allocate(0);
  private int fed;
  private long framesLeft;

  Vorbis(byte[] encoded, long frames) throws IOException {
    this.encoded = encoded;
    framesLeft = frames;
    pages.init();
    info.init();
    nextPage();
    serial = page.serialno();
    packets.init(serial);
    packets.pagein(page);
    Comment comments = new Comment();
    comments.init();
    try {
      for (int i = 0; i < HEADER_PACKETS; i++) {
        if (!nextPacket() || info.synthesis_headerin(comments, packet) < 0) {
          throw i == 0
              ? new IOException("The Ogg holds something other than Vorbis, such as Opus.")
              : damaged();
        }
      }
      decoder.synthesis_init(info);
      block.init(decoder);
    } catch (RuntimeException nonsense) {
      throw damaged();
    }
  }

  /** Goes through every page, whose checksums show any damage. */
  static Recording.Header header(byte[] encoded) throws IOException {
    try (Vorbis stream = new Vorbis(encoded, 0)) {
      while (!stream.isAtLastPage()) {
        stream.nextPage();
      }
      return new Recording.Header(stream.info.channels, stream.info.rate, stream.page.granulepos());
    }
  }

  @Override
  public int read() throws IOException {
    return fill() ? ready.get() & 0xff : -1;
  }

  @Override
  public int read(byte[] into, int at, int most) throws IOException {
    if (!fill()) {
      return -1;
    }
    int count = Math.min(most, ready.remaining());
    ready.get(into, at, count);
    return count;
  }

  private boolean fill() throws IOException {
    try {
      while (!ready.hasRemaining() && framesLeft > 0 && nextPacket()) {
        if (block.synthesis(packet) == 0) {
          decoder.synthesis_blockin(block);
          takeDecoded();
        }
      }
    } catch (RuntimeException nonsense) {
      throw damaged();
    }
    return ready.hasRemaining();
  }

  private void takeDecoded() {
    float[][][] channels = new float[1][][];
    int[] starts = new int[info.channels];
    int frames = (int) Math.min(framesLeft, decoder.synthesis_pcmout(channels, starts));
    ready = ByteBuffer.allocate(2 * frames * info.channels).order(ByteOrder.LITTLE_ENDIAN);
    for (int frame = 0; frame < frames; frame++) {
      for (int channel = 0; channel < info.channels; channel++) {
        ready.putShort(
            (short)
                Math.round(
                    Numbers.clamp(channels[0][channel][starts[channel] + frame], -1, 1)
                        * Short.MAX_VALUE));
      }
    }
    ready.flip();
    decoder.synthesis_read(frames);
    framesLeft -= frames;
  }

  private boolean nextPacket() throws IOException {
    while (packets.packetout(packet) != 1) {
      if (isAtLastPage()) {
        return false;
      }
      nextPage();
      packets.pagein(page);
    }
    return true;
  }

  private boolean isAtLastPage() {
    return page.eos() != 0 && page.serialno() == serial;
  }

  private void nextPage() throws IOException {
    for (int found = pages.pageout(page); found != 1; found = pages.pageout(page)) {
      if (found < 0) {
        throw damaged();
      }
      int count = Math.min(CHUNK, encoded.length - fed);
      if (count == 0) {
        throw new IOException("The sound is cut short.");
      }
      int at = pages.buffer(count);
      System.arraycopy(encoded, fed, pages.data, at, count);
      pages.wrote(count);
      fed += count;
    }
  }

  private static IOException damaged() {
    return new IOException("The sound is damaged.");
  }
}
