package dev.deckle.studio.export.windows;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** A 64-bit Windows program, in Microsoft's PE format. */
final class Executable {
  private static final int SIGNATURE = 0x4550;
  private static final int SIXTY_FOUR_BITS = 0x20b;

  // From the start of the optional header.
  private static final int DATA_SIZE = 8;
  private static final int MEMORY_STEP = 32;
  private static final int FILE_STEP = 36;
  private static final int IMAGE_SIZE = 56;
  private static final int CHECKSUM = 64;
  private static final int RESOURCES = 128;
  private static final int CERTIFICATE = 144;
  private static final int RELOCATIONS = 152;

  // From the start of a section's header.
  private static final int MEMORY_SIZE = 8;
  private static final int ADDRESS = 12;
  private static final int FILE_SIZE = 16;
  private static final int FILE_PLACE = 20;
  private static final int SECTION = 40;

  private Executable() {}

  /**
   * The program with these resources in place of its own. A signature would no longer hold, so it
   * is dropped.
   *
   * @throws IOException unless it ends as linkers leave it, with resources and then relocations. No
   *     code points into those, so they can move.
   */
  static byte[] withResources(byte[] program, List<Resource> resources) throws IOException {
    try {
      return rewrite(ByteBuffer.wrap(program).order(ByteOrder.LITTLE_ENDIAN), resources);
    } catch (IndexOutOfBoundsException cutShort) {
      throw new IOException("the player's Windows launcher is damaged", cutShort);
    }
  }

  private static byte[] rewrite(ByteBuffer old, List<Resource> resources) throws IOException {
    int start = old.getInt(0x3c);
    int header = start + 24;
    if (old.getInt(start) != SIGNATURE || old.getShort(header) != SIXTY_FOUR_BITS) {
      throw new IOException("the player's Windows launcher is not a 64-bit program");
    }
    int last = header + old.getShort(start + 20) + SECTION * (old.getShort(start + 6) - 1);
    int section = last - SECTION;
    int address = old.getInt(header + RESOURCES);
    if (old.getInt(section + ADDRESS) != address
        || old.getInt(last + ADDRESS) != old.getInt(header + RELOCATIONS)) {
      throw new IOException("the player's Windows launcher has no place for an icon");
    }

    byte[] content = ResourceSection.of(resources, address);
    int memoryStep = old.getInt(header + MEMORY_STEP);
    int size = Resource.roundUp(content.length, old.getInt(header + FILE_STEP));
    int place = old.getInt(section + FILE_PLACE);
    int lastSize = old.getInt(last + FILE_SIZE);
    int lastAddress = Resource.roundUp(address + content.length, memoryStep);
    return Resource.buffer(place + size + lastSize)
        .put(0, old, 0, place)
        .put(place, content)
        .put(place + size, old, old.getInt(last + FILE_PLACE), lastSize)
        .putInt(section + MEMORY_SIZE, content.length)
        .putInt(section + FILE_SIZE, size)
        .putInt(last + ADDRESS, lastAddress)
        .putInt(last + FILE_PLACE, place + size)
        .putInt(header + RESOURCES + 4, content.length)
        .putInt(header + RELOCATIONS, lastAddress)
        .putInt(
            header + DATA_SIZE,
            old.getInt(header + DATA_SIZE) + size - old.getInt(section + FILE_SIZE))
        .putInt(
            header + IMAGE_SIZE,
            Resource.roundUp(lastAddress + old.getInt(last + MEMORY_SIZE), memoryStep))
        .putLong(header + CERTIFICATE, 0)
        // Windows checks the sums only of drivers and the like.
        .putInt(header + CHECKSUM, 0)
        .array();
  }
}
