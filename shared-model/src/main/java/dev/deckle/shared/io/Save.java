package dev.deckle.shared.io;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The changes that take a folder from its last reading to a value. */
final class Save {
  private final Disk disk;
  private final Reading last;
  private final Project target;
  private final List<Commit.Change> contents = new ArrayList<>();
  private final List<Commit.Change> json = new ArrayList<>();

  Save(Disk disk, AssetFiles models, Reading last, Project wanted) {
    this.disk = disk;
    this.last = last;
    Map<String, Part> parts = new TreeMap<>(wanted.parts());
    for (String file : leftAlone(last, wanted)) {
      parts.compute(file, (same, mine) -> last.project.parts().get(file));
    }
    target = new Project(parts, wanted.unreadable());
    for (String file : changedFiles(last.project, target)) {
      json.add(
          new Commit.Change(
              file,
              Optional.ofNullable(parts.get(file))
                  .map(part -> PartFile.print(part, last.leftovers.get(file)))));
    }
    contentChanges(models)
        .forEach((path, content) -> contents.add(new Commit.Change(path, content)));
  }

  static List<String> changedFiles(Project before, Project after) {
    Set<String> files = new TreeSet<>(after.parts().keySet());
    files.addAll(before.parts().keySet());
    return files.stream()
        .filter(file -> !Objects.equals(before.parts().get(file), after.parts().get(file)))
        .toList();
  }

  static List<String> leftAlone(Reading last, Project wanted) {
    return changedFiles(last.project, wanted).stream()
        .filter(file -> last.damaged.containsKey(file))
        .toList();
  }

  boolean isEmpty() {
    return json.isEmpty();
  }

  /** A file to be written that is no longer as it was read. */
  Optional<String> overtaken() {
    return Stream.concat(
            json.stream().map(Commit.Change::file).filter(file -> !hasSameText(file)),
            contents.stream().map(Commit.Change::file).filter(file -> !hasSameStamp(file)))
        .findFirst();
  }

  void write() {
    new Commit(disk).apply(Stream.concat(contents.stream(), json.stream()).toList());
  }

  /** What the folder holds once this is written. */
  Reading outcome() {
    Reading next = new Reading(last);
    next.project = target;
    for (Commit.Change change : contents) {
      next.hashes.remove(change.file());
      next.damagedContent.keySet().removeIf(file -> file.path().equals(change.file()));
      next.stamps.compute(change.file(), (file, old) -> disk.stamp(file).orElse(null));
    }
    for (Commit.Change change : json) {
      next.stamps.compute(change.file(), (file, old) -> disk.stamp(file).orElse(null));
      next.files.compute(
          change.file(),
          (file, old) ->
              change
                  .content()
                  .map(
                      bytes ->
                          new PartFile(
                              PartFile.digest(bytes),
                              target.part(file),
                              old == null ? List.of() : old.warnings()))
                  .orElse(null));
    }
    return next;
  }

  private boolean hasSameText(String file) {
    return PartFile.bytes(disk, file)
        .map(PartFile::digest)
        .equals(Optional.ofNullable(last.files.get(file)).map(PartFile::digest));
  }

  private boolean hasSameStamp(String file) {
    return disk.stamp(file).equals(Optional.ofNullable(last.stamps.get(file)));
  }

  private Map<String, Optional<byte[]>> contentChanges(AssetFiles models) {
    List<FileRef> before = ProjectFolder.contentFiles(last.project);
    List<FileRef> after = ProjectFolder.contentFiles(target);
    Map<String, Optional<byte[]>> changes = new TreeMap<>();
    for (FileRef file : before) {
      boolean pathInUse = after.stream().anyMatch(kept -> kept.path().equals(file.path()));
      boolean sound = !last.damagedContent.containsKey(file);
      if (!after.contains(file) && sound && models.hold(file) && !pathInUse) {
        changes.put(file.path(), Optional.empty());
      }
    }
    for (FileRef file : after) {
      // Undoing the deletion of an asset whose content is damaged finds that file still there.
      if (!before.contains(file) && !last.damagedContent.containsKey(file)) {
        models.find(file).ifPresent(content -> changes.put(file.path(), Optional.of(content)));
      }
    }
    return changes;
  }
}
