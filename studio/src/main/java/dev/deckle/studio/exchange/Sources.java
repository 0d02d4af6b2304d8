package dev.deckle.studio.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.protocol.Messages;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Remembers which file each model, texture or sound was imported from, and notices when the artist
 * overwrites it. This is kept with the user's settings, so that a stranger's project can name no
 * file on this machine.
 */
public final class Sources {
  /**
   * Where an asset came from.
   *
   * @param files the imported file, and then the others that shape it
   * @param seen their sizes and times when last read
   * @param hash of the content that they gave
   */
  public record Source(List<String> files, Fit fit, String seen, String hash) {}

  private final Path folder;

  /** How each asset's files looked at the last poll. */
  private final Map<Id, String> lastLook = new ConcurrentHashMap<>();

  /** Copies of one project share ids, so each folder has its own sources. */
  public Sources(Path settings, Path project) {
    folder =
        settings
            .resolve("sources")
            .resolve(
                UUID.nameUUIDFromBytes(realPath(project).toString().getBytes(UTF_8)).toString());
  }

  public void remember(Id asset, ImportedFile imported) throws IOException {
    List<String> files = List.of(imported.source().toAbsolutePath().toString());
    store(
        asset,
        new Source(files, Fit.AS_IT_IS, look(files), FileRef.of("", imported.content()).hash()));
  }

  public void remember(Id model, ImportedModel imported, Fit fit) throws IOException {
    Path source = imported.source().toAbsolutePath();
    Stream<Path> companions =
        Stream.of(".bin", ".mtl").map(ending -> source.resolveSibling(imported.name() + ending));
    List<String> files =
        Stream.of(Stream.of(source), companions, imported.textureFiles().stream())
            .flatMap(paths -> paths)
            .map(Path::toString)
            .toList();
    store(model, new Source(files, fit, look(files), FileRef.of("", imported.glb(fit)).hash()));
  }

  /** Whether an asset's files have changed, and then stayed as they are since the last call. */
  public boolean hasSettledChange(Id asset) {
    return read(asset)
        .filter(source -> new File(source.files.get(0)).isFile())
        .filter(
            source -> {
              String now = look(source.files);
              return now.equals(lastLook.put(asset, now)) && !now.equals(source.seen);
            })
        .isPresent();
  }

  /**
   * Converts a model's source again. Empty where that gives what it gave before, unless the project
   * has lost that.
   */
  public Optional<byte[]> refreshModel(Id model, boolean lost)
      throws IOException, InterruptedException {
    Source old = markSeen(model);
    ImportedModel imported = ImportedModel.convert(Path.of(old.files.get(0)));
    remember(model, imported, old.fit);
    return Optional.of(imported.glb(old.fit))
        .filter(glb -> lost || !FileRef.of("", glb).hash().equals(old.hash));
  }

  /** As {@link #refreshModel}. */
  public Optional<ImportedFile> refreshFile(Id asset, boolean lost) throws IOException {
    Source old = markSeen(asset);
    ImportedFile imported = ImportedFile.read(Path.of(old.files.get(0)));
    remember(asset, imported);
    return Optional.of(imported)
        .filter(read -> lost || !FileRef.of("", read.content()).hash().equals(old.hash));
  }

  /** Done before reading, so that a damaged source is refused only once. */
  private Source markSeen(Id asset) throws IOException {
    Source old = read(asset).orElseThrow();
    store(asset, new Source(old.files, old.fit, look(old.files), old.hash));
    return old;
  }

  /** The studio and the command line may reach one folder by different links. */
  private static Path realPath(Path project) {
    try {
      return project.toRealPath();
    } catch (IOException gone) {
      return project;
    }
  }

  private static String look(List<String> files) {
    return files.stream()
        .map(File::new)
        .map(file -> file.length() + "@" + file.lastModified())
        .toList()
        .toString();
  }

  private void store(Id asset, Source source) throws IOException {
    Messages.write(Files.createDirectories(folder).resolve(asset + ".json"), source);
  }

  private Optional<Source> read(Id asset) {
    try {
      return Optional.of(Messages.read(folder.resolve(asset + ".json"), Source.class));
    } catch (IOException notImportedHere) {
      return Optional.empty();
    }
  }
}
