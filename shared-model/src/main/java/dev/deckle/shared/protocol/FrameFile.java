package dev.deckle.shared.protocol;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The mapped file that holds one frame, as BGRA rows from the bottom up. It is sparse. */
public final class FrameFile {
  /** The most pixels that a frame has along either side. */
  public static final int LONGEST_SIDE = 4096;

  private FrameFile() {}

  /** Makes and maps the file, in the folder that the studio shares with its player. */
  public static ByteBuffer create(Path folder) throws IOException {
    return map(folder, StandardOpenOption.CREATE_NEW, StandardOpenOption.SPARSE);
  }

  /**
   * Maps the studio's file, and leaves it to the system to delete, as on Windows nobody can while
   * it is mapped.
   */
  public static ByteBuffer join(Path folder) throws IOException {
    return map(folder, StandardOpenOption.DELETE_ON_CLOSE);
  }

  private static ByteBuffer map(Path folder, StandardOpenOption... how) throws IOException {
    Set<StandardOpenOption> options = EnumSet.of(StandardOpenOption.READ, StandardOpenOption.WRITE);
    options.addAll(List.of(how));
    try (FileChannel file = FileChannel.open(folder.resolve("frame"), options)) {
      return file.map(FileChannel.MapMode.READ_WRITE, 0, 4L * LONGEST_SIDE * LONGEST_SIDE);
    }
  }
}
