package dev.deckle.runtime.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.runtime.platform.loop.Engine;
import dev.deckle.runtime.run.Notices;
import dev.deckle.shared.problem.Refusal;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Tells a player of a failure in a window, in their language. The window is another process's, so
 * it needs nothing of one whose graphics or memory have failed.
 */
record Alert(String title, String languageTag) {
  /** It is for a glance; the log has the rest. */
  private static final int LONGEST_DETAIL = 400;

  /** The window stays when this process has ended. */
  void tellOf(Throwable failure, Optional<Path> log) {
    boolean graphics = failure.getCause() instanceof Engine.NoGraphics;
    boolean refused = failure instanceof Refusal;
    String detail =
        (refused && !graphics) || log.isEmpty() ? String.valueOf(failure.getMessage()) : "";
    open(
        graphics ? "alert.graphics" : refused ? "alert.refused" : "alert.crash",
        detail.length() > LONGEST_DETAIL ? detail.substring(0, LONGEST_DETAIL) + "…" : detail,
        log);
  }

  /** Returns when the window has been closed, since the game's own would cover it. */
  void tellOfEarlierCrash(Path log) {
    System.err.println(words("alert.earlier-crash") + " " + log);
    open("alert.earlier-crash", "", Optional.of(log)).ifPresent(window -> window.onExit().join());
  }

  /** The words go through standard input, which takes any letters in any locale. */
  private Optional<Process> open(String heading, String detail, Optional<Path> log) {
    List<String> parts =
        List.of(
            languageTag,
            title.isEmpty() ? words(heading) : title,
            words("alert.close"),
            words(heading),
            detail,
            log.map(any -> words("alert.log")).orElse(""),
            log.map(Path::toString).orElse(""));
    try {
      Process window =
          new ProcessBuilder(command())
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      try (Writer in = window.outputWriter(UTF_8)) {
        in.write(String.join(AlertWindow.BETWEEN, parts));
      }
      return Optional.of(window);
    } catch (IOException failure) {
      System.err.println("No window could be opened to say so: " + Refusal.cause(failure) + ".");
      return Optional.empty();
    }
  }

  private static List<String> command() {
    List<String> command = new ArrayList<>();
    command.add(
        Path.of(
                System.getProperty("java.home"),
                "bin",
                File.separatorChar == '\\' ? "javaw" : "java")
            .toString());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            // On Windows, Java2D would draw through the graphics driver, which may be what has
            // failed.
            "-Dsun.java2d.d3d=false",
            "-cp",
            System.getProperty("java.class.path"),
            AlertWindow.class.getName()));
    return command;
  }

  private String words(String key) {
    return Notices.words(key, languageTag);
  }
}
