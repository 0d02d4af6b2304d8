package dev.deckle.shared.io;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps stack traces away from users, in a file that they can send. */
public final class CrashLog {
  private CrashLog() {}

  /** Writes the trace to a new file, and returns what to tell the user. */
  public static String report(String program, Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    String said =
        "Something went wrong in the "
            + program
            + ": "
            + requireNonNullElse(failure.getMessage(), failure.toString());
    try {
      Path log =
          Files.createTempFile(Files.createDirectories(UserFolders.logs()), program + "-", ".log");
      Files.writeString(log, trace.toString());
      return said + "\nThe details are in " + log;
    } catch (IOException noLog) {
      return said + "\n" + trace;
    }
  }
}
