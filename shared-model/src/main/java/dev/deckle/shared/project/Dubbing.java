package dev.deckle.shared.project;

import dev.deckle.shared.material.Texture;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.InLanguage;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.sound.Sound;
import java.util.List;
import java.util.Map;

/**
 * Gives pictures and sounds the files that they have in one language. They keep their ids, so
 * nothing that uses them has to know.
 */
public final class Dubbing {
  private Dubbing() {}

  /** The very same project where nothing differs. */
  public static Project of(Project project, String languageTag) {
    Project dubbed = project;
    for (Map.Entry<String, Part> file : project.parts().entrySet()) {
      if (file.getValue() instanceof Texture texture) {
        dubbed = dubbed.with(file.getKey(), of(texture, project, languageTag));
      } else if (file.getValue() instanceof Sound sound) {
        dubbed =
            dubbed.with(
                file.getKey(), dubbed(sound, sound.versions(), Sound.class, project, languageTag));
      }
    }
    return dubbed;
  }

  static Texture of(Texture texture, Project project, String languageTag) {
    return dubbed(texture, texture.versions(), Texture.class, project, languageTag);
  }

  private static <T extends FileAsset> T dubbed(
      T asset,
      List<? extends InLanguage<T>> versions,
      Class<T> kind,
      Project project,
      String languageTag) {
    if (versions.isEmpty()) {
      return asset;
    }
    return project.texts(languageTag).chain().stream()
        .flatMap(
            language ->
                versions.stream()
                    .filter(version -> version.language().equalsIgnoreCase(language.tag())))
        .flatMap(version -> project.find(version.instead(), kind).stream())
        .findFirst()
        .map(other -> FileAsset.withFile(asset, other.file()))
        .orElse(asset);
  }
}
