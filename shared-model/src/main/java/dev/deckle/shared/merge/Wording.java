package dev.deckle.shared.merge;

import dev.deckle.shared.expression.Spelling;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Translation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Says what is in conflict without ids or JSON. Names come from the first project that has them.
 */
record Wording(List<Project> projects) {
  private static final int DECIMALS = 6;

  static String heading(Object thing) {
    if (thing instanceof Language language) {
      return language.englishName();
    }
    String label = Words.label(thing.getClass());
    return thing instanceof Named named ? label + " " + Words.quoted(named.name()) : label;
  }

  String heading(Ref<?> reference, FieldType.Reference type) {
    return find(reference).map(Wording::heading).orElse("A deleted " + Words.noun(type.target()));
  }

  String value(FieldType type, @Nullable Field field, @Nullable Object value) {
    String unit = field == null || field.unit().isEmpty() ? "" : " " + field.unit();
    if (value == null) {
      return type instanceof FieldType.Reference ? "none" : "deleted";
    }
    if (value instanceof Ref<?> reference) {
      return find(reference).map(named -> Words.quoted(named.name())).orElse("a deleted one");
    }
    if (value instanceof Expression expression) {
      return Spelling.shown(expression, id -> find(new Ref<>(id)));
    }
    if (value instanceof Translation translation) {
      return Words.quoted(String.join(" / ", translation.texts().values()));
    }
    if (value instanceof Boolean yes) {
      return yes ? "yes" : "no";
    }
    if (value instanceof Number number) {
      return Numbers.brief(number.doubleValue(), DECIMALS) + unit;
    }
    if (value instanceof Vec3) {
      return value + unit;
    }
    if (value instanceof Colour colour) {
      return colour.hex();
    }
    if (value instanceof Enum<?> choice) {
      return Words.label(choice);
    }
    // A hidden text is internal, as a hash is.
    if (value instanceof String text && field != null && !field.hidden()) {
      return Words.quoted(text);
    }
    if (value instanceof List<?> items) {
      return "changed, with " + Words.count(items.size(), "item");
    }
    return type instanceof FieldType.Variant
        ? Words.label(value.getClass()) + ", changed"
        : "changed";
  }

  private Optional<Named> find(Ref<?> reference) {
    return projects.stream()
        .flatMap(project -> project.find(reference.id(), Named.class).stream())
        .findFirst();
  }
}
