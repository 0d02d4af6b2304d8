package dev.deckle.shared.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files under one folder, by relative path. No path or link leads out of it. */
final class Disk {
  private final Path root;

  Disk(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  Path root() {
    return root;
  }

  Path resolve(String file) throws IOException {
    Path path;
    try {
      path = root.resolve(file).normalize();
    } catch (InvalidPathException unusable) {
      throw new IOException("its name cannot be used on this system", unusable);
    }
    if (!path.startsWith(root) || isLinkedAway(path)) {
      throw new IOException("it lies outside the project's folder");
    }
    return path;
  }

  /** Judged by as much of the path as exists. */
  private boolean isLinkedAway(Path path) throws IOException {
    for (Path part = path; part != null && part.startsWith(root); part = part.getParent()) {
      try {
        if (Files.exists(part)) {
          return !part.toRealPath().startsWith(root.toRealPath());
        }
      } catch (NoSuchFileException gone) {
        // Another program's save has just taken it away, so its folder decides.
      }
    }
    return false;
  }

  /** Empty where there is no such file. */
  Optional<byte[]> read(String file, int mostMegabytes) throws IOException {
    Path path = resolve(file);
    if (!Files.isRegularFile(path)) {
      return Optional.empty();
    }
    if (Files.size(path) > mostMegabytes * 1_000_000L) {
      throw new IOException("it is larger than the limit of " + mostMegabytes + " MB");
    }
    return Optional.of(Files.readAllBytes(path));
  }

  /** What changes when a file is written, and can be had without reading it. */
  record Stamp(long size, FileTime modified, @Nullable Object identity) {}

  /** Empty where there is no such file. */
  Optional<Stamp> stamp(String file) {
    try {
      BasicFileAttributes about =
          Files.readAttributes(root.resolve(file), BasicFileAttributes.class);
      return Optional.of(new Stamp(about.size(), about.lastModifiedTime(), about.fileKey()));
    } catch (IOException | InvalidPathException gone) {
      return Optional.empty();
    }
  }

  /** The files directly in a folder, sorted; none where the folder does not exist. */
  List<String> list(String folder) throws IOException {
    Path path = resolve(folder);
    if (!Files.isDirectory(path)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(path)) {
      return entries
          .filter(Files::isRegularFile)
          .map(entry -> folder + "/" + entry.getFileName())
          .sorted()
          .toList();
    }
  }
}
