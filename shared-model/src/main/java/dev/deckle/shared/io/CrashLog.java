package dev.deckle.shared.io;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps stack traces away from users, in a file that they can send. */
public final class CrashLog {
  private CrashLog() {}

  /** Writes the trace to a new file, and returns what to tell the user. */
  public static String report(String program, Throwable failure) {
    return account(program, failure, write(program, failure));
  }

  /** What to tell the user. With no log, that is the trace itself. */
  public static String account(String program, Throwable failure, Optional<Path> log) {
    return "Something went wrong in the "
        + program
        + ": "
        + requireNonNullElse(failure.getMessage(), failure.toString())
        + "\n"
        + log.map(file -> "The details are in " + file).orElseGet(() -> trace(failure));
  }

  /** Empty where no file can be written. */
  public static Optional<Path> write(String program, Throwable failure) {
    String system =
        Stream.of("os.name", "os.version", "os.arch", "java.vm.name", "java.version")
            .map(System::getProperty)
            .collect(Collectors.joining(" "));
    try {
      Path log =
          Files.createTempFile(Files.createDirectories(UserFolders.logs()), program + "-", ".log");
      return Optional.of(
          Files.writeString(log, Instant.now() + " " + system + "\n" + trace(failure)));
    } catch (IOException noLog) {
      return Optional.empty();
    }
  }

  private static String trace(Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    return trace.toString();
  }
}
