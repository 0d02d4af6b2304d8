package dev.deckle.studio.exchange;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.edit.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A picture file, checked and ready to join a project. Its bytes are kept as they are. */
public final class ImportedTexture {
  public static final List<String> ENDINGS = List.of("png", "jpg", "jpeg");

  private final Path source;
  private final byte[] content;
  private final Picture.Header header;

  private ImportedTexture(Path source, byte[] content) {
    this.source = source;
    this.content = content;
    Picture picture = new Picture(content);
    header = Texture.requireUsable(picture, Place.of(source));
    Texture.requireWhole(picture, Place.of(source));
  }

  public static boolean isNamedLikeOne(Path file) {
    return ENDINGS.stream()
        .anyMatch(ending -> file.toString().toLowerCase(Locale.ROOT).endsWith("." + ending));
  }

  /** Refuses a file that is missing, too large, of another kind, or damaged. */
  public static ImportedTexture read(Path file) {
    try {
      if (Files.size(file) > AssetFiles.MOST_MEGABYTES * 1_000_000L) {
        throw new Refusal(
            Place.of(file),
            "It is larger than the limit of "
                + AssetFiles.MOST_MEGABYTES
                + " MB. Make the picture smaller.");
      }
      return new ImportedTexture(file, Files.readAllBytes(file));
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(file),
          "It cannot be read: " + Refusal.cause(failure) + ". Check its name and folder.");
    }
  }

  public Path source() {
    return source;
  }

  /** The file's name, without its ending. */
  public String name() {
    return String.valueOf(source.getFileName()).replaceFirst("\\.[^.]*$", "");
  }

  /** Callers must not write to it. */
  public byte[] content() {
    return content;
  }

  /** Gives a new texture, or one that the project has, this picture. */
  public Project into(Project project, AssetFiles files, Id id) {
    Texture texture =
        project
            .find(id, Texture.class)
            .orElseGet(
                () ->
                    new Texture(
                        id, Names.unique(name(), project.all(Texture.class)), new FileRef()));
    return files.add(project, texture, header.format().equals("png") ? "png" : "jpg", content);
  }
}
