package dev.deckle.shared.io;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.sound.Recording;
import dev.deckle.shared.sound.Recordings;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.text.FontFile;
import dev.deckle.shared.text.Typeface;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The content of a project's {@link FileAsset}s. A file that is new, that a save has removed, or
 * that a studio is watching is held in memory by its hash, so that saving can write it and undo can
 * bring it back. Safe on any thread.
 */
public final class AssetFiles implements Artwork, Recordings {
  public static final int MOST_MEGABYTES = 512;

  private final Disk disk;
  private final Map<String, byte[]> held = new ConcurrentHashMap<>();
  private final Map<FileRef, Mesh> meshes = new ConcurrentHashMap<>();
  private final Map<FileRef, Picture> pictures = new ConcurrentHashMap<>();
  private final Map<FileRef, Recording> recordings = new ConcurrentHashMap<>();

  private final Map<FileRef, FontFile> fonts = new ConcurrentHashMap<>();

  /** The files that have gone bad on disk, although a good copy may still be held. */
  private volatile Map<FileRef, List<Problem>> damaged = Map.of();

  AssetFiles(Disk disk) {
    this.disk = disk;
  }

  /** Gives a project with a new model, or a new GLB for one that it has. */
  public Project add(Project project, Model model, byte[] glb) {
    return add(project, model, "glb", glb);
  }

  /**
   * Gives a project in which an asset has some content. That reaches the disk when the project is
   * saved.
   */
  public Project add(Project project, FileAsset asset, String ending, byte[] content) {
    String json =
        project.locate(asset.id()).map(Found::file).orElseGet(() -> project.freeFileFor(asset));
    FileRef file = FileRef.of(Layout.withEnding(json, ending), content);
    held.put(file.hash(), content);
    return project.with(json, FileAsset.withFile(asset, file));
  }

  @Override
  public Mesh of(Model model) {
    requireSound(model);
    return meshes.computeIfAbsent(model.file(), file -> GlbReader.read(file.path(), bytes(file)));
  }

  @Override
  public Picture pictureOf(Texture texture) {
    requireSound(texture);
    Picture picture = pictures.computeIfAbsent(texture.file(), file -> new Picture(bytes(file)));
    Texture.requireUsable(picture, Place.of(texture.file().path()));
    return picture;
  }

  @Override
  public Recording recordingOf(Sound sound) {
    requireSound(sound);
    return recordings.computeIfAbsent(
        sound.file(), file -> new Recording(bytes(file), Place.of(file.path())));
  }

  /** Refuses where the file cannot be read. */
  public byte[] bytes(FileRef file) {
    return find(file).orElseThrow(() -> missing(file.path()));
  }

  @Override
  public FontFile fontOf(Typeface typeface) {
    requireSound(typeface);
    return fonts.computeIfAbsent(
        typeface.file(), file -> FontFile.read(bytes(file), Place.of(file.path())));
  }

  /** Empty too where the path is no place for content, which the problems list says. */
  Optional<byte[]> find(FileRef file) {
    if (!Layout.isContentFile(file.path())) {
      return Optional.empty();
    }
    return held(file).or(() -> read(file.path()));
  }

  /**
   * Takes what an asset's file holds now into memory, where it outlasts someone else's deleting it.
   *
   * @return its hash
   * @throws Refusal where it is missing or cannot be read
   */
  String holdFromDisk(FileAsset asset) {
    requireInItsFolder(asset);
    String path = asset.file().path();
    return hold(read(path).orElseThrow(() -> missing(path)));
  }

  /** Returns the hash by which it is held. */
  String hold(byte[] content) {
    String hash = FileRef.of("", content).hash();
    held.putIfAbsent(hash, content);
    return hash;
  }

  Optional<byte[]> held(FileRef file) {
    return Optional.ofNullable(held.get(file.hash()));
  }

  void markDamaged(Map<FileRef, List<Problem>> files) {
    damaged = files;
  }

  /** Takes a file into memory before it is removed, and says whether there was one to take. */
  boolean hold(FileRef file) {
    try {
      Optional<byte[]> content = find(file);
      content.ifPresent(bytes -> held.put(file.hash(), bytes));
      return content.isPresent();
    } catch (Refusal notOurs) {
      return false;
    }
  }

  private Optional<byte[]> read(String path) {
    try {
      Optional<byte[]> content = disk.read(path, MOST_MEGABYTES);
      content.ifPresent(bytes -> GitTraces.refusePointer(path, bytes));
      return content;
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(path),
          "The " + noun(path) + "'s file cannot be read: " + Refusal.cause(failure) + ".");
    }
  }

  private void requireSound(FileAsset asset) {
    requireInItsFolder(asset);
    Refusal.ifErrors(damaged.getOrDefault(asset.file(), List.of()));
  }

  private static void requireInItsFolder(FileAsset asset) {
    Layout.Folder folder = Layout.folderOf(asset);
    if (!folder.takesContent(asset.file().path())) {
      String noun = Words.noun(asset.getClass());
      throw new Refusal(
          Place.of(asset.file().path()),
          "A "
              + noun
              + "'s file must be a ."
              + String.join(" or .", folder.endings())
              + " in the project's "
              + folder.name()
              + " folder. Import the "
              + noun
              + " again.");
    }
  }

  private static Refusal missing(String path) {
    return new Refusal(
        Place.of(path),
        "The "
            + noun(path)
            + "'s file is missing. Bring it back, or import the "
            + noun(path)
            + " again.");
  }

  private static String noun(String path) {
    return Layout.isContentFile(path) ? Words.noun(Layout.kindOf(path)) : "asset";
  }
}
