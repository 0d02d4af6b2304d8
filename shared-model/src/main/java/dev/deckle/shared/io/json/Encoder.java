package dev.deckle.shared.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Patch;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Writes a declared record as JSON. Every field is written, so a changed default changes no game.
 */
public final class Encoder {
  /** The member that names the kind of a component, event, action, effect or step. */
  static final String KIND = "type";

  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private Encoder() {}

  public static ObjectNode encode(Object declared) {
    return members(declared, NODES.objectNode());
  }

  static JsonNode encode(FieldType type, Object value) {
    if (type instanceof FieldType.Plain plain) {
      return switch (plain) {
        case YES_OR_NO -> NODES.booleanNode((Boolean) value);
        case NUMBER, WHOLE_NUMBER -> number(((Number) value).doubleValue());
        case TEXT, ID, EXPRESSION -> NODES.textNode(value.toString());
        case PATCH -> patch((Patch) value);
        case COLOUR -> NODES.textNode(((Colour) value).hex());
        case VECTOR ->
            NODES
                .arrayNode()
                .addAll(
                    IntStream.range(0, 3)
                        .mapToObj(axis -> number(((Vec3) value).axis(axis)))
                        .toList());
      };
    }
    if (type instanceof FieldType.ListOf list) {
      return NODES
          .arrayNode()
          .addAll(((List<?>) value).stream().map(item -> encode(list.item(), item)).toList());
    }
    if (type instanceof FieldType.Table table) {
      ObjectNode rows = NODES.objectNode();
      ((Map<?, ?>) value)
          .forEach((key, row) -> rows.set(((Ref<?>) key).id().text(), encode(table.value(), row)));
      return rows;
    }
    if (value instanceof Enum<?> choice) {
      return NODES.textNode(Words.key(choice));
    }
    if (value instanceof Ref<?> reference) {
      return NODES.textNode(reference.id().text());
    }
    return type instanceof FieldType.Variant
        ? members(value, NODES.objectNode().put(KIND, Words.key(value.getClass())))
        : encode(value);
  }

  /** The shortest digits that read back the same. {@code Double.toString} varies between JDKs. */
  static JsonNode number(double value) {
    return DecimalNode.valueOf(
        new BigDecimal(com.fasterxml.jackson.core.io.NumberOutput.toString(value, true))
            .stripTrailingZeros());
  }

  private static ObjectNode patch(Patch patch) {
    ObjectNode json = NODES.objectNode();
    patch
        .values()
        .forEach(
            (path, value) ->
                json.set(
                    path,
                    value
                        .map(
                            present ->
                                encode(Property.at(path).orElseThrow().field().type(), present))
                        .orElse(NODES.nullNode())));
    return json;
  }

  private static ObjectNode members(Object declared, ObjectNode json) {
    for (Field field : Descriptor.of(declared.getClass()).fields()) {
      Object value = field.read(declared);
      if (value != null) {
        json.set(field.name(), encode(field.type(), value));
      }
    }
    return json;
  }
}
