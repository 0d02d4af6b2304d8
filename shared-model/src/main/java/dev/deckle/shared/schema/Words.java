package dev.deckle.shared.schema;

import java.lang.reflect.AnnotatedElement;
import java.util.Locale;

/** Turns Java names into the names that files use and the labels that people see. */
public final class Words {
  /** Kept, because reading a level asks for each kind's key for every component. */
  private static final ClassValue<String> KEYS =
      new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
          return type.getSimpleName()
              .replaceAll("(?<=[a-z])(?=[A-Z])", "-")
              .toLowerCase(Locale.ROOT);
        }
      };

  private Words() {}

  public static String label(Class<?> type) {
    return label(type, type.getSimpleName());
  }

  public static String label(Enum<?> choice) {
    return label(declaration(choice), choice.name().toLowerCase(Locale.ROOT));
  }

  static String label(AnnotatedElement element, String name) {
    Label label = element.getAnnotation(Label.class);
    if (label != null) {
      return label.value();
    }
    String words =
        name.replace('_', ' ').replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  /** The label for use inside a sentence. */
  public static String noun(Class<?> type) {
    return label(type).toLowerCase(Locale.ROOT);
  }

  public static String doc(AnnotatedElement element) {
    Doc doc = element.getAnnotation(Doc.class);
    return doc == null ? "" : doc.value();
  }

  /** The name of a kind of record in a file: {@code PlayTimeline} is {@code play-timeline}. */
  public static String key(Class<?> type) {
    return KEYS.get(type);
  }

  public static String key(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static String quoted(String name) {
    return "“" + name + "”";
  }

  /** A count with its English noun: "1 hull", "2 hulls". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  public static String doc(Enum<?> choice) {
    return doc(declaration(choice));
  }

  private static AnnotatedElement declaration(Enum<?> choice) {
    try {
      return choice.getDeclaringClass().getField(choice.name());
    } catch (NoSuchFieldException impossible) {
      throw new LinkageError(choice.name(), impossible);
    }
  }
}
