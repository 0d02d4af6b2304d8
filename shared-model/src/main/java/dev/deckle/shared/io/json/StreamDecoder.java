package dev.deckle.shared.io.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;

/**
 * Reads a large file straight into records, so long as it is as Deckle writes it. A tree of it
 * would outlive collections of garbage, and so cost more for each row the more rows there are.
 * Whatever is unusual or wrong is left to {@link Decoder}, which keeps what it does not know and
 * words the complaints.
 */
public final class StreamDecoder {
  private final JsonParser json;
  private final Matcher id = Id.FORM.matcher("");

  private StreamDecoder(JsonParser json) {
    this.json = json;
  }

  /** Empty unless the file has only known fields, in their order, and no numbers but whole ones. */
  public static Optional<Decoder.Decoded> decode(byte[] bytes, Class<? extends Part> kind) {
    try (JsonParser json = JsonText.tokens(bytes)) {
      // A repeated field is out of order, and a repeated row is seen as it is put in.
      json.disable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
      json.nextToken();
      StreamDecoder decoder = new StreamDecoder(json);
      Part part = kind.cast(decoder.members(kind));
      decoder.expect(json.nextToken() == null);
      return Optional.of(new Decoder.Decoded(part, new Leftovers(part, List.of()), List.of()));
    } catch (IOException unusual) {
      return Optional.empty();
    }
  }

  private Object value(FieldType type) throws IOException {
    if (type == FieldType.Plain.TEXT) {
      return text();
    }
    if (type == FieldType.Plain.YES_OR_NO) {
      return json.getBooleanValue();
    }
    if (type == FieldType.Plain.ID) {
      return id(text());
    }
    if (type == FieldType.Plain.WHOLE_NUMBER) {
      expect(json.hasToken(JsonToken.VALUE_NUMBER_INT));
      return json.getIntValue();
    }
    if (type instanceof FieldType.Group group) {
      return members(group.type());
    }
    if (type instanceof FieldType.ListOf list) {
      return items(list.item());
    }
    if (type instanceof FieldType.Table table) {
      return rows(table.value());
    }
    if (type instanceof FieldType.Choice choice) {
      String written = text();
      return choice.choices().stream()
          .filter(each -> Words.key(each).equals(written))
          .findFirst()
          .orElseThrow(this::unusual);
    }
    throw unusual();
  }

  private Object members(Class<?> kind) throws IOException {
    expect(json.isExpectedStartObjectToken());
    Descriptor descriptor = Descriptor.of(kind);
    List<Object> values = new ArrayList<>(descriptor.fields().size());
    String name = json.nextFieldName();
    for (Field field : descriptor.fields()) {
      if (field.name().equals(name)) {
        json.nextToken();
        values.add(value(field.type()));
        name = json.nextFieldName();
      } else {
        expect(field.type() != FieldType.Plain.ID);
        values.add(field.read(descriptor.defaults()));
      }
    }
    expect(json.hasToken(JsonToken.END_OBJECT));
    Iterator<Object> inOrder = values.iterator();
    return descriptor.create(field -> inOrder.next());
  }

  private List<Object> items(FieldType type) throws IOException {
    expect(json.isExpectedStartArrayToken());
    List<Object> items = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(type));
    }
    return items.isEmpty() ? List.of() : items;
  }

  private SortedMap<Ref<?>, Object> rows(FieldType type) throws IOException {
    expect(json.isExpectedStartObjectToken());
    SortedMap<Ref<?>, Object> rows = new TreeMap<>();
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      json.nextToken();
      expect(rows.put(new Ref<>(id(name)), value(type)) == null);
    }
    return rows;
  }

  private String text() throws IOException {
    expect(json.hasToken(JsonToken.VALUE_STRING));
    return json.getText();
  }

  private Id id(String text) throws IOException {
    expect(id.reset(text).matches());
    return new Id(text);
  }

  private void expect(boolean usual) throws IOException {
    if (!usual) {
      throw unusual();
    }
  }

  private IOException unusual() {
    return new JsonParseException(json, "It is not as Deckle writes it");
  }
}
