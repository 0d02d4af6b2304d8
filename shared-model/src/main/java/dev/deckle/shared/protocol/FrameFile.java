package dev.deckle.shared.protocol;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The mapped file that holds one frame, as BGRA rows from the bottom up. It is sparse. */
public final class FrameFile {
  /** The most pixels that a frame has along either side. */
  public static final int LONGEST_SIDE = 4096;

  private FrameFile() {}

  /** Maps the file in the folder that the studio and its player share. */
  public static ByteBuffer map(Path folder) throws IOException {
    try (FileChannel file =
        FileChannel.open(
            folder.resolve("frame"),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      return file.map(FileChannel.MapMode.READ_WRITE, 0, 4L * LONGEST_SIDE * LONGEST_SIDE);
    }
  }
}
