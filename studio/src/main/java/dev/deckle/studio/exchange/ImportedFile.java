package dev.deckle.studio.exchange;

import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * A picture, a sound or a font, checked and ready to join a project. Its bytes are kept as they
 * are.
 */
public sealed interface ImportedFile permits ImportedTexture, ImportedSound, ImportedFont {
  Path source();

  /** Callers must not write to it. */
  byte[] content();

  /** Gives a new asset, or one that the project has, this content. */
  Project into(Project project, AssetFiles files, Id id);

  /** The file's name, without its ending. */
  default String name() {
    return String.valueOf(source().getFileName()).replaceFirst("\\.[^.]*$", "");
  }

  static boolean endsIn(List<String> endings, Path file) {
    return endings.stream()
        .anyMatch(ending -> file.toString().toLowerCase(Locale.ROOT).endsWith("." + ending));
  }

  /** Refuses a file that is missing, too large, of another kind, or damaged. */
  static ImportedFile read(Path file) {
    try {
      if (Files.size(file) > AssetFiles.MOST_MEGABYTES * 1_000_000L) {
        throw new Refusal(
            Place.of(file),
            "It is larger than the limit of "
                + AssetFiles.MOST_MEGABYTES
                + " MB. Make it smaller.");
      }
      byte[] content = Files.readAllBytes(file);
      return ImportedSound.isNamedLikeOne(file)
          ? new ImportedSound(file, content)
          : ImportedFont.isNamedLikeOne(file)
              ? new ImportedFont(file, content)
              : new ImportedTexture(file, content);
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(file),
          "It cannot be read: " + Refusal.cause(failure) + ". Check its name and folder.");
    }
  }
}
