package dev.deckle.runtime.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.io.CrashLog;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.protocol.ParentWatch;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs an entry point, and ends the process with the code that the command line promises. */
final class Exit {
  /** Set while a person plays who has no terminal and no studio to read an error in. */
  private static volatile @Nullable Alert alert;

  private Exit() {}

  static void tellFailuresIn(Alert window) {
    alert = window;
  }

  /** Work that gives an exit code. */
  @FunctionalInterface
  interface Work {
    int run() throws IOException;
  }

  static void after(String program, Work work) {
    ParentWatch.start();
    System.setProperty("java.awt.headless", "true");
    System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    Logger.getLogger("").setLevel(java.util.logging.Level.SEVERE);
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> {
          try {
            tell(program, failure);
          } finally {
            System.exit(1);
          }
        });
    try {
      System.exit(work.run());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static void tell(String program, Throwable failure) {
    Alert window = alert;
    boolean refused = failure instanceof Refusal;
    Optional<Path> log =
        refused && window == null ? Optional.empty() : CrashLog.write(program, failure);
    System.err.println(refused ? failure.getMessage() : CrashLog.account(program, failure, log));
    if (window != null) {
      window.tellOf(failure, log);
    }
  }
}
