package dev.deckle.studio.export;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.io.Folders;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Copies a player image and adds the project. */
public record Exporter(Installation installation, Target target, Consumer<String> progress) {

  /** Lists what an export wrote, so that a later one knows what it may replace. */
  private static final String CONTENTS = ".deckle-export";

  /**
   * Returns the launcher's name. The folder is built beside {@code out} and renamed into place, so
   * a failure leaves an earlier export whole.
   *
   * @throws Refusal where the project has errors, or {@code out} holds anything but an export
   */
  public String export(ProjectFolder folder, Project project, Path out)
      throws InterruptedException {
    Refusal.ifErrors(folder.problems(project));
    try {
      Path destination = Files.exists(out) ? out.toRealPath() : out.toAbsolutePath().normalize();
      requireReplaceable(destination);
      Path image = image();
      Path work =
          Files.createTempDirectory(
              Files.createDirectories(requireNonNull(destination.getParent())), ".deckle-export-");
      try {
        progress.accept("Copying the game");
        String launcher = assemble(image, folder, project, work.resolve("new"));
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        replace(destination, work.resolve("new"), work.resolve("old"));
        return launcher;
      } finally {
        Folders.discard(work);
      }
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(out),
          "Could not export: "
              + Refusal.cause(failure)
              + ". Free some space, or choose another folder.");
    }
  }

  /** The script returns at once where the image is up to date. */
  private Path image() throws IOException, InterruptedException {
    progress.accept("Preparing the player");
    Path script = installation.installers().resolve("player-image");
    try (Scratch scratch = new Scratch()) {
      scratch.run(
          List.of(
              "bash", script.toString(), target.key(), "--jdk", System.getProperty("java.home")),
          Place.of(script),
          "The player for " + target.label() + " could not be built.");
    }
    return installation.installers().resolve("target").resolve(target.key());
  }

  private String assemble(Path image, ProjectFolder folder, Project project, Path game)
      throws IOException {
    Folders.copy(image, game);
    folder.copyTo(game.resolve("data/project"), project);
    String launcher = target.finishing().finish(game, Branding.of(project, folder.models()));
    Files.write(game.resolve(CONTENTS), filesIn(game));
    return launcher;
  }

  private static void requireReplaceable(Path out) throws IOException {
    if (Folders.isFree(out)) {
      return;
    }
    Path contents = out.resolve(CONTENTS);
    Set<String> ours =
        new HashSet<>(Files.isRegularFile(contents) ? Files.readAllLines(contents) : List.of());
    ours.add(CONTENTS);
    Optional<String> foreign =
        filesIn(out).stream().filter(file -> !ours.contains(file)).findFirst();
    if (foreign.isPresent()) {
      throw new Refusal(
          Place.of(out),
          (Files.isDirectory(out)
                  ? "It holds " + foreign.get() + ", which no export made"
                  : "It is a file")
              + ", so it was left alone. Choose a new or empty folder.");
    }
  }

  private static void replace(Path out, Path fresh, Path aside) throws IOException {
    if (Files.exists(out)) {
      Files.move(out, aside);
    }
    try {
      Files.move(fresh, out);
    } catch (IOException failure) {
      if (Files.exists(aside)) {
        Files.move(aside, out);
      }
      throw failure;
    }
  }

  private static List<String> filesIn(Path folder) throws IOException {
    try (Stream<Path> tree = Files.walk(folder)) {
      return tree.filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
          .map(path -> folder.relativize(path).toString())
          .sorted()
          .toList();
    } catch (UncheckedIOException unlisted) {
      throw requireNonNull(unlisted.getCause());
    }
  }
}
