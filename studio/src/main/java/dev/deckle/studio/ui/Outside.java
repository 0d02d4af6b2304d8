package dev.deckle.studio.ui;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Hands a file or a folder to the program that the desktop has for it. */
public final class Outside {
  /** An opener that is still running after this long has become that program. */
  private static final int LONGEST_SECONDS = 3;

  private Outside() {}

  public static void open(Path path, Jobs jobs) {
    jobs.start(
        "Opening " + path.getFileName(),
        "It could not be opened",
        () -> {
          if (!opens(path)) {
            throw new Refusal(
                Place.of(path), "This desktop has no program that opens it. Go there yourself.");
          }
          return path;
        },
        opened -> {});
  }

  private static boolean opens(Path path) throws InterruptedException {
    String system = System.getProperty("os.name");
    boolean windows = system.startsWith("Windows");
    try {
      Process opener =
          new ProcessBuilder(
                  windows ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open",
                  path.toAbsolutePath().toString())
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      // Explorer exits with 1 when all is well.
      return windows
          || !opener.waitFor(LONGEST_SECONDS, TimeUnit.SECONDS)
          || opener.exitValue() == 0;
    } catch (IOException none) {
      return false;
    }
  }
}
