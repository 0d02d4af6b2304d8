package dev.deckle.studio.exchange;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.edit.Names;
import java.nio.file.Path;
import java.util.List;

/** A picture file. */
public final class ImportedTexture implements ImportedFile {
  public static final List<String> ENDINGS = List.of("png", "jpg", "jpeg");

  private final Path source;
  private final byte[] content;
  private final Picture.Header header;

  ImportedTexture(Path source, byte[] content) {
    this.source = source;
    this.content = content;
    Picture picture = new Picture(content);
    header = Texture.requireUsable(picture, Place.of(source));
    Texture.requireWhole(picture, Place.of(source));
  }

  public static boolean isNamedLikeOne(Path file) {
    return ImportedFile.endsIn(ENDINGS, file);
  }

  @Override
  public Path source() {
    return source;
  }

  @Override
  public byte[] content() {
    return content;
  }

  @Override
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
