package dev.deckle.shared.io;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.model.FileRef;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The GLBs of a project. One that is new, or that a save has removed, is held in memory by its
 * hash, so that saving can write it and undo can bring it back. Safe on any thread.
 */
public final class ModelFiles implements Meshes {
  public static final int MOST_MEGABYTES = 512;

  private final Disk disk;
  private final Map<String, byte[]> held = new ConcurrentHashMap<>();
  private final Map<FileRef, Mesh> meshes = new ConcurrentHashMap<>();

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
    return meshes.computeIfAbsent(model.file(), file -> GlbReader.read(file.path(), bytes(file)));
  }

  /** Refuses where the file cannot be read. */
  public byte[] bytes(FileRef file) {
    return find(file)
        .orElseThrow(
            () ->
                new Refusal(
                    Place.of(file.path()),
                    "The model's file is missing. Bring it back, or import the model again."));
  }

  Optional<byte[]> find(FileRef file) {
    if (!Layout.isProjectFile(file.path()) || !file.path().matches("models/.+\\.glb")) {
      throw new Refusal(
          Place.of(file.path()),
          "A model's file must be a .glb in the project's models folder. Import the model again.");
    }
    byte[] inMemory = held.get(file.hash());
    try {
      return inMemory != null ? Optional.of(inMemory) : disk.read(file.path(), MOST_MEGABYTES);
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(file.path()),
          "The model's file cannot be read: " + Refusal.cause(failure) + ".");
    }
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
}
