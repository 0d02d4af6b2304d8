package dev.deckle.shared.io;

import dev.deckle.shared.io.json.Decoder;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads a project's folder once, taking from the last reading whatever has not changed. */
final class FolderReader {
  private final Disk disk;
  private final Reading last;
  private final Reading next = new Reading();

  FolderReader(Disk disk, Reading last, SortedMap<String, Disk.Stamp> stamps) {
    this.disk = disk;
    this.last = last;
    next.stamps.putAll(stamps);
    next.leftovers.putAll(last.leftovers);
  }

  /** The project's files as they are now. A save that died is finished first. */
  static SortedMap<String, Disk.Stamp> stamps(Disk disk) {
    try {
      Commit commit = new Commit(disk);
      if (commit.isUnderWay()) {
        SaveLock.holding(
            disk,
            () -> {
              commit.finishInterrupted();
              return true;
            });
      }
      SortedMap<String, Disk.Stamp> stamps = new TreeMap<>();
      disk.stamp(Layout.SETTINGS).ifPresent(stamp -> stamps.put(Layout.SETTINGS, stamp));
      for (Layout.Folder folder : Layout.FOLDERS) {
        for (String file : disk.list(folder.name())) {
          // A leading dot marks the shadow files that macOS and editors leave.
          String lower = file.toLowerCase(Locale.ROOT);
          if ((lower.endsWith(".json") || folder.takesContent(lower)) && !file.contains("/.")) {
            disk.stamp(file).ifPresent(stamp -> stamps.put(file, stamp));
          }
        }
      }
      return stamps;
    } catch (IOException failure) {
      throw unopened(disk, failure);
    } catch (UncheckedIOException failure) {
      throw unopened(disk, Objects.requireNonNull(failure.getCause()));
    }
  }

  /**
   * Reads the JSON files.
   *
   * @param closely whether to read even those whose size and time are as they were
   * @throws Refusal where project.json is missing, or has never been readable
   */
  FolderReader parts(boolean closely) {
    if (!next.stamps.containsKey(Layout.SETTINGS)) {
      throw new Refusal(
          Place.of(disk.root().resolve(Layout.SETTINGS)),
          "There is no such file, so this is not a Deckle project. Choose the folder that holds "
              + Layout.SETTINGS
              + ".");
    }
    next.format = statedFormat();
    for (String file : next.stamps.keySet()) {
      if (file.endsWith(".json")) {
        try {
          read(file, closely);
        } catch (Refusal damaged) {
          setAside(file, damaged);
        }
      }
    }
    RepeatedIds.in(new Project(parts(), Set.of()), last.project).forEach(this::setAside);
    return this;
  }

  /**
   * Reads the content files that have changed, and takes each asset to be what its file really
   * holds.
   */
  FolderReader contents(AssetFiles files) {
    for (FileAsset asset : Lists.ofType(parts().values(), FileAsset.class)) {
      String path = asset.file().path();
      try {
        String known = isUnchanged(path) ? last.hashes.get(path) : null;
        next.hashes.put(path, known != null ? known : files.holdFromDisk(asset));
      } catch (Refusal damaged) {
        next.damagedContent.put(asset.file(), damaged.problems());
      }
    }
    return this;
  }

  Reading done() {
    Map<String, Part> parts = parts();
    parts.replaceAll((file, part) -> part instanceof FileAsset asset ? asOnDisk(asset) : part);
    Set<String> unreadable = new HashSet<>(next.stamps.keySet());
    unreadable.removeAll(parts.keySet());
    Lists.ofType(parts.values(), FileAsset.class)
        .forEach(asset -> unreadable.remove(asset.file().path()));
    unreadable.addAll(next.damaged.keySet());
    next.damagedContent.keySet().forEach(file -> unreadable.add(file.path()));
    next.project = new Project(parts, unreadable);
    return next;
  }

  /** A damaged project.json is reported when it is read as a part. */
  private int statedFormat() {
    try {
      return PartFile.bytes(disk, Layout.SETTINGS).map(PartFile::formatOf).orElse(last.format);
    } catch (Refusal damaged) {
      return last.format;
    }
  }

  private void read(String file, boolean closely) {
    PartFile known = next.format == last.format ? last.files.get(file) : null;
    if (known != null && !closely && isUnchanged(file) && !last.damaged.containsKey(file)) {
      next.files.put(file, known);
      return;
    }
    byte[] bytes =
        PartFile.bytes(disk, file)
            .orElseThrow(() -> new Refusal(Place.of(file), "It is not a file that can be read."));
    String digest = PartFile.digest(bytes);
    if (known != null && known.digest().equals(digest)) {
      next.files.put(file, known);
      return;
    }
    Decoder.Decoded decoded = PartFile.decode(file, bytes, next.format);
    next.files.put(file, new PartFile(digest, decoded.part(), decoded.warnings()));
    next.leftovers.put(file, decoded.leftovers());
  }

  /** Its last good content stands, so that edits to it can be merged once it is mended. */
  private void setAside(String file, Refusal why) {
    PartFile known = last.files.get(file);
    if (known == null && file.equals(Layout.SETTINGS)) {
      throw why;
    }
    next.damaged.put(file, why.problems());
    next.files.compute(file, (same, read) -> known);
    next.leftovers.compute(file, (same, read) -> last.leftovers.get(file));
  }

  private Map<String, Part> parts() {
    Map<String, Part> parts = new TreeMap<>();
    next.files.forEach((file, read) -> parts.put(file, read.part()));
    return parts;
  }

  private boolean isUnchanged(String file) {
    return Objects.equals(last.stamps.get(file), next.stamps.get(file));
  }

  private FileAsset asOnDisk(FileAsset asset) {
    FileRef file = asset.file();
    String hash = next.hashes.getOrDefault(file.path(), file.hash());
    return hash.equals(file.hash())
        ? asset
        : FileAsset.withFile(asset, new FileRef(file.path(), hash));
  }

  private static Refusal unopened(Disk disk, IOException failure) {
    return new Refusal(
        Place.of(disk.root()), "The project cannot be opened: " + Refusal.cause(failure) + ".");
  }
}
