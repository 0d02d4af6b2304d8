package dev.deckle.shared.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.io.json.Decoder;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.io.json.Leftovers;
import dev.deckle.shared.io.json.StreamDecoder;
import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKeys;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One JSON file, as it was last read or written.
 *
 * @param digest of its text, whatever its line ends
 */
record PartFile(String digest, Part part, List<Problem> warnings) {
  private static final int MOST_MEGABYTES = 64;

  /** Empty where there is no such file. */
  static Optional<byte[]> bytes(Disk disk, String file) {
    try {
      return disk.read(file, MOST_MEGABYTES);
    } catch (IOException failure) {
      throw new Refusal(Place.of(file), "It cannot be read: " + Refusal.cause(failure) + ".");
    }
  }

  static String digest(byte[] bytes) {
    return FileRef.of("", withPlainLineEnds(bytes)).hash();
  }

  /** Copies nothing where there is nothing to change, since a language can be tens of megabytes. */
  private static byte[] withPlainLineEnds(byte[] bytes) {
    for (byte each : bytes) {
      if (each == '\r') {
        return new String(bytes, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1);
      }
    }
    return bytes;
  }

  /** The format that project.json states. Refuses one that is damaged. */
  static int formatOf(byte[] settings) {
    return Format.takeFrom(parse(Layout.SETTINGS, settings));
  }

  /** Reads a file of some format. Refuses what is damaged. */
  static Decoder.Decoded decode(String file, byte[] bytes, int format) {
    Class<? extends Part> kind = Layout.kindOf(file);
    return format == Format.CURRENT && (kind == Language.class || kind == StringKeys.class)
        ? StreamDecoder.decode(bytes, kind).orElseGet(() -> decodeTree(file, bytes, format))
        : decodeTree(file, bytes, format);
  }

  private static Decoder.Decoded decodeTree(String file, byte[] bytes, int format) {
    ObjectNode json = parse(file, bytes);
    if (file.equals(Layout.SETTINGS)) {
      Format.takeFrom(json);
    }
    Format.migrate(format, file, json);
    return Decoder.decode(file, bytes, json, Layout.kindOf(file));
  }

  private static ObjectNode parse(String file, byte[] bytes) {
    try {
      return JsonText.parse(file, bytes);
    } catch (Refusal notJson) {
      GitTraces.refusePointer(file, bytes);
      GitTraces.refuseConflictMarkers(file, bytes);
      throw notJson;
    }
  }

  static byte[] print(Part part, @Nullable Leftovers unknown) {
    boolean sameThing =
        unknown != null
            && !(part instanceof Asset asset
                && !asset.id().equals(((Asset) unknown.asRead()).id()));
    ObjectNode json = unknown != null && sameThing ? unknown.encode(part) : Encoder.encode(part);
    return JsonText.print(part instanceof Settings ? Format.stamped(json) : json);
  }
}
