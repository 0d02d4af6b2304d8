package dev.deckle.studio.exchange;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.Writer;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a binary PLY out as a text one, with only what shapes a model. Assimp misreads binary data
 * that begins with the byte of a line end, and elements that it does not know.
 */
final class BinaryPly {
  private static final Set<String> KEPT = Set.of("vertex", "face", "tristrips", "material");
  private static final int LONGEST_HEADER = 1 << 20;

  /** Each property is its type, or the type of a list's length and then that of its items. */
  private record Element(String name, long count, List<List<String>> properties) {}

  private final List<Element> elements = new ArrayList<>();
  private final ByteBuffer data;
  private final Writer out;

  private BinaryPly(ByteBuffer data, Writer out) {
    this.data = data;
    this.out = out;
  }

  /** Returns the source itself where it is no binary PLY, and otherwise the text copy. */
  static Path asText(Path source, Path copy) throws IOException {
    if (!source.toString().toLowerCase(Locale.ROOT).endsWith(".ply")) {
      return source;
    }
    ByteBuffer data = ByteBuffer.wrap(Files.readAllBytes(source));
    Matcher header =
        Pattern.compile(
                "(?s)ply\\s.*?format\\s+binary_(little|big)_endian.*?\\send_header[ \\t]*(\\r\\n|\\n|\\r)")
            .matcher(
                new String(data.array(), 0, Math.min(data.limit(), LONGEST_HEADER), ISO_8859_1));
    if (!header.lookingAt()) {
      return source;
    }
    data.position(header.end())
        .order(header.group(1).equals("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    try (Writer out = Files.newBufferedWriter(copy, ISO_8859_1)) {
      BinaryPly ply = new BinaryPly(data, out);
      ply.copyHeader(header.group());
      for (Element element : ply.elements) {
        ply.copy(element);
      }
    } catch (BufferUnderflowException cutOff) {
      throw new IOException("It holds less than its header says.", cutOff);
    } catch (IndexOutOfBoundsException | IllegalArgumentException malformed) {
      throw new IOException("Its header is damaged.", malformed);
    }
    return copy;
  }

  private void copyHeader(String header) throws IOException {
    out.write("ply\nformat ascii 1.0\n");
    for (String line : header.lines().map(String::strip).toList()) {
      List<String> words = List.of(line.split("\\s+", -1));
      boolean kept = line.matches("comment\\s+TextureFile\\s+\\S.*");
      if (words.get(0).equals("element")) {
        elements.add(new Element(words.get(1), Long.parseLong(words.get(2)), new ArrayList<>()));
        kept = KEPT.contains(words.get(1));
      } else if (words.get(0).equals("property")) {
        Element owner = elements.get(elements.size() - 1);
        owner.properties.add(
            words.get(1).equals("list") ? words.subList(2, 4) : words.subList(1, 2));
        kept = KEPT.contains(owner.name);
      }
      if (kept) {
        out.write(line + "\n");
      }
    }
    out.write("end_header\n");
  }

  private void copy(Element element) throws IOException {
    for (long i = 0; i < element.count && !element.properties.isEmpty(); i++) {
      StringJoiner line = new StringJoiner(" ", "", "\n");
      for (List<String> types : element.properties) {
        Number first = number(types.get(0));
        line.add(first.toString());
        for (long item = 0; types.size() > 1 && item < first.longValue(); item++) {
          line.add(number(types.get(1)).toString());
        }
      }
      if (KEPT.contains(element.name)) {
        out.write(line.toString());
      }
    }
  }

  private Number number(String type) {
    return switch (type) {
      case "char", "int8" -> data.get();
      case "uchar", "uint8" -> Byte.toUnsignedInt(data.get());
      case "short", "int16" -> data.getShort();
      case "ushort", "uint16" -> Short.toUnsignedInt(data.getShort());
      case "int", "int32" -> data.getInt();
      case "uint", "uint32" -> Integer.toUnsignedLong(data.getInt());
      case "float", "float32" -> data.getFloat();
      case "double", "float64" -> data.getDouble();
      default -> throw new IllegalArgumentException(type);
    };
  }
}
