package dev.deckle.studio.export;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.studio.process.Bash;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The Java runtime and the player for one platform. A checkout builds it, and an installed studio
 * brings it.
 */
public record PlayerImage(Installation installation, Target target, @Nullable Path jdk) {
  Path folder() {
    return installation.playerImage(target.key());
  }

  /**
   * Fetches and builds nothing.
   *
   * @throws Refusal where there is no image, and none could be built
   */
  public void requireObtainable() throws IOException, InterruptedException {
    if (installation.isCheckout()) {
      script(List.of("--check"), "The player cannot be built.");
    } else if (jdk != null) {
      throw new Refusal(
          place(), "An installed Deckle brings its players, and builds none. Leave out --jdk.");
    } else if (!Files.isDirectory(folder())) {
      throw new Refusal(
          place(),
          "Its player did not come with this Deckle. Export with Deckle for "
              + target.label()
              + ".");
    }
  }

  /** Why there is no image and none could be built, if that is so. It blocks for a moment. */
  public Optional<String> obstacle() {
    try {
      requireObtainable();
      return Optional.empty();
    } catch (Refusal refusal) {
      return Optional.of(refusal.problems().get(0).message());
    } catch (IOException failure) {
      return Optional.of("Its player cannot be built: " + Refusal.cause(failure) + ".");
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  /** Returns at once where the image is up to date. */
  void build() throws IOException, InterruptedException {
    script(List.of(), "The player could not be built.");
  }

  private void script(List<String> flags, String failure) throws IOException, InterruptedException {
    String bash =
        Bash.find()
            .orElseThrow(
                () ->
                    new Refusal(
                        place(),
                        "A checkout builds it with the shell of Git for Windows. Install that, or export from an installed Deckle."));
    List<String> command =
        new ArrayList<>(
            List.of(
                bash, forShell(installation.installers().resolve("player-image")), target.key()));
    if (jdk != null) {
      command.addAll(List.of("--jdk", forShell(jdk)));
    }
    command.addAll(flags);
    try (Scratch scratch = new Scratch()) {
      scratch.run(command, place(), failure);
    } catch (Refusal refusal) {
      // The script signs its messages, for when it is run by hand.
      throw new Refusal(place(), refusal.problems().get(0).message().replace("deckle: ", ""));
    }
  }

  private static String forShell(Path path) {
    return path.toAbsolutePath().toString().replace(File.separatorChar, '/');
  }

  private Place place() {
    return Place.of(target.label());
  }
}
