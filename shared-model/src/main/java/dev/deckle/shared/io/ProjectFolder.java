package dev.deckle.shared.io;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.io.json.Decoder;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.io.json.Leftovers;
import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.model.FileRef;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.validation.Validation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A project on disk: opens it, and saves later values of it. Safe on any thread. */
public final class ProjectFolder {
  private static final int JSON_MEGABYTES = 64;

  private final Disk disk;
  private final ModelFiles models;
  private final List<Problem> readProblems = new ArrayList<>();
  private final Map<String, Leftovers> leftovers = new ConcurrentHashMap<>();

  /** Each JSON file as it was last read or written, to notice someone else's change. */
  private final Map<String, byte[]> lastSeen = new HashMap<>();

  private volatile Project saved;

  /**
   * Opens a project. A damaged file is left out and becomes a problem.
   *
   * @throws Refusal where project.json is missing, damaged, or from a newer format
   */
  public ProjectFolder(Path root) {
    disk = new Disk(root);
    models = new ModelFiles(disk);
    Map<String, Part> parts = new HashMap<>();
    Set<String> unreadable = new HashSet<>();
    List<String> files = jsonFiles();
    parts.put(Layout.SETTINGS, read(Layout.SETTINGS));
    for (String file : files) {
      try {
        parts.put(file, read(file));
      } catch (Refusal damaged) {
        readProblems.addAll(damaged.problems());
        unreadable.add(file);
      }
    }
    saved = new Project(parts, unreadable);
  }

  public Path root() {
    return disk.root();
  }

  public ModelFiles models() {
    return models;
  }

  /** The value that is on disk. */
  public Project saved() {
    return saved;
  }

  /** What was wrong with the files when they were read, and then what is wrong with a value. */
  public List<Problem> problems(Project project) {
    return Stream.concat(readProblems.stream(), Validation.of(project, models).stream()).toList();
  }

  /**
   * Writes the files that differ from the saved value: all of them, or none.
   *
   * @throws Refusal where writing fails, or would overwrite what Deckle has not read
   */
  public synchronized void save(Project project) {
    List<Commit.Change> json = new ArrayList<>();
    Set<String> files = new TreeSet<>(project.parts().keySet());
    files.addAll(saved.parts().keySet());
    for (String file : files) {
      Part part = project.parts().get(file);
      if (!Objects.equals(part, saved.parts().get(file))) {
        requireUntouched(file);
        json.add(
            new Commit.Change(
                file, Optional.ofNullable(part).map(changed -> print(file, changed))));
      }
    }
    List<Commit.Change> changes = new ArrayList<>(modelChanges(project));
    changes.addAll(json);
    if (!changes.isEmpty()) {
      new Commit(disk).apply(changes);
    }
    json.forEach(
        change -> lastSeen.compute(change.file(), (file, old) -> change.content().orElse(null)));
    saved = project;
  }

  /** Writes a value of this project, whole, into a folder that is absent or empty. */
  public void copyTo(Path target, Project project) {
    List<Commit.Change> files = new ArrayList<>();
    project
        .parts()
        .forEach(
            (file, part) -> files.add(new Commit.Change(file, Optional.of(print(file, part)))));
    for (FileRef file : modelFiles(project)) {
      models
          .find(file)
          .ifPresent(content -> files.add(new Commit.Change(file.path(), Optional.of(content))));
    }
    if (!Folders.isFree(target)) {
      throw new Refusal(
          Place.of(target),
          "It already exists and is not an empty folder. Choose a new or empty one.");
    }
    new Commit(new Disk(target)).apply(files);
  }

  private List<Commit.Change> modelChanges(Project project) {
    List<FileRef> before = modelFiles(saved);
    List<FileRef> after = modelFiles(project);
    Map<String, Optional<byte[]>> changes = new TreeMap<>();
    for (FileRef file : before) {
      boolean pathInUse = after.stream().anyMatch(kept -> kept.path().equals(file.path()));
      if (!after.contains(file) && models.hold(file) && !pathInUse) {
        changes.put(file.path(), Optional.empty());
      }
    }
    for (FileRef file : after) {
      if (!before.contains(file)) {
        models.find(file).ifPresent(content -> changes.put(file.path(), Optional.of(content)));
      }
    }
    return changes.entrySet().stream()
        .map(change -> new Commit.Change(change.getKey(), change.getValue()))
        .toList();
  }

  private static List<FileRef> modelFiles(Project project) {
    return project.all(Model.class).stream().map(Model::file).distinct().toList();
  }

  private void requireUntouched(String file) {
    Optional<byte[]> now = bytes(file);
    if (now.isPresent() && !Arrays.equals(now.get(), lastSeen.get(file))) {
      throw new Refusal(
          Place.of(file),
          "Saving would overwrite this file, which is damaged or was changed by something else. Nothing was saved. Use Save As to keep your version, or reopen the project to take that one.");
    }
  }

  private byte[] print(String file, Part part) {
    Leftovers unknown = leftovers.get(file);
    boolean sameThing =
        unknown != null
            && !(part instanceof Asset asset
                && !asset.id().equals(((Asset) unknown.asRead()).id()));
    ObjectNode json = unknown != null && sameThing ? unknown.encode(part) : Encoder.encode(part);
    return JsonText.print(part instanceof Settings ? Format.stamped(json) : json);
  }

  private List<String> jsonFiles() {
    try {
      new Commit(disk).finishInterrupted();
      List<String> files = new ArrayList<>();
      for (Layout.Folder folder : Layout.FOLDERS) {
        // A leading dot marks the shadow files that macOS and editors leave.
        disk.list(folder.name()).stream()
            .filter(file -> file.endsWith(".json") && !file.contains("/."))
            .forEach(files::add);
      }
      return files;
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(disk.root()), "The project cannot be opened: " + Refusal.cause(failure) + ".");
    }
  }

  private Part read(String file) {
    byte[] bytes =
        bytes(file)
            .orElseThrow(
                () ->
                    new Refusal(
                        Place.of(disk.root().resolve(file)),
                        "There is no such file, so this is not a Deckle project. Choose the folder that holds "
                            + Layout.SETTINGS
                            + "."));
    ObjectNode json = JsonText.parse(file, bytes);
    if (file.equals(Layout.SETTINGS)) {
      Format.takeFrom(json);
    }
    Decoder.Decoded decoded = Decoder.decode(file, bytes, json, Layout.kindOf(file));
    readProblems.addAll(decoded.warnings());
    leftovers.put(file, decoded.leftovers());
    lastSeen.put(file, bytes);
    return decoded.part();
  }

  private Optional<byte[]> bytes(String file) {
    try {
      return disk.read(file, JSON_MEGABYTES);
    } catch (IOException failure) {
      throw new Refusal(Place.of(file), "It cannot be read: " + Refusal.cause(failure) + ".");
    }
  }
}
