package dev.deckle.studio.export.windows;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** One thing that Windows reads from a program's file, by its kind and number. */
@SuppressWarnings("ArrayRecordComponent") // It is only ever written out.
record Resource(Kind kind, int number, byte[] content) {
  /** In the order of their codes, which is that of the file. */
  enum Kind {
    ICON(3),
    ICON_GROUP(14),
    VERSION(16),
    MANIFEST(24);

    final int code;

    Kind(int code) {
      this.code = code;
    }
  }

  /** American English, which Windows takes whatever the user's language. */
  static final int LANGUAGE = 0x409;

  static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The first {@code size} bytes of a buffer. */
  static byte[] bytes(ByteBuffer buffer, int size) {
    byte[] bytes = new byte[size];
    buffer.get(0, bytes);
    return bytes;
  }

  static int roundUp(int size, int step) {
    return (size + step - 1) / step * step;
  }
}
