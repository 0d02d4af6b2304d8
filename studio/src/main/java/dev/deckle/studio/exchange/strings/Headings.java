package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.strings.Language;
import dev.deckle.studio.edit.LanguageNames;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells what a table's headings mean, and which of its rows has them. */
final class Headings {
  static final int LINES_SEARCHED = 30;
  static final String BASE = "_merge base (do not edit)";
  private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]");
  private static final Pattern KEY =
      Pattern.compile("(string|text|loc|translation|message|resource)?keys?|terms?|msgid");
  private static final Pattern LIKE_A_KEY =
      Pattern.compile(
          "(string|text|loc|line|message|resource)?(ids?|name)|identifier|code|label|token");
  private static final Pattern ORIGINAL = Pattern.compile("(source|original)(string|text)?");
  private static final Pattern TRANSLATED =
      Pattern.compile("(target|translated)?(text|string)|target|translation|value");
  private static final Map<Role.Kind, Pattern> WORDS =
      Map.of(
          Role.Kind.NOTE,
              Pattern.compile(
                  "(shared|developer|translator)?(notes?|comments?|desc|description|context)(fortranslat(ion|ors?))?"),
          Role.Kind.SPEAKER, Pattern.compile("speaker"),
          Role.Kind.LIMIT, Pattern.compile("(length|char|character)?limit|max(length|chars)"),
          Role.Kind.FORM, Pattern.compile("(plural)?form|pluralcategory"),
          Role.Kind.BASE, Pattern.compile("mergebase.*"));

  /** Codes of languages that in a heading more often mean a country, or are just a word. */
  private static final Set<String> DOUBTFUL =
      Set.of(
          "id", "br", "ch", "ee", "kr", "se", "sg", "tw", "to", "in", "na", "ok", "cat", "est",
          "run", "sun", "sin", "lit", "tel", "mar", "pan", "ton", "her", "hat", "arg", "ave", "div",
          "ind", "lat", "mod", "seq", "tag", "var", "ver");

  private static final int LONGEST = 80;

  private final Intake intake;
  private final Map<String, Role> known = new HashMap<>();

  Headings(Intake intake) {
    this.intake = intake;
  }

  /** Titles and other lines may come before it. */
  Optional<Grid.Line> header(List<Grid.Line> lines) {
    List<Grid.Line> top =
        lines.stream().limit(LINES_SEARCHED).filter(line -> line.cells().size() > 1).toList();
    Grid.Line likely = null;
    for (Grid.Line line : top) {
      long languages =
          line.cells().stream()
              .map(this::role)
              .filter(role -> role.kind() == Role.Kind.LANGUAGE)
              .distinct()
              .count();
      boolean keyed =
          line.cells().stream().anyMatch(cell -> role(cell).equals(Role.KEY) || isLikeAKey(cell));
      // A row of the table itself may well name languages, but it is no wider than its header.
      boolean certain =
          languages > 0 && line.cells().stream().map(this::role).anyMatch(Role.KEY::equals);
      if (likely != null && line.width() <= likely.width() && !certain) {
        continue;
      }
      if (languages > 1 || (languages == 1 && (keyed || line.cell(0).isBlank()))) {
        return Optional.of(line);
      }
      if (likely == null && line.filled() > 1 && (keyed || languages == 1)) {
        likely = line;
      }
    }
    return Optional.ofNullable(likely)
        .or(() -> top.stream().filter(line -> line.filled() > 1).findFirst());
  }

  int understood(List<String> header) {
    return (int)
        header.stream()
            .filter(cell -> !role(cell).equals(Role.UNKNOWN) || isLikeAKey(cell))
            .count();
  }

  /** What the user chose for it. */
  Optional<Role> chosen(String heading) {
    return Optional.ofNullable(intake.hints.columns().get(heading.strip()))
        .or(
            () ->
                intake.hints.columns().entrySet().stream()
                    .filter(each -> same(each.getKey(), heading))
                    .map(Map.Entry::getValue)
                    .findFirst());
  }

  /** As far as the heading alone tells. */
  Role role(String heading) {
    return known.computeIfAbsent(
        heading, same -> chosen(heading).orElseGet(() -> meaning(heading)));
  }

  static boolean same(String one, String other) {
    return plain(one).equalsIgnoreCase(plain(other));
  }

  static boolean isLikeAKey(String heading) {
    return LIKE_A_KEY.matcher(letters(heading)).matches();
  }

  static boolean isOriginal(String heading) {
    return ORIGINAL.matcher(letters(heading)).matches();
  }

  /**
   * The heading that an export gives a language: its tag, unless that alone would not be
   * understood.
   */
  static String of(String tag) {
    return Stream.of(tag, new Language(tag).englishName() + " (" + tag + ")")
        .filter(
            heading ->
                !isDoubtful(heading)
                    && LanguageNames.find(heading)
                        .filter(found -> found.tag().equals(tag))
                        .isPresent())
        .findFirst()
        .orElse("translation [" + tag + "]");
  }

  private Role meaning(String heading) {
    if (heading.isBlank() || heading.length() > LONGEST) {
      return Role.UNKNOWN;
    }
    String letters = letters(heading);
    if (KEY.matcher(letters).matches()) {
      return Role.KEY;
    }
    if (TRANSLATED.matcher(letters).matches() && intake.hints.language() != null) {
      return Role.language(intake.hints.language());
    }
    return WORDS.entrySet().stream()
        .filter(each -> each.getValue().matcher(letters).matches())
        .map(each -> Role.of(each.getKey()))
        .findFirst()
        .or(() -> language(plain(heading)).map(Role::language))
        .orElse(Role.UNKNOWN);
  }

  private Optional<String> language(String heading) {
    if (heading.startsWith("_") || isLikeAKey(heading)) {
      return Optional.empty();
    }
    Matcher labelled = Pattern.compile("(.+?)\\s*[(\\[]([\\w-]+)[)\\]]").matcher(heading);
    if (labelled.matches()
        && (TRANSLATED.matcher(letters(labelled.group(1))).matches()
            || isOriginal(labelled.group(1)))) {
      return LanguageNames.find(labelled.group(2))
          .map(Language::tag)
          .or(() -> Language.parseTag(labelled.group(2)));
    }
    return LanguageNames.find(heading)
        .map(Language::tag)
        .filter(tag -> !isDoubtful(heading) || intake.languages.contains(tag));
  }

  private static boolean isDoubtful(String heading) {
    return DOUBTFUL.contains(heading.toLowerCase(Locale.ROOT));
  }

  private static String plain(String heading) {
    return Normalizer.normalize(heading, Normalizer.Form.NFKC).strip();
  }

  private static String letters(String heading) {
    return NOT_A_LETTER.matcher(plain(heading)).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
