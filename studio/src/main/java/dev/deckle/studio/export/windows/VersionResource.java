package dev.deckle.studio.export.windows;

import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file's Properties and the Task Manager say of a program. */
final class VersionResource {
  private static final Pattern NUMBERS = Pattern.compile("\\d+(\\.\\d+){0,3}");
  private static final int UNICODE = 1200;

  /** A block gives its length in 16 bits. */
  private static final int LONGEST_TEXT = 1000;

  private VersionResource() {}

  static Resource of(String name, String version, String file) {
    byte[] texts =
        block(
            String.format(Locale.ROOT, "%04X%04X", Resource.LANGUAGE, UNICODE),
            text("FileDescription", name),
            text("FileVersion", version),
            text("OriginalFilename", file),
            text("ProductName", name),
            text("ProductVersion", version));
    byte[] language =
        Resource.buffer(4).putShort((short) Resource.LANGUAGE).putShort((short) UNICODE).array();
    return new Resource(
        Resource.Kind.VERSION,
        1,
        block(
            "VS_VERSION_INFO",
            false,
            fixed(numbers(version)),
            block("StringFileInfo", texts),
            block("VarFileInfo", block("Translation", false, language))));
  }

  /** Windows wants four numbers of 16 bits, so "v0.3 beta" is 0.3.0.0. */
  private static long numbers(String version) {
    Matcher found = NUMBERS.matcher(version);
    String[] parts = found.find() ? found.group().split("\\.", -1) : new String[0];
    long packed = 0;
    for (int i = 0; i < 4; i++) {
      packed =
          (packed << 16)
              | (i < parts.length ? (long) Math.min(Double.parseDouble(parts[i]), 0xffff) : 0);
    }
    return packed;
  }

  private static byte[] fixed(long version) {
    int signature = 0xfeef04bd;
    int layout = 0x10000;
    int forWindows = 0x40004;
    int application = 1;
    int high = (int) (version >>> 32);
    int low = (int) version;
    ByteBuffer fixed = Resource.buffer(52);
    fixed
        .asIntBuffer()
        .put(new int[] {signature, layout, high, low, high, low, 0, 0, forWindows, application});
    return Resource.bytes(fixed, fixed.capacity());
  }

  private static byte[] text(String key, String text) {
    return block(key, true, wide(text.substring(0, Math.min(text.length(), LONGEST_TEXT))));
  }

  private static byte[] block(String key, byte[]... children) {
    return block(key, true, new byte[0], children);
  }

  private static byte[] block(String key, boolean isText, byte[] value, byte[]... children) {
    ByteBuffer block = Resource.buffer(0xffff);
    block
        .position(2)
        .putShort((short) (isText ? value.length / 2 : value.length))
        .putShort((short) (isText ? 1 : 0))
        .put(wide(key));
    Stream.concat(Stream.of(value), Stream.of(children))
        .forEach(part -> block.position(Resource.roundUp(block.position(), 4)).put(part));
    return Resource.bytes(block.putShort(0, (short) block.position()), block.position());
  }

  private static byte[] wide(String text) {
    return (text + '\0').getBytes(java.nio.charset.StandardCharsets.UTF_16LE);
  }
}
