package dev.deckle.shared.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.sound.Recording;
import dev.deckle.shared.sound.Recordings;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.text.FontFile;
import dev.deckle.shared.text.Typeface;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Another process's copy of a project, which an {@link EditSender} keeps up to date. */
public final class EditReceiver implements Artwork, Recordings {
  private final Path folder;
  private final Map<String, Part> parts = new TreeMap<>();
  private final Map<FileRef, FontFile> fonts = new ConcurrentHashMap<>();
  private final Map<FileRef, Mesh> meshes = new ConcurrentHashMap<>();
  private final Map<FileRef, Picture> pictures = new ConcurrentHashMap<>();
  private final Map<FileRef, Recording> recordings = new ConcurrentHashMap<>();

  public EditReceiver(Path folder) {
    this.folder = folder;
  }

  /** The project after an edit. Parts that did not change are the same objects as before. */
  public Project take(ToPlayer.Edit edit) {
    edit.gone().forEach(parts::remove);
    edit.parts()
        .forEach(
            (file, json) ->
                parts.put(
                    file, PartFile.decode(file, json.getBytes(UTF_8), Format.CURRENT).part()));
    return new Project(parts, Set.of());
  }

  @Override
  public Mesh of(Model model) {
    return meshes.computeIfAbsent(model.file(), file -> GlbReader.read(file.path(), bytes(file)));
  }

  @Override
  public Picture pictureOf(Texture texture) {
    return pictures.computeIfAbsent(texture.file(), file -> new Picture(bytes(file)));
  }

  @Override
  public Recording recordingOf(Sound sound) {
    return recordings.computeIfAbsent(
        sound.file(), file -> new Recording(bytes(file), Place.of(file.path())));
  }

  /** A hash is text from a project's files, so it is not trusted to be a file's name. */
  static Path fileOf(Path folder, FileRef file) {
    return folder.resolve(FileRef.of("", file.hash().getBytes(UTF_8)).hash());
  }

  @Override
  public FontFile fontOf(Typeface typeface) {
    return fonts.computeIfAbsent(
        typeface.file(), file -> FontFile.read(bytes(file), Place.of(file.path())));
  }

  private byte[] bytes(FileRef file) {
    try {
      return Files.readAllBytes(fileOf(folder, file));
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(file.path()),
          "The player's copy cannot be read: " + Refusal.cause(failure) + ".");
    }
  }
}
