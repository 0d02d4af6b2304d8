package dev.deckle.studio.edit;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.menu.ControlNames;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.shown.Legends;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.strings.Translation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Keeps the strings that name a variable or an input in braces working when it is renamed. */
public final class PlaceholderNames {
  private PlaceholderNames() {}

  /** As {@link Project#with(Named)}. The new name goes into every language, and outdates none. */
  public static Project with(Project project, Named changed) {
    Project result = project.with(changed);
    String old = project.named(changed.id()).flatMap(PlaceholderNames::written).orElse("");
    String name = written(changed).orElse("");
    if (old.equals(name) || !isOwnedBy(old, project) || !isOwnedBy(name, result)) {
      return result;
    }
    UnaryOperator<String> renamed = text -> text.replace("{" + old + "}", "{" + name + "}");
    for (Language language : project.languages()) {
      Language reworded = language;
      for (Map.Entry<Ref<StringKey>, Translation> row : language.texts().entrySet()) {
        Translation translation = row.getValue();
        Map<Plural, String> texts = translation.texts();
        texts.replaceAll((form, text) -> renamed.apply(text));
        reworded =
            reworded.with(
                row.getKey(),
                translation.withTexts(texts).withMadeFrom(renamed.apply(translation.madeFrom())));
      }
      result = result.with(Layout.fileOf(language), reworded);
    }
    List<StringKey> keys =
        project.stringKeys().stream()
            .map(key -> key.counter().equals(old) ? key.with("countedBy", name) : key)
            .toList();
    return keys.isEmpty() ? result : result.with(Layout.STRING_KEYS, new StringKeys(keys));
  }

  private static Optional<String> written(Named thing) {
    return thing instanceof InputAction
        ? Optional.of(ControlNames.PREFIX + thing.name())
        : Optional.of(thing.name()).filter(any -> thing instanceof Variable);
  }

  /** Whether that name in braces can only mean one thing. */
  private static boolean isOwnedBy(String name, Project project) {
    return name.matches("[^{}\\n]+")
        && !Legends.isValue(name)
        && !name.equals(Legends.ITEM_NAME)
        && Stream.<Named>concat(
                    project.settings().variables().stream(), project.settings().inputs().stream())
                .flatMap(each -> written(each).stream())
                .filter(name::equals)
                .count()
            == 1;
  }
}
