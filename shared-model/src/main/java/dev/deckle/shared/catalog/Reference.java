package dev.deckle.shared.catalog;

import dev.deckle.shared.expression.Builtin;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.timeline.Effect;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the reference page from the declarations, in the words that the studio shows. */
public final class Reference {
  private static final Sentences WORDS = new Sentences(Project.of(new Settings()));

  private final StringBuilder page = new StringBuilder();

  private Reference() {}

  public static String page() {
    Reference reference = new Reference();
    reference.write();
    return reference.page.toString().stripTrailing() + "\n";
  }

  private void write() {
    paragraph("# Reference");
    paragraph(
        "`deckle reference` prints this page from the declarations that the studio runs on. [Rules](rules.md) explains how it all fits together.");
    paragraph(
        "[Events](#events) · [Conditions](#conditions) · [Actions](#actions) · [Targets](#targets) · [Expressions](#expressions) · [Variables](#variables) · [Components](#components) · [Timeline clips](#timeline-clips) · [Playthrough steps](#playthrough-steps)");
    family("Events", Event.class);
    family("Conditions", Condition.class);
    family("Actions", Action.class);
    paragraph("## Targets");
    table(
        "target | means",
        Arrays.stream(Target.Kind.values())
            .map(
                kind ->
                    row(
                        Words.label(kind),
                        kind == Target.Kind.CHOSEN
                            ? Descriptor.of(Target.class).field("which").doc()
                            : Words.doc(kind))));
    paragraph("## Expressions");
    table(
        "word | gives",
        Arrays.stream(Builtin.values())
            .map(word -> row("`" + word.signature() + "`", Words.doc(word))));
    paragraph("After an object and a dot, as in `player.speed`:");
    table(
        "word | gives",
        Arrays.stream(Readout.values())
            .map(word -> row("`" + word.name().toLowerCase(Locale.ROOT) + "`", Words.doc(word))));
    paragraph("## Variables");
    table(
        "holds | meaning",
        Arrays.stream(Variable.Holds.values())
            .map(holds -> row(Words.label(holds), Words.doc(holds))));
    table(
        "belongs to | meaning",
        Arrays.stream(Variable.Scope.values())
            .map(scope -> row(Words.label(scope), Words.doc(scope))));
    family("Components", Component.class);
    family("Timeline clips", Effect.class);
    family("Playthrough steps", Step.class);
  }

  private void family(String title, Class<?> family) {
    paragraph("## " + title);
    for (Class<?> kind : Catalog.offered(family)) {
      paragraph("### " + Words.label(kind));
      Says says = kind.getAnnotation(Says.class);
      Descriptor descriptor = Descriptor.of(kind);
      if (says != null) {
        paragraph(
            "> "
                + Pattern.compile("\\{(\\w+)}")
                    .matcher(says.value())
                    .replaceAll(
                        blank ->
                            "**"
                                + descriptor.field(blank.group(1)).label().toLowerCase(Locale.ROOT)
                                + "**"));
      }
      paragraph(Words.doc(kind));
      List<Field> fields = descriptor.fields().stream().filter(field -> !field.hidden()).toList();
      if (!fields.isEmpty()) {
        Object blank = descriptor.defaults();
        table(
            "field | takes | starts as | meaning",
            fields.stream()
                .map(
                    field ->
                        row(
                            field.label(),
                            takes(field.type(), field),
                            start(field, field.read(blank)),
                            field.doc()
                                + (field.annotation(Live.class).isPresent()
                                    ? " Rules can set it."
                                    : ""))));
      }
    }
  }

  private static String start(Field field, @Nullable Object value) {
    String words = value instanceof List ? "" : WORDS.value(field, value);
    return words.equals(Sentences.UNCHOSEN) || Expression.EMPTY.equals(value) ? "" : words;
  }

  private static String takes(FieldType type, Field field) {
    if (type instanceof FieldType.Choice choice) {
      return choice.choices().stream().map(Words::label).collect(Collectors.joining(", "));
    }
    if (type instanceof FieldType.ListOf list) {
      return "list: " + takes(list.item(), field);
    }
    if (type instanceof FieldType.Plain plain) {
      return inWords(plain, field)
          + (field.hasRange()
              ? ", " + field.rangeInWords()
              : field.unit().isEmpty() ? "" : ", in " + field.unit());
    }
    return Words.noun(
        type instanceof FieldType.Reference reference
            ? reference.target()
            : type instanceof FieldType.Variant variant
                ? variant.family()
                : ((FieldType.Group) type).type());
  }

  private static String row(String... cells) {
    return String.join(" | ", cells);
  }

  private void table(String head, Stream<String> rows) {
    paragraph(
        Stream.concat(Stream.of(head, head.replaceAll("\\w[\\w ]*\\w", "---")), rows)
            .map(row -> "| " + row + " |")
            .collect(Collectors.joining("\n")));
  }

  private void paragraph(String text) {
    page.append(text).append("\n\n");
  }

  private static String inWords(FieldType.Plain plain, Field field) {
    return switch (plain) {
      case VECTOR -> "X, Y and Z";
      case TEXT -> field.annotation(PickFrom.class).isPresent() ? "one from a list" : "text";
      default -> Words.label(plain).toLowerCase(Locale.ROOT);
    };
  }
}
