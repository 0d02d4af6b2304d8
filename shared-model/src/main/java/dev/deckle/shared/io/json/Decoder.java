package dev.deckle.shared.io.json;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Patch;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a declared record from JSON. A missing field takes its default; unknown data is kept. */
public final class Decoder {
  private static final int LONGEST_QUOTE = 40;

  /** A part as it was read, with what was not understood, and a warning for each such thing. */
  public record Decoded(Part part, Leftovers leftovers, List<Problem> warnings) {}

  /** Where a value is in the file, and where it will be in the record. */
  private record At(@Nullable At parent, Address.Step step, int written) {
    // Both ways are only worked out for a complaint, since they would cost more than the decoding.
    static final At ROOT = new At(null, new Address.Member(""), 0);

    At member(String name) {
      return new At(this, new Address.Member(name), 0);
    }

    At item(int written, int kept) {
      return new At(this, new Address.Item(kept), written);
    }

    At row(Ref<?> key) {
      return new At(this, new Address.Row(key), 0);
    }

    Address address() {
      return parent == null ? Address.ROOT : parent.address().then(step);
    }

    JsonPointer pointer() {
      if (parent == null) {
        return JsonPointer.empty();
      }
      if (step instanceof Address.Member member) {
        return parent.pointer().appendProperty(member.name());
      }
      return step instanceof Address.Row row
          ? parent.pointer().appendProperty(row.key().id().text())
          : parent.pointer().appendIndex(written);
    }
  }

