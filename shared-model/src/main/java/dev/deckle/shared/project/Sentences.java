package dev.deckle.shared.project;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.expression.Spelling;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.WidgetStep;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Targetable;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.UsesWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.strings.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts events, conditions and actions into the words that their declarations give. */
public record Sentences(Project project) {
  public static final String UNCHOSEN = "(choose)";
  public static final String DELETED = "(deleted)";

  private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");

  /** Some words, and then the field whose value follows them, if any does. */
  public record Phrase(String words, @Nullable Field field) {}

  /** A field that does not matter is left out, with the words that lead up to it. */
  public List<Phrase> phrases(Object declared) {
    Says says = declared.getClass().getAnnotation(Says.class);
    String pattern = says == null ? Words.noun(declared.getClass()) : says.value();
    List<Phrase> phrases = new ArrayList<>();
    int end = 0;
    for (MatchResult blank : BLANK.matcher(pattern).results().toList()) {
      Field field = Descriptor.of(declared.getClass()).field(blank.group(1));
      if (matters(declared, field)) {
        phrases.add(new Phrase(pattern.substring(end, blank.start()).strip(), field));
      }
      end = blank.end();
    }
    if (end < pattern.length()) {
      phrases.add(new Phrase(pattern.substring(end).strip(), null));
    }
    return phrases;
  }

  public boolean matters(Object declared, Field field) {
    if (declared instanceof SetVariable set && field.name().equals("object")) {
      return set.in(project)
          .filter(variable -> variable.scope() == Variable.Scope.OBJECT)
          .isPresent();
    }
    if (declared instanceof WidgetStep step && field.name().equals("item")) {
      return screenOf(step.widget())
          .filter(screen -> screen.repeats(requireNonNull(step.widget()).id()))
          .isPresent();
    }
    if (field.name().equals("object")
        && (declared instanceof WidgetStep || declared instanceof UsesWidget)) {
      return screenOf(
              declared instanceof WidgetStep step
                  ? step.widget()
                  : ((UsesWidget) declared).widget())
          .filter(screen -> screen.use() == Screen.Use.HUD)
          .isPresent();
    }
    return Conditional.uses(declared, field);
  }

  public String of(Object declared) {
    return phrases(declared).stream()
        .map(
            phrase -> {
              Field field = phrase.field();
              return (phrase.words()
                      + (field == null ? "" : " " + value(field, field.read(declared))))
                  .strip();
            })
        .collect(Collectors.joining(" "));
  }

  /** As {@link #of(Object)}, with the conditions that it holds. */
  public String whole(Object declared) {
    return of(declared)
        + Descriptor.of(declared.getClass()).fields().stream()
            .filter(
                field ->
                    field.type() instanceof FieldType.ListOf list
                        && list.item() instanceof FieldType.Variant)
            .map(
                field ->
                    ((List<?>) requireNonNull(field.read(declared)))
                        .stream().map(this::whole).collect(Collectors.joining("; ", " (", ")")))
            .collect(Collectors.joining());
  }

  public String value(Field field, @Nullable Object value) {
    String unit =
        field.unit().isEmpty() || field.unit().equals("°") ? field.unit() : " " + field.unit();
    if (value == null) {
      String empty = field.ifEmpty();
      return empty == null ? UNCHOSEN : empty.toLowerCase(Locale.ROOT);
    }
    if (value instanceof Target target) {
      return of(target);
    }
    if (value instanceof Ref<?> reference) {
      return name(reference.id());
    }
    if (value instanceof Expression expression) {
      return expression.text().isBlank()
          ? "(type a value)"
          : Spelling.shown(expression, project) + unit;
    }
    if (value instanceof Enum<?> choice) {
      return Words.label(choice);
    }
    if (value instanceof Boolean yes) {
      return yes ? "yes" : "no";
    }
    if (value instanceof List<?> items) {
      return items.size() == 1
          ? value(field, items.get(0))
          : items.size() + " " + field.label().toLowerCase(Locale.ROOT);
    }
    if (value instanceof Colour colour) {
      return colour.hex();
    }
    if (value instanceof Number number) {
      return Numbers.brief(number.doubleValue()) + unit;
    }
    if (value instanceof String tag
        && !tag.isEmpty()
        && field
            .annotation(PickFrom.class)
            .filter(list -> list.value() == PickFrom.Source.LANGUAGES)
            .isPresent()) {
      return new Language(tag).englishName();
    }
    if (value instanceof String text) {
      // A property's path reads well enough as words: light.strength is "light strength".
      return text.isEmpty()
          ? requireNonNullElse(field.ifEmpty(), UNCHOSEN)
          : field
                  .annotation(PickFrom.class)
                  .filter(list -> list.value() != PickFrom.Source.ANIMATIONS)
                  .isPresent()
              ? text.replaceAll("[.-]|(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT)
              : text;
    }
    return value instanceof Vec3 ? value + unit : of(value);
  }

  public String of(Target target) {
    Ref<Targetable> which = target.which();
    if (target.kind() != Target.Kind.CHOSEN) {
      return Words.label(target.kind());
    }
    return which == null
        ? UNCHOSEN
        : (project.find(which.id(), Tag.class).isPresent() ? "#" : "") + name(which.id());
  }

  private Optional<Screen> screenOf(@Nullable Ref<Widget> widget) {
    return widget == null ? Optional.empty() : project.screenOf(widget.id());
  }

  private String name(Id id) {
    return project.named(id).map(Named::name).orElse(DELETED);
  }
}
