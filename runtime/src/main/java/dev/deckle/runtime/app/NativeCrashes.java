package dev.deckle.runtime.app;

import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the report of a game that crashed in native code, and so could tell nobody. Each game
 * leaves a note of where it ran, and takes that away as it ends. The JVM writes its report there,
 * or among the temporary files where that is read-only.
 */
record NativeCrashes(Path notes, Path logs) {
  private static final Pattern NOTE = Pattern.compile("running-(\\d{1,18})");

  /** Where no note can be written, a crash is only not told. */
  void watchThisProcess() {
    try {
      Path note =
          Files.createDirectories(notes).resolve("running-" + ProcessHandle.current().pid());
      Files.write(
          note, List.of(System.getProperty("user.dir"), System.getProperty("java.io.tmpdir")));
      note.toFile().deleteOnExit();
    } catch (IOException unwritable) {
      System.err.println(
          "A crash could not be told at the next start: " + Refusal.cause(unwritable) + ".");
    }
  }

  /**
   * Moves the reports of games that have ended to the logs, and gives one of them. A game that was
   * killed has left none.
   */
  Optional<Path> collect() {
    Optional<Path> found = Optional.empty();
    try (DirectoryStream<Path> all = Files.newDirectoryStream(notes)) {
      for (Path note : all) {
        Matcher name = NOTE.matcher(note.getFileName().toString());
        if (name.matches() && !isAnotherGame(Long.parseLong(name.group(1)))) {
          List<String> places = Files.readAllLines(note);
          Files.delete(note);
          for (String place : places) {
            Path report = Path.of(place, "hs_err_pid" + name.group(1) + ".log");
            found = Files.isRegularFile(report) ? Optional.of(kept(report, name.group(1))) : found;
          }
        }
      }
    } catch (IOException | InvalidPathException noneToRead) {
      return found;
    }
    return found;
  }

  private static boolean isAnotherGame(long pid) {
    return pid != ProcessHandle.current().pid() && ProcessHandle.of(pid).isPresent();
  }

  private Path kept(Path report, String pid) {
    try {
      return Files.move(
          report,
          Files.createDirectories(logs).resolve("player-native-" + pid + ".log"),
          StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException immovable) {
      return report;
    }
  }
}
