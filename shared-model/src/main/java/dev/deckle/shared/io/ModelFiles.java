package dev.deckle.shared.io;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.model.FileRef;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The GLBs of a project. One that is new, that a save has removed, or that a studio is watching is
 * held in memory by its hash, so that saving can write it and undo can bring it back. Safe on any
 * thread.
 */
public final class ModelFiles implements Meshes {
  public static final int MOST_MEGABYTES = 512;

  private final Disk disk;
  private final Map<String, byte[]> held = new ConcurrentHashMap<>();
  private final Map<FileRef, Mesh> meshes = new ConcurrentHashMap<>();

  /** The files that have gone bad on disk, although a good copy may still be held. */
  private volatile Map<FileRef, List<Problem>> damaged = Map.of();

  ModelFiles(Disk disk) {
    this.disk = disk;
  }

  /** Gives a project with a new model. Its GLB reaches the disk when that project is saved. */
  public Project add(Project project, Model model, byte[] glb) {
    String json =
        project.locate(model.id()).map(Found::file).orElseGet(() -> project.freeFileFor(model));
    FileRef file = FileRef.of(json.replaceFirst("\\.json$", ".glb"), glb);
    held.put(file.hash(), glb);
    return project.with(json, new Model(model.id(), model.name(), file, model.hullSets()));
  }

  @Override
  public Mesh of(Model model) {
    Refusal.ifErrors(damaged.getOrDefault(model.file(), List.of()));
    return meshes.computeIfAbsent(model.file(), file -> GlbReader.read(file.path(), bytes(file)));
  }

  /** Refuses where the file cannot be read. */
  public byte[] bytes(FileRef file) {
    return find(file).orElseThrow(() -> missing(file.path()));
  }

  Optional<byte[]> find(FileRef file) {
    requireInModelsFolder(file.path());
    byte[] inMemory = held.get(file.hash());
    return inMemory != null ? Optional.of(inMemory) : read(file.path());
  }

  /**
   * Takes what a file holds now into memory, where it outlasts someone else's deleting it.
   *
   * @return its hash
   * @throws Refusal where it is missing or is no model
   */
  String holdFromDisk(String path) {
    requireInModelsFolder(path);
    return hold(read(path).orElseThrow(() -> missing(path)));
  }

  /** Returns the hash by which it is held. */
  String hold(byte[] glb) {
    String hash = FileRef.of("", glb).hash();
    held.putIfAbsent(hash, glb);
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
          Place.of(path), "The model's file cannot be read: " + Refusal.cause(failure) + ".");
    }
  }

  private static void requireInModelsFolder(String path) {
    if (!Layout.isProjectFile(path) || !path.matches("models/.+\\.glb")) {
      throw new Refusal(
          Place.of(path),
          "A model's file must be a .glb in the project's models folder. Import the model again.");
    }
  }

  private static Refusal missing(String path) {
    return new Refusal(
        Place.of(path), "The model's file is missing. Bring it back, or import the model again.");
  }
}