  /** Unwinds to the nearest list, which keeps its whole item aside. */
  private static final class UnknownKind extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnknownKind(String description) {
      super(description);
    }
  }

  private final String file;
  private final byte[] bytes;
  private final List<Leftovers.Kept> kept = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();

  private final Pattern idForm;

  private Decoder(String file, byte[] bytes, Pattern idForm) {
    this.idForm = idForm;
    this.file = file;
    this.bytes = bytes;
  }

  /**
   * Reads a file's tree; its {@code bytes} only serve to find line numbers.
   *
   * @throws Refusal at the first value of the wrong type
   */
  public static Decoded decode(
      String file, byte[] bytes, ObjectNode json, Class<? extends Part> kind) {
    Decoder decoder = new Decoder(file, bytes, Id.FORM);
    Part part = kind.cast(decoder.members(kind, json, At.ROOT, false));
    return new Decoded(
        part, new Leftovers(part, List.copyOf(decoder.kept)), List.copyOf(decoder.warnings));
  }

  /** Reads what may hold the parts of instances, as the clipboard does. Unknown data is dropped. */
  public static <T> T decodeExpanded(String source, byte[] bytes, Class<T> kind) {
    return kind.cast(
        new Decoder(source, bytes, Id.PATH)
            .members(kind, JsonText.parse(source, bytes), At.ROOT, false));
  }

  private Object value(FieldType type, JsonNode json, At at) {
    if (type instanceof FieldType.Plain plain) {
      return plain(plain, json, at);
    }
    if (type instanceof FieldType.Reference) {
      return new Ref<>(id(Id.PATH, json, at));
    }
    if (type instanceof FieldType.Choice choice) {
      return choice.choices().stream()
          .filter(each -> Words.key(each).equals(json.textValue()))
          .findFirst()
          .orElseThrow(
              () ->
                  wrong(
                      json,
                      at,
                      "one of "
                          + choice.choices().stream()
                              .map(Words::key)
                              .collect(Collectors.joining(", "))));
    }
    if (type instanceof FieldType.ListOf list) {
      return items(list.item(), json, at);
    }
    expect(json.isObject(), json, at, "fields in { }");
    if (type instanceof FieldType.Table table) {
      return rows(table.value(), json, at);
    }
    if (type instanceof FieldType.Variant variant) {
      JsonNode name = json.path(Encoder.KIND);
      expect(name.isTextual(), json, at, "a \"type\" field");
      Class<?> kind =
          Catalog.kind(variant.family(), name.textValue())
              .orElseThrow(
                  () -> new UnknownKind("the " + Words.noun(variant.family()) + " " + name));
      return members(kind, json, at, true);
    }
    return members(((FieldType.Group) type).type(), json, at, false);
  }

  private Object plain(FieldType.Plain type, JsonNode json, At at) {
    return switch (type) {
      case YES_OR_NO -> expect(json.isBoolean(), json, at, "true or false").booleanValue();
      case NUMBER -> expect(isFinite(json), json, at, "a number").doubleValue();
      case WHOLE_NUMBER ->
          expect(
                  isFinite(json) && json.doubleValue() == (int) json.doubleValue(),
                  json,
                  at,
                  "a whole number")
              .intValue();
      case TEXT -> expect(json.isTextual(), json, at, "text in quotes").textValue();
      case EXPRESSION ->
          new Expression(
              expect(json.isTextual() || isFinite(json), json, at, "an expression in quotes")
                  .asText());
      case ID -> id(idForm, json, at);
      case PATCH -> patch(json, at);
      case COLOUR ->
          Colour.parse(json.asText())
              .orElseThrow(() -> wrong(json, at, "a colour such as \"#ff8800\""));
      case VECTOR -> {
        expect(
            json.isArray() && json.size() == 3 && json.valueStream().allMatch(Decoder::isFinite),
            json,
            at,
            "three numbers such as [0, 1.5, 0]");
        yield new Vec3(
            json.get(0).doubleValue(), json.get(1).doubleValue(), json.get(2).doubleValue());
      }
    };
  }

  private Patch patch(JsonNode json, At at) {
    SortedMap<String, Optional<Object>> values = new TreeMap<>();
    expect(json.isObject(), json, at, "properties in { }")
        .forEachEntry(
            (path, member) -> {
              FieldType type =
                  Property.at(path).map(property -> property.field().type()).orElse(null);
              if (type == null) {
                keep(
                    at.address().member(path),
                    member,
                    at.member(path),
                    "the property \"" + path + "\"");
              } else {
                values.put(
                    path,
                    member.isNull() && type instanceof FieldType.Reference
                        ? Optional.empty()
                        : Optional.of(value(type, member, at.member(path))));
              }
            });
    return new Patch(values);
  }

  private Id id(Pattern form, JsonNode json, At at) {
    return new Id(
        expect(
                json.isTextual() && form.matcher(json.textValue()).matches(),
                json,
                at,
                "an id of small letters and digits, in quotes")
            .textValue());
  }

  private List<Object> items(FieldType type, JsonNode json, At at) {
    expect(json.isArray(), json, at, "a list in [ ]");
    List<Object> items = new ArrayList<>();
    for (int i = 0; i < json.size(); i++) {
      At item = at.item(i, items.size());
      int keptBefore = kept.size();
      try {
        items.add(value(type, json.get(i), item));
      } catch (UnknownKind unknown) {
        kept.subList(keptBefore, kept.size()).clear();
        keep(at.address().item(i), json.get(i), item, String.valueOf(unknown.getMessage()));
      }
    }
    return items;
  }

  private SortedMap<Ref<?>, Object> rows(FieldType type, JsonNode json, At at) {
    SortedMap<Ref<?>, Object> rows = new TreeMap<>();
    json.forEachEntry(
        (name, row) -> {
          Ref<?> key = new Ref<>(id(Id.PATH, TextNode.valueOf(name), at.member(name)));
          rows.put(key, value(type, row, at.row(key)));
        });
    return rows;
  }

  private Object members(Class<?> kind, JsonNode json, At at, boolean namesItsKind) {
    Descriptor descriptor = Descriptor.of(kind);
    for (Map.Entry<String, JsonNode> member : json.properties()) {
      String name = member.getKey();
      if (!descriptor.has(name) && !(namesItsKind && name.equals(Encoder.KIND))) {
        keep(
            at.address().member(name),
            member.getValue(),
            at.member(name),
            "the field \"" + name + "\"");
      }
    }
    return descriptor.create(
        field -> {
          JsonNode member = json.get(field.name());
          if (member == null || (member.isNull() && field.type() instanceof FieldType.Reference)) {
            expect(field.type() != FieldType.Plain.ID, json, at, "an \"id\" field");
            return field.read(descriptor.defaults());
          }
          return value(field.type(), member, at.member(field.name()));
        });
  }

  private void keep(Address address, JsonNode json, At at, String what) {
    kept.add(new Leftovers.Kept(address, json));
    // Finding a line reads the file again, so only the first in each file gets one.
    Place place = warnings.isEmpty() ? place(at) : new Place(file, "at " + at.pointer(), null);
    warnings.add(
        Problem.warning(
            place,
            "This version of Deckle does not know "
                + what
                + ". It does nothing, and is kept when you save."));
  }

  private static boolean isFinite(JsonNode json) {
    return json.isNumber() && Double.isFinite(json.doubleValue());
  }

  private JsonNode expect(boolean holds, JsonNode json, At at, String expected) {
    if (!holds) {
      throw wrong(json, at, expected);
    }
    return json;
  }

  private Refusal wrong(JsonNode json, At at, String expected) {
    String found = json.toString();
    String quote = found.length() > LONGEST_QUOTE ? found.substring(0, LONGEST_QUOTE) + "…" : found;
    return new Refusal(
        place(at),
        "Expected " + expected + ", but found " + quote + ". Correct it in a text editor.");
  }

  private Place place(At at) {
    String pointer = at.pointer().toString();
    return new Place(
        file,
        "line " + JsonText.lineOf(bytes, pointer) + (pointer.isEmpty() ? "" : ", at " + pointer),
        null);
  }
}
