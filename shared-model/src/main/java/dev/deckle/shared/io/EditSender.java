package dev.deckle.shared.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Turns each new value of a project into what an {@link EditReceiver} lacks. Models and textures go
 * through a folder, once each, under their hashes.
 */
public final class EditSender {
  private final AssetFiles content;
  private final Path folder;
  private final Set<String> sentHashes = new HashSet<>();
  private Map<String, Part> sent = Map.of();

  public EditSender(AssetFiles content, Path folder) {
    this.content = content;
    this.folder = folder;
  }

  /** Takes a project as it is stored. Empty where it is the same as the last. */
  public Optional<ToPlayer.Edit> next(Project project) throws IOException {
    for (FileRef file : ProjectFolder.contentFiles(project)) {
      share(file);
    }
    Map<String, String> changed = new TreeMap<>();
    project
        .parts()
        .forEach(
            (file, part) -> {
              if (!part.equals(sent.get(file))) {
                changed.put(file, new String(PartFile.print(part, null), UTF_8));
              }
            });
    List<String> gone =
        sent.keySet().stream().filter(file -> !project.parts().containsKey(file)).toList();
    sent = project.parts();
    return changed.isEmpty() && gone.isEmpty()
        ? Optional.empty()
        : Optional.of(new ToPlayer.Edit(changed, gone));
  }

  /** Lets the receiver read one file, whatever state the project is in. */
  public void share(FileRef file) throws IOException {
    if (!sentHashes.contains(file.hash())) {
      Files.write(EditReceiver.fileOf(folder, file), content.bytes(file));
      sentHashes.add(file.hash());
    }
  }
}
