package dev.deckle.studio.exchange.strings;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a file that the file does not.
 *
 * @param language of the translations in a PO or XLIFF file, or in a table's column that is only
 *     headed Text
 * @param columns by heading
 */
public record Hints(
    @Nullable Charset encoding, @Nullable String language, Map<String, Role> columns) {
  public static final Hints NONE = new Hints(null, null, Map.of());

  public Hints {
    columns = Map.copyOf(columns);
  }

  /** Where a hint is given, for a message that asks for one. */
  static String how(String option, String field) {
    return "with " + option + ", or under " + field + " in the studio.";
  }

  /** The message without its command-line option. */
  public static String forTheStudio(String message) {
    return message.replaceFirst("(?s): with --.*, or (under \\w+) in the studio\\.$", " $1.");
  }

  public Hints withEncoding(@Nullable Charset changed) {
    return new Hints(changed, language, columns);
  }

  public Hints withLanguage(@Nullable String changed) {
    return new Hints(encoding, changed, columns);
  }

  /** Only one column can hold a thing, so another that was chosen for it is left out. */
  public Hints withColumn(String heading, Role role) {
    Map<String, Role> changed = new HashMap<>(columns);
    changed.replaceAll((other, had) -> had.equals(role) ? Role.of(Role.Kind.SKIP) : had);
    changed.put(heading, role);
    return new Hints(encoding, language, changed);
  }
}
