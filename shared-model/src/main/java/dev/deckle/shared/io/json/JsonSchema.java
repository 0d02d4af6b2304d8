package dev.deckle.shared.io.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Patch;
import dev.deckle.shared.schema.Words;
import java.util.regex.Pattern;

/** The JSON Schema of a project's files, generated from the declarations. */
public final class JsonSchema {
  private JsonSchema() {}

  /** Each kind of file is a definition under {@code $defs}; the root describes project.json. */
  public static ObjectNode generate() {
    ObjectNode schema =
        node()
            .put("$schema", "https://json-schema.org/draft/2020-12/schema")
            .put("title", "Deckle project format " + Format.CURRENT);
    schema.setAll(reference(Settings.class));
    ObjectNode definitions = schema.putObject("$defs");
    Catalog.records().forEach(kind -> definitions.set(Words.key(kind), definition(kind)));
    definitions.set(Words.key(Patch.class), patch());
    return schema;
  }

  private static ObjectNode definition(Class<?> kind) {
    ObjectNode definition = typed("object").put("description", Words.doc(kind));
    ObjectNode properties = definition.putObject("properties");
    ArrayNode required = definition.putArray("required");
    if (kind == Settings.class) {
      properties.putObject(Format.FIELD).put("const", Format.CURRENT);
      required.add(Format.FIELD);
    }
    if (Catalog.FAMILIES.stream().anyMatch(family -> family.kinds().contains(kind))) {
      properties.putObject(Encoder.KIND).put("const", Words.key(kind));
      required.add(Encoder.KIND);
    }
    Descriptor descriptor = Descriptor.of(kind);
    for (Field field : descriptor.fields()) {
      ObjectNode property = of(field.type(), field);
      properties.set(field.name(), property);
      Object fallback = field.read(descriptor.defaults());
      if (field.type() == FieldType.Plain.ID) {
        required.add(field.name());
        continue;
      }
      property.put(
          "description", field.doc() + (field.unit().isEmpty() ? "" : " Unit: " + field.unit()));
      if (fallback != null) {
        property.set("default", Encoder.encode(field.type(), fallback));
      }
    }
    return definition;
  }

  private static ObjectNode of(FieldType type, Field field) {
    if (type instanceof FieldType.Plain plain) {
      return switch (plain) {
        case YES_OR_NO -> typed("boolean");
        case NUMBER -> ranged("number", field);
        case WHOLE_NUMBER -> ranged("integer", field);
        case TEXT, EXPRESSION -> typed("string");
        case COLOUR -> typed("string").put("pattern", Colour.HEX.pattern());
        case ID -> id(Id.FORM);
        case PATCH -> reference(Patch.class);
        case VECTOR ->
            typed("array")
                .put("minItems", 3)
                .put("maxItems", 3)
                .set("items", ranged("number", field));
      };
    }
    ObjectNode schema = node();
    if (type instanceof FieldType.Choice choice) {
      choice.choices().stream().map(Words::key).forEach(schema.putArray("enum")::add);
    } else if (type instanceof FieldType.Variant variant) {
      Catalog.kindsOf(variant.family()).stream()
          .map(JsonSchema::reference)
          .forEach(schema.putArray("oneOf")::add);
    } else if (type instanceof FieldType.ListOf list) {
      schema.put("type", "array").set("items", of(list.item(), field));
    } else if (type instanceof FieldType.Table table) {
      schema.put("type", "object").set("propertyNames", id(Id.PATH));
      schema.set("additionalProperties", of(table.value(), field));
    } else {
      return type instanceof FieldType.Group group ? reference(group.type()) : id(Id.PATH);
    }
    return schema;
  }

  private static ObjectNode ranged(String type, Field field) {
    ObjectNode schema = typed(type);
    if (field.hasRange()) {
      schema.set("minimum", Encoder.number(field.min()));
      schema.set("maximum", Encoder.number(field.max()));
    }
    return schema;
  }

  private static ObjectNode id(Pattern form) {
    return typed("string").put("pattern", form.pattern());
  }

  private static ObjectNode patch() {
    ObjectNode definition =
        typed("object")
            .put("description", "The properties in which an object differs from its prefab.");
    ObjectNode properties = definition.putObject("properties");
    for (Property property : Property.all()) {
      ObjectNode schema = of(property.field().type(), property.field());
      if (property.field().type() instanceof FieldType.Reference) {
        schema.putArray("type").add("string").add("null");
      }
      properties.set(property.path(), schema);
    }
    return definition;
  }

  private static ObjectNode reference(Class<?> kind) {
    return node().put("$ref", "#/$defs/" + Words.key(kind));
  }

  private static ObjectNode typed(String type) {
    return node().put("type", type);
  }

  private static ObjectNode node() {
    return JsonNodeFactory.instance.objectNode();
  }
}
