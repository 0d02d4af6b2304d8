package dev.deckle.shared;

import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Patch;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes any declared value at random, within its range, and notes each kind of record made. */
public record RandomValues(Random random, Set<Class<?>> made) {
  /** A schema validator tries each kind of group at each depth, which soon fills the heap. */
  private static final int DEEPEST_GROUP = 3;

  private static final List<String> TEXTS =
      List.of("", "plain", "two\nlines", "\"quoted\" \\ ", "Işık 日本語 🎮", "=1+1", "\u00a0\t");

  public Object record(Class<?> kind) {
    made.add(kind);
    return Descriptor.of(kind).create(field -> value(field.type(), field));
  }

  public Object value(FieldType type, Field field) {
    if (type instanceof FieldType.Choice choice) {
      return pick(choice.choices());
    }
    if (type instanceof FieldType.Reference) {
      return random.nextBoolean() ? null : new Ref<>(id());
    }
    if (type instanceof FieldType.Group group) {
      return record(group.type());
    }
    if (type instanceof FieldType.Variant variant) {
      Object kind = record(pick(Catalog.kindsOf(variant.family())));
      return groupsDeep(kind) > DEEPEST_GROUP ? new Compare() : kind;
    }
    if (type instanceof FieldType.ListOf list) {
      return Stream.generate(() -> value(list.item(), field))
          .filter(Objects::nonNull)
          // Widgets hold widgets, and more than one each would never end.
          .limit(random.nextInt(field.name().equals("children") ? 2 : 4))
          .toList();
    }
    if (type instanceof FieldType.Table table) {
      return new TreeMap<>(Map.of(new Ref<>(id()), value(table.value(), field)));
    }
    return switch ((FieldType.Plain) type) {
      case YES_OR_NO -> random.nextBoolean();
      case NUMBER -> number(field);
      case WHOLE_NUMBER -> (int) Math.ceil(number(field));
      case TEXT -> pick(TEXTS);
      case VECTOR -> new Vec3(number(field), number(field), number(field));
      case COLOUR -> new Colour(random.nextInt(1 << 24));
      case ID -> id();
      case EXPRESSION -> new Expression(pick(TEXTS) + "{" + id() + "}");
      case PATCH -> {
        Property property = pick(List.copyOf(Property.all()));
        yield new Patch(
            new TreeMap<>(
                Map.of(
                    property.path(),
                    Optional.ofNullable(value(property.field().type(), property.field())))));
      }
    };
  }

  public <T> T pick(List<T> from) {
    return from.get(random.nextInt(from.size()));
  }

  private static int groupsDeep(Object value) {
    return !(value instanceof Condition)
        ? 0
        : Descriptor.of(value.getClass()).fields().stream()
            .flatMap(
                field ->
                    field.read(value) instanceof List<?> inner ? inner.stream() : Stream.empty())
            .mapToInt(inner -> 1 + groupsDeep(inner))
            .max()
            .orElse(0);
  }

  private Id id() {
    return new Id(Long.toHexString(random.nextLong()));
  }

  private double number(Field field) {
    return field.hasRange()
        ? random.nextDouble(field.min(), field.max())
        : random.nextGaussian() * Math.pow(10, random.nextInt(-9, 9));
  }
}
