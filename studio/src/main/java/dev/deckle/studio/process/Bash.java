package dev.deckle.studio.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the shell that runs a checkout's scripts. */
public final class Bash {
  private Bash() {}

  /** Empty on a Windows that has no Git, whose shell it is there. */
  public static Optional<String> find() {
    return File.separatorChar == '\\'
        ? ofGit(System::getenv).map(Path::toString)
        : Optional.of("bash");
  }

  /**
   * Asked for a plain bash, Windows would start its Linux subsystem, which sees other paths and
   * another Java.
   */
  static Optional<Path> ofGit(UnaryOperator<@Nullable String> environment) {
    Stream<Path> onThePath =
        folders(environment.apply("PATH"))
            .filter(folder -> Files.exists(folder.resolve("git.exe")))
            .flatMap(folder -> Stream.of(folder.resolve(".."), folder.resolve("../..")));
    Stream<Path> usual =
        Stream.concat(
            folders(environment.apply("ProgramFiles")).map(folder -> folder.resolve("Git")),
            folders(environment.apply("LOCALAPPDATA"))
                .map(folder -> folder.resolve("Programs/Git")));
    return Stream.concat(onThePath, usual)
        .filter(git -> Files.isDirectory(git.resolve("cmd")))
        .map(git -> git.resolve("bin/bash.exe").normalize())
        .filter(Files::exists)
        .findFirst();
  }

  private static Stream<Path> folders(@Nullable String list) {
    // File takes any name, where Path would throw on a stray quote in the PATH.
    return Stream.ofNullable(list)
        .flatMap(Pattern.compile(";")::splitAsStream)
        .map(File::new)
        .filter(File::isDirectory)
        .map(File::toPath);
  }
}
