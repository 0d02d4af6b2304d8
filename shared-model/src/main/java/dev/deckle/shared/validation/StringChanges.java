package dev.deckle.shared.validation;

import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.strings.Fallback;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.text.Typeface;
import dev.deckle.shared.vision.ColourSet;
import java.util.List;
import java.util.Map;

/**
 * What an edit means for the checks of strings.
 *
 * @param parts those that are new or changed, but for looks, and the levels and prefabs that
 *     mention the same strings as before
 * @param filesDiffer whether a file has come or gone
 */
record StringChanges(Project project, List<Part> parts, boolean filesDiffer) {
  @SuppressWarnings("ReferenceEquality") // An edit shares the parts that it leaves alone.
  static StringChanges between(Project old, Project project) {
    if (!old.parts().keySet().equals(project.parts().keySet())) {
      return new StringChanges(project, List.of(), true);
    }
    return new StringChanges(
        project,
        project.parts().entrySet().stream()
            .filter(
                file ->
                    file.getValue() != old.part(file.getKey())
                        && bearsOnStrings(old.part(file.getKey()), file.getValue(), project))
            .map(Map.Entry::getValue)
            .toList(),
        false);
  }

  /** Whether fonts and pictures must be read again. */
  boolean changeArtwork() {
    return filesDiffer
        || parts.stream().anyMatch(part -> part instanceof Typeface || part instanceof Texture);
  }

  boolean areOfStringsAlone() {
    return !filesDiffer
        && parts.stream().allMatch(part -> part instanceof Language || part instanceof StringKeys);
  }

  /** Whether anything may look different to the readers of a language. */
  boolean reach(String languageTag) {
    return filesDiffer
        || parts.stream()
            .anyMatch(
                part ->
                    !(part instanceof Language language) || isReadIn(language.tag(), languageTag));
  }

  /** Whether one language's texts may be shown to the readers of another. */
  boolean isReadIn(String tag, String readersTag) {
    return tag.equals(project.settings().sourceLanguage()) || Fallback.areKin(tag, readersTag);
  }

  /** Objects and looks hold no words, so moving or recolouring one changes nothing here. */
  private static boolean bearsOnStrings(Part old, Part part, Project project) {
    if (old.getClass() == part.getClass()
        && (part instanceof Material
            || part instanceof ColourSet
            || part instanceof ParticleEffect)) {
      return false;
    }
    return !(old instanceof Arrangement before && part instanceof Arrangement now)
        || !before.rules().equals(now.rules())
        || !strings(old, project).equals(strings(part, project));
  }

  private static List<Id> strings(Part part, Project project) {
    return StringUses.in(part).stream()
        .filter(id -> project.find(id, StringKey.class).isPresent())
        .sorted()
        .toList();
  }
}
