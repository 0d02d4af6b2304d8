package dev.deckle.studio.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.model.FileRef;
import dev.deckle.shared.protocol.Messages;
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
 * Remembers which file each model was imported from, and notices when the artist overwrites it.
 * This is kept with the user's settings, so that a stranger's project can name no file on this
 * machine.
 */
public final class ModelSources {
  /**
   * Where a model came from.
   *
   * @param files the model file, and then the others that shape it
   * @param seen their sizes and times when last converted
   * @param hash of the GLB that they gave
   */
  public record Source(List<String> files, Fit fit, String seen, String hash) {}

  private final Path folder;

  /** How each model's files looked at the last poll. */
  private final Map<Id, String> lastLook = new ConcurrentHashMap<>();

  /** Copies of one project share ids, so each folder has its own sources. */
  public ModelSources(Path settings, Path project) {
    folder =
        settings
            .resolve("sources")
            .resolve(UUID.nameUUIDFromBytes(project.toString().getBytes(UTF_8)).toString());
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

  /** Whether a model's files have changed, and then stayed as they are since the last call. */
  public boolean hasSettledChange(Id model) {
    return read(model)
        .filter(source -> new File(source.files.get(0)).isFile())
        .filter(
            source -> {
              String now = look(source.files);
              return now.equals(lastLook.put(model, now)) && !now.equals(source.seen);
            })
        .isPresent();
  }

  /**
   * Converts a model's source again. Empty where that gives what it gave before. A damaged one is
   * refused once.
   */
  public Optional<byte[]> refresh(Id model) throws IOException, InterruptedException {
    Source old = read(model).orElseThrow();
    store(model, new Source(old.files, old.fit, look(old.files), old.hash));
    ImportedModel imported = ImportedModel.convert(Path.of(old.files.get(0)));
    remember(model, imported, old.fit);
    return Optional.of(imported.glb(old.fit))
        .filter(glb -> !FileRef.of("", glb).hash().equals(old.hash));
  }

  private static String look(List<String> files) {
    return files.stream()
        .map(File::new)
        .map(file -> file.length() + "@" + file.lastModified())
        .toList()
        .toString();
  }

  private void store(Id model, Source source) throws IOException {
    Messages.write(Files.createDirectories(folder).resolve(model + ".json"), source);
  }

  private Optional<Source> read(Id model) {
    try {
      return Optional.of(Messages.read(folder.resolve(model + ".json"), Source.class));
    } catch (IOException notImportedHere) {
      return Optional.empty();
    }
  }
}
