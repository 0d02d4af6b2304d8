package dev.deckle.studio.process;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.protocol.ParentWatch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The folder that Deckle runs from, which the launcher names. */
public record Installation(Path home) {
  public static Installation current() {
    return new Installation(Path.of(System.getProperty("deckle.home", ".")).toAbsolutePath());
  }

  public Path samples() {
    return home.resolve("sample-projects");
  }

  public Path installers() {
    return home.resolve("installers");
  }

  /** The command that starts one of the runtime's entry points. */
  public List<String> runtime(String entryPoint, List<String> arguments) {
    List<String> command =
        java(runtimeClassPath(), "dev.deckle.runtime.app." + entryPoint, arguments);
    command.add(1, "@" + installers().resolve("player.options"));
    return command;
  }

  Path runtimeBuild() {
    return home.resolve("runtime/target");
  }

  String runtimeClassPath() {
    try {
      return runtimeBuild().resolve("deckle-runtime.jar")
          + File.pathSeparator
          + Files.readString(runtimeBuild().resolve("libraries.txt"));
    } catch (IOException unbuilt) {
      throw new Refusal(
          Place.of(runtimeBuild()),
          "The player has not been built. Start Deckle with its launcher, which builds it.");
    }
  }

  /** The command that starts one of the studio's own classes. */
  public static List<String> studio(Class<?> main, List<String> arguments) {
    return java(System.getProperty("java.class.path"), main.getName(), arguments);
  }

  /** Where the JVM of a process writes about a crash in native code. */
  static Path crashLog(String pid) {
    return Path.of(System.getProperty("java.io.tmpdir"), "deckle-crash-" + pid + ".log");
  }

  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  private static List<String> java(String classPath, String main, List<String> arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                java(),
                "-D" + ParentWatch.PROPERTY + "=" + ProcessHandle.current().pid(),
                "-Duser.language=" + System.getProperty("user.language", "en"),
                "-Duser.country=" + System.getProperty("user.country", ""),
                "-XX:-CreateCoredumpOnCrash",
                "-XX:ErrorFile=" + crashLog("%p")));
    // A child compiles as its parent does, and keeps as quiet about native code on newer JDKs.
    java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(
            flag ->
                flag.startsWith("-XX:TieredStopAtLevel")
                    || flag.startsWith("--enable-native-access")
                    || flag.startsWith("--sun-misc-unsafe"))
        .forEach(command::add);
    command.addAll(List.of("-cp", classPath, main));
    command.addAll(arguments);
    return command;
  }
}
