package dev.deckle.studio.tool.strings;

import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.menu.ControlNames;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.shown.Legends;
import dev.deckle.shared.screen.shown.ListItem;
import dev.deckle.shared.strings.Placeholder;
import dev.deckle.shared.strings.Plurals;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One of a source's placeholders, with what the game puts there. */
public record PlaceholderHint(String written, String meaning) {
  public static List<PlaceholderHint> of(Project project, StringKey key, String languageTag) {
    List<Placeholder> gaps = Placeholder.in(project.source().translation(Ref.to(key)));
    return gaps.stream()
        .map(
            gap -> {
              boolean counts =
                  key.plural()
                      && (key.countedBy().isEmpty()
                          ? gaps.size() == 1
                          : gap.name().equals(key.countedBy()));
              return new PlaceholderHint(
                  gap.written(),
                  counts
                      ? "A number, such as " + counts(languageTag)
                      : meaning(project, gap.name(), languageTag));
            })
        .toList();
  }

  private static String counts(String languageTag) {
    Plurals plurals = Plurals.of(languageTag);
    return plurals.needed().stream()
        .flatMap(form -> plurals.examples(form).stream().limit(2))
        .sorted()
        .limit(6)
        .map(Numbers::brief)
        .collect(Collectors.joining(", "));
  }

  private static String meaning(Project project, String name, String languageTag) {
    if (Legends.isValue(name)) {
      return "Its widget's value, as in the picture";
    }
    Optional<String> cap = ControlNames.usual(project, project.texts(languageTag)).capOf(name);
    if (cap.isPresent()) {
      return "The player's own key or button, such as " + Words.quoted(cap.get());
    }
    TrialValues values = new TrialValues(project, languageTag);
    return values
        .placeholder(name, ListItem.NONE)
        .map(
            value ->
                value instanceof Double number
                    ? "A number, such as " + Numbers.brief(number)
                    : value instanceof Id id
                        ? "Words, such as " + Words.quoted(values.words(id))
                        : "A tick or a dash")
        .orElse(
            name.equals(Legends.ITEM_NAME) ? "The name of a list's item" : "Filled in by the game");
  }
}
