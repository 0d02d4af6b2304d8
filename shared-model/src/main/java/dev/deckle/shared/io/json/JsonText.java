package dev.deckle.shared.io.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** JSON trees to and from bytes. The same tree always gives the same bytes. */
public final class JsonText {
  private static final int DEEPEST = 64;
  private static final int LONGEST_PLAIN_NUMBER = 30;
  private static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  // A language names each of its rows, and the JVM's pool of strings slows as it
                  // fills.
                  .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
                  .build())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .build();

  /** Keeps no table of the names that it has seen, which a large language would overflow. */
  private static final JsonFactory FORGETFUL =
      MAPPER.getFactory().rebuild().disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES).build();

  private JsonText() {}

  /** Refuses, with the line and column, anything but one whole JSON object. */
  public static ObjectNode parse(String file, byte[] bytes) {
    String cure = " Mend it in a text editor, or bring back an earlier copy.";
    try {
      if (MAPPER.readTree(bytes) instanceof ObjectNode object) {
        return object;
      }
      throw new Refusal(
          new Place(file, "line 1", null), "It is empty, or does not start with {." + cure);
    } catch (JsonProcessingException broken) {
      JsonLocation at = broken.getLocation();
      String cause = requireNonNullElse(broken.getOriginalMessage(), "");
      String said =
          cause.contains("end-of-input")
              ? "The file is cut off here."
              : "This is not valid JSON: " + cause.split("[:(\\n]", 2)[0].strip() + ".";
      throw new Refusal(
          new Place(
              file,
              at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr(),
              null),
          said + cure);
    } catch (IOException notText) {
      throw new Refusal(Place.of(file), "It is not UTF-8 text." + cure);
    }
  }

  /** It fails on anything but UTF-8 with no byte order mark. */
  static JsonParser tokens(byte[] bytes) throws IOException {
    return FORGETFUL.createParser(
        new InputStreamReader(new ByteArrayInputStream(bytes), UTF_8.newDecoder()));
  }

  /** The line on which a value starts, in a file that has been parsed. */
  static int lineOf(byte[] bytes, String pointer) {
    try (JsonParser parser = MAPPER.createParser(bytes)) {
      while (parser.nextToken() != null) {
        if (parser.getParsingContext().pathAsPointer().toString().equals(pointer)) {
          return parser.currentTokenLocation().getLineNr();
        }
      }
      return 1;
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** One value to a line, so that diffs are small; a list of numbers stays on one. */
  public static byte[] print(JsonNode root) {
    return (print(root, "") + "\n").getBytes(UTF_8);
  }

  private static String print(JsonNode node, String indent) {
    if (node.isBigDecimal() && Math.abs(node.decimalValue().scale()) < LONGEST_PLAIN_NUMBER) {
      return node.decimalValue().toPlainString();
    }
    // A node's own toString sets up a whole generator, which is most of the time for a file of
    // texts.
    if (node.isTextual()) {
      return quoted(node.textValue());
    }
    if (node.isBoolean()
        || node.isIntegralNumber()
        || (node.isDouble() && Double.isFinite(node.doubleValue()))) {
      return node.asText();
    }
    if (node.isEmpty()) {
      return node.isArray() ? "[]" : node.toString();
    }
    if (node.isArray() && node.valueStream().allMatch(JsonNode::isNumber)) {
      return node.valueStream()
          .map(number -> print(number, ""))
          .collect(Collectors.joining(", ", "[", "]"));
    }
    String inner = indent + "  ";
    Stream<String> entries =
        node.isArray()
            ? node.valueStream().map(item -> print(item, inner))
            : node.propertyStream()
                .map(member -> quoted(member.getKey()) + ": " + print(member.getValue(), inner));
    String lines = entries.collect(Collectors.joining(",\n" + inner, "\n" + inner, "\n" + indent));
    return node.isArray() ? "[" + lines + "]" : "{" + lines + "}";
  }

  private static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    JsonStringEncoder.getInstance().quoteAsString(text, quoted);
    return quoted.append('"').toString();
  }
}
