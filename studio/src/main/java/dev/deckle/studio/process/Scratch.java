package dev.deckle.studio.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.io.Folders;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A temporary folder in which a child process is run, removed on closing. */
public final class Scratch implements AutoCloseable {
  private static final int LAST_LINES = 6;

  /** The exit codes for SIGKILL and SIGTERM. */
  private static final int KILLED = 137;

  private static final int TERMINATED = 143;

  /** What libraries print on a machine with no sound device, which explains no failure. */
  private static final Pattern NOISE =
      Pattern.compile("^(ALSA lib|\\[ALSOFT\\]|error: XDG_RUNTIME_DIR|#).*|\\s*");

  private final Path folder;

  public Scratch() throws IOException {
    folder = Files.createTempDirectory("deckle-");
  }

  public Path file(String name) {
    return folder.resolve(name);
  }

  /**
   * Runs a command to its end. Interrupting the thread ends the child.
   *
   * @throws Refusal at {@code place}, with {@code failure} and the child's last words, unless it
   *     exits with 0
   */
  public void run(List<String> command, Place place, String failure)
      throws IOException, InterruptedException {
    Path output = file("output.txt");
    Process child =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      int code = child.waitFor();
      if (code != 0) {
        List<String> lines =
            new String(Files.readAllBytes(output), UTF_8)
                .lines()
                .filter(NOISE.asMatchPredicate().negate())
                .toList();
        String said =
            String.join("\n", lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size()));
        throw new Refusal(
            place,
            (failure
                    + " "
                    + Stream.of(said, death(code, child.pid(), !said.isEmpty()))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("\n")))
                .strip());
      }
    } finally {
      child.descendants().forEach(ProcessHandle::destroyForcibly);
      child.destroyForcibly();
    }
  }

  @Override
  public void close() {
    Folders.discard(folder);
  }

  /** What can be told from the way in which a child ended. */
  private static String death(int code, long pid, boolean explained) {
    Path log = Installation.crashLog(Long.toString(pid));
    if (Files.exists(log)) {
      return "It crashed in native code, such as the graphics driver or the physics. The details are in "
          + log;
    }
    return switch (code) {
      case KILLED, TERMINATED ->
          "Something else ended it, as the system does when memory runs out.";
      default -> explained ? "" : "It crashed, with exit code " + code + ".";
    };
  }
}
