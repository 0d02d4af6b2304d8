package dev.deckle.shared.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Part;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * One studio's unsaved work on one project, in a folder of its own outside the project. The studio
 * holds a lock there, so work that can be locked was left by one that died. For one thread.
 */
public final class Autosave implements AutoCloseable {
  private static final String WORK = "work.zip";
  private static final String LOCK = "lock";
  private static final String CONTENT = ".content";
  private static final String BASE = "saved/";
  private static final String EDITED = "edited/";

  /** Closing any channel to a file frees this process's lock on it, so these are never tried. */
  private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

  private final ProjectFolder folder;
  private final Path place;
  private final FileChannel lock;

  private Autosave(ProjectFolder folder, Path place, FileChannel lock) {
    this.folder = folder;
    this.place = place;
    this.lock = lock;
  }

  /** Makes an empty one under {@code home}, which holds the autosaves of every project. */
  public static Autosave start(Path home, ProjectFolder folder) throws IOException {
    Path place = Files.createDirectories(shelf(home, folder).resolve(Id.random().text()));
    return claim(folder, place).orElseThrow(() -> new IOException(place + " is in use"));
  }

  /** Claims the newest one that no living studio holds. */
  public static Optional<Autosave> abandoned(Path home, ProjectFolder folder) throws IOException {
    Path shelf = shelf(home, folder);
    if (!Files.isDirectory(shelf)) {
      return Optional.empty();
    }
    List<Path> places;
    try (Stream<Path> all = Files.list(shelf)) {
      places =
          all.filter(place -> Files.exists(place.resolve(WORK)))
              .sorted(Comparator.comparing(place -> -place.resolve(WORK).toFile().lastModified()))
              .toList();
    }
    for (Path place : places) {
      Optional<Autosave> claimed = claim(folder, place);
      if (claimed.isPresent()) {
        return claimed;
      }
    }
    return Optional.empty();
  }

  /** Keeps what differs between two values, in place of what was kept before. */
  public void keep(Project saved, Project edited) throws IOException {
    Set<Path> wanted = new HashSet<>(Set.of(place.resolve(WORK), place.resolve(LOCK)));
    List<FileRef> onDisk = ProjectFolder.contentFiles(saved);
    for (FileRef file : ProjectFolder.contentFiles(edited)) {
      Optional<byte[]> content =
          onDisk.contains(file) ? Optional.empty() : folder.models().held(file);
      if (content.isPresent()) {
        // A hash is any text that a project's file gives, so it is not safe as a name.
        Path copy = place.resolve(nameFor(file.hash()) + CONTENT);
        wanted.add(copy);
        if (!Files.exists(copy)) {
          replace(copy, content.get());
        }
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      // This runs every second while someone types, and a language can be megabytes.
      zip.setLevel(Deflater.BEST_SPEED);
      // Deckle may be updated between a crash and its next start.
      zip.setComment(Integer.toString(Format.CURRENT));
      for (String file : Save.changedFiles(saved, edited)) {
        put(zip, BASE, file, saved);
        put(zip, EDITED, file, edited);
      }
    }
    replace(place.resolve(WORK), bytes.toByteArray());
    contents().stream().filter(path -> !wanted.contains(path)).forEach(Folders::discard);
  }

  /** Reads what was kept, and hands the content of its assets to the folder. */
  public UnsavedWork read() throws IOException {
    Map<String, Part> base = new HashMap<>(Map.of(Layout.SETTINGS, folder.saved().settings()));
    Map<String, Part> edited = new HashMap<>(base);
    try (ZipFile zip = new ZipFile(place.resolve(WORK).toFile())) {
      int format = Integer.parseInt(requireNonNullElse(zip.getComment(), "1"));
      if (format > Format.CURRENT) {
        throw new IOException("a newer Deckle kept it");
      }
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String file = entry.getName().substring(entry.getName().indexOf('/') + 1);
        try (InputStream content = zip.getInputStream(entry)) {
          (entry.getName().startsWith(BASE) ? base : edited)
              .put(file, PartFile.decode(file, content.readAllBytes(), format).part());
        }
      }
    }
    for (Path path : contents()) {
      if (path.toString().endsWith(CONTENT)) {
        folder.models().hold(Files.readAllBytes(path));
      }
    }
    return new UnsavedWork(
        Files.getLastModifiedTime(place.resolve(WORK)).toInstant(),
        new Project(base, Set.of()),
        new Project(edited, Set.of()));
  }

  /** Throws the work away, and closes. */
  public void discard() throws IOException {
    Files.deleteIfExists(place.resolve(WORK));
    close();
    Folders.discard(place);
  }

  /** Leaves the work for the next studio that opens the project. */
  @Override
  public void close() throws IOException {
    lock.close();
    IN_USE.remove(place);
  }

  private static Path shelf(Path home, ProjectFolder folder) throws IOException {
    Path root = Files.exists(folder.root()) ? folder.root().toRealPath() : folder.root();
    return home.toAbsolutePath().resolve(nameFor(root.toString()));
  }

  private static String nameFor(String text) {
    return FileRef.of("", text.getBytes(UTF_8)).hash().substring(0, 24);
  }

  private static Optional<Autosave> claim(ProjectFolder folder, Path place) throws IOException {
    if (IN_USE.contains(place)) {
      return Optional.empty();
    }
    FileChannel lock =
        FileChannel.open(place.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      return Optional.empty();
    }
    IN_USE.add(place);
    return Optional.of(new Autosave(folder, place, lock));
  }

  private static void put(ZipOutputStream zip, String side, String file, Project project)
      throws IOException {
    Part part = project.parts().get(file);
    if (part != null) {
      zip.putNextEntry(new ZipEntry(side + file));
      zip.write(PartFile.print(part, null));
    }
  }

  /** Dying on the way leaves the old content whole. */
  private void replace(Path path, byte[] content) throws IOException {
    Path partial = place.resolve("partial");
    Files.deleteIfExists(partial);
    Commit.writeDurably(partial, content);
    Folders.rename(partial, path);
  }

  private List<Path> contents() throws IOException {
    try (Stream<Path> all = Files.list(place)) {
      return all.toList();
    }
  }
}
