package dev.deckle.shared.io;

import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A project that an earlier Deckle saved. It can be read as it is, and saved once it is upgraded.
 */
public final class OlderFormat {
  private static final String BACKUPS = "backups/format-";

  private final Disk disk;
  private final Reading reading;

  OlderFormat(Disk disk, Reading reading) {
    this.disk = disk;
    this.reading = reading;
  }

  public int format() {
    return reading.format;
  }

  /** What an upgrade changes, a sentence for each format that it passes. */
  public List<String> changes() {
    return Format.changesSince(reading.format);
  }

  /** Where an upgrade would keep the project as it is now. */
  public Path backup() {
    return Stream.iterate(1, n -> n + 1)
        .map(n -> disk.root().resolve(BACKUPS + reading.format + (n == 1 ? "" : "-" + n)))
        .filter(folder -> !Files.exists(folder, LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .orElseThrow();
  }

  /** Keeps a backup, which it returns, and only then rewrites the files: all of them, or none. */
  Path upgrade() throws IOException {
    if (!reading.damaged.isEmpty()) {
      throw new Refusal(
          reading.damaged.values().stream()
              .flatMap(List::stream)
              .map(
                  problem ->
                      Problem.error(
                          problem.place(),
                          problem.message()
                              + " The project cannot be upgraded until then. Nothing was changed."))
              .toList());
    }
    Path backup = disk.resolve(disk.root().relativize(backup()).toString());
    List<Commit.Change> copies = new ArrayList<>();
    for (String file : reading.stamps.keySet()) {
      copies.add(new Commit.Change(file, Optional.of(Files.readAllBytes(disk.resolve(file)))));
    }
    new Commit(new Disk(Files.createDirectories(backup))).apply(copies);

    List<Commit.Change> changes = new ArrayList<>();
    reading.files.forEach(
        (file, read) -> {
          byte[] upgraded = PartFile.print(read.part(), reading.leftovers.get(file));
          if (!PartFile.digest(upgraded).equals(read.digest())) {
            changes.add(new Commit.Change(file, Optional.of(upgraded)));
          }
        });
    new Commit(disk).apply(changes);
    return backup;
  }
}
