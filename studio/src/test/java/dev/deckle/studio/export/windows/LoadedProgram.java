package dev.deckle.studio.export.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** A Windows program laid out in memory, as the system's loader would have it. */
public final class LoadedProgram {
  private final ByteBuffer memory;
  private final int header;

  public LoadedProgram(byte[] bytes) {
    ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    header = file.getInt(0x3c) + 24;
    memory = ByteBuffer.allocate(file.getInt(header + 56)).order(ByteOrder.LITTLE_ENDIAN);
    memory.put(0, bytes, 0, file.getInt(header + 60));
    int next = 0x1000;
    for (int i = 0; i < file.getShort(header - 18); i++) {
      int section = header + file.getShort(header - 4) + 40 * i;
      int size = file.getInt(section + 8);
      assertThat(file.getInt(section + 12))
          .as("a section starts on the page after the last")
          .isEqualTo(next);
      assertThat(file.getInt(section + 20) % file.getInt(header + 36)).isZero();
      memory.put(next, bytes, file.getInt(section + 20), Math.min(size, file.getInt(section + 16)));
      next += (size + 0xfff) & ~0xfff;
    }
    assertThat(next).isEqualTo(memory.capacity());
  }

  /** Real code from Microsoft's linker, which every checkout has. */
  public static byte[] specimen() throws IOException {
    try (InputStream library =
        ClassLoader.getSystemResourceAsStream("windows/x64/org/lwjgl/glfw/glfw.dll")) {
      return library.readAllBytes();
    }
  }

  public byte[] resource(int kind, int number) {
    int root = memory.getInt(header + 128);
    int at = root;
    for (int key : new int[] {kind, number, 0x409}) {
      int table = at;
      int row =
          IntStream.range(0, memory.getShort(table + 14))
              .map(i -> table + 16 + 8 * i)
              .filter(entry -> memory.getInt(entry) >= key)
              .findFirst()
              .orElseThrow();
      assertThat(memory.getInt(row)).isEqualTo(key);
      at = root + (memory.getInt(row + 4) & Integer.MAX_VALUE);
    }
    return placedBy(at);
  }

  byte[] relocations() {
    return placedBy(header + 152);
  }

  /** All that lies between the headers and the resources. */
  ByteBuffer code() {
    return memory.slice(0x1000, memory.getInt(header + 128) - 0x1000);
  }

  private byte[] placedBy(int addressAndSize) {
    byte[] bytes = new byte[memory.getInt(addressAndSize + 4)];
    memory.get(memory.getInt(addressAndSize), bytes);
    return bytes;
  }
}
