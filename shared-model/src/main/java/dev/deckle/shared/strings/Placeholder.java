package dev.deckle.shared.strings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A gap in a text that the game fills in: {@code {name}}, or as other tools write it, {@code {0}},
 * {@code %s} or {@code %1$d}.
 *
 * @param written exactly as it stands in the text
 * @param name what fills it: the name in the braces, or for the kind with a percent sign, its place
 *     counted from 0
 * @param start where it begins in the text
 */
public record Placeholder(String written, String name, int start) {
  /** The name of the one that a widget fills with its own value. */
  public static final String VALUE = "value";

  /* A percent sign after a digit, or before a word, is taken for prose: "50%off", "100% sure". */
  private static final Pattern FORM =
      Pattern.compile(
          "\\{([^{}\\n]+)}|%%|(?<!\\d)%(?:([1-9]\\d?)\\$|\\((\\w+)\\))?[-+0#]?\\d{0,2}(?:\\.\\d{1,2})?l{0,2}[sdifuxX@]");

  /** In the order of the text, repeats included. */
  public static List<Placeholder> in(String text) {
    if (text.indexOf('{') < 0 && text.indexOf('%') < 0) {
      return List.of();
    }
    List<Placeholder> found = new ArrayList<>();
    int unnumbered = 0;
    for (Matcher match = FORM.matcher(text); match.find(); ) {
      if (!match.group().equals("%%")) {
        String name =
            match.group(1) != null
                ? match.group(1)
                : match.group(3) != null
                    ? match.group(3)
                    : String.valueOf(
                        match.group(2) != null
                            ? Integer.parseInt(match.group(2)) - 1
                            : unnumbered++);
        found.add(new Placeholder(match.group(), name, match.start()));
      }
    }
    return found;
  }

  /** One of each, over all the forms of a string: what a translator may insert. */
  public static List<Placeholder> in(Translation string) {
    if (string.forms().isEmpty() && in(string.text()).isEmpty()) {
      return List.of();
    }
    List<Placeholder> found = new ArrayList<>();
    Stream.concat(Stream.of(string.text()), string.forms().stream().map(Translation.Form::text))
        .flatMap(text -> in(text).stream())
        .forEach(
            each -> {
              if (found.stream().noneMatch(each::isSameAs)) {
                found.add(each);
              }
            });
    return found;
  }

  /** Puts in what {@code filling} gives. What it gives nothing for is left as it was typed. */
  public static String fill(String text, Function<Placeholder, Optional<String>> filling) {
    List<Placeholder> gaps = in(text);
    if (gaps.isEmpty()) {
      return text;
    }
    // A text that was written for printf doubles its own percent signs.
    UnaryOperator<String> prose =
        gaps.stream().anyMatch(gap -> gap.written.startsWith("%") && filling.apply(gap).isPresent())
            ? part -> part.replace("%%", "%")
            : part -> part;
    StringBuilder filled = new StringBuilder();
    int from = 0;
    for (Placeholder gap : gaps) {
      filled
          .append(prose.apply(text.substring(from, gap.start)))
          .append(filling.apply(gap).orElse(gap.written));
      from = gap.end();
    }
    return filled.append(prose.apply(text.substring(from))).toString();
  }

  /** {@code %2$d} is the second {@code %d}, but neither {@code %s} nor {@code {1}}. */
  boolean isSameAs(Placeholder other) {
    return name.equals(other.name)
        && written.endsWith(other.written.substring(other.written.length() - 1));
  }

  public int end() {
    return start + written.length();
  }

  /** Whether it is known by its place and not by a name, as {@code {0}} and {@code %s} are. */
  public boolean isNumbered() {
    return name.chars().allMatch(Character::isDigit);
  }
}
