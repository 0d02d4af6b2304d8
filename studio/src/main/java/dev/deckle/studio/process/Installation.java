package dev.deckle.studio.process;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.io.UserFolders;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.protocol.ParentWatch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The folder that Deckle runs from, which the launcher names: a checkout, or what {@code
 * installers/package} lays out. An installed one is never written to.
 */
public record Installation(Path home) {
  /** Holds only a manifest, which names the jars in this platform's player image. */
  private static final String INSTALLED_PLAYER = "player.jar";

  public static Installation current() {
    return new Installation(
        Path.of(System.getProperty("deckle.home", ".")).toAbsolutePath().normalize());
  }

  /** The release, as the build wrote it into the studio's jar. */
  public static String version() {
    return requireNonNullElse(
        Installation.class.getPackage().getImplementationVersion(), "unreleased");
  }

  /** A checkout can build a player image. An installed studio has only those that came with it. */
  public boolean isCheckout() {
    return !Files.exists(home.resolve(INSTALLED_PLAYER));
  }

  /** Where a target's player image is, or would be. */
  public Path playerImage(String target) {
    return (isCheckout() ? installers().resolve("target") : home.resolve("players"))
        .resolve(target);
  }

  public Path guides() {
    return home.resolve("docs");
  }

  /** Says whose work the studio holds. The licences' texts are beside it. */
  public Path notices() {
    return home.resolve(
        isCheckout() ? "installers/licences/libraries.txt" : "licences/NOTICES.txt");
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
    command.add(1, "@" + (isCheckout() ? installers() : home).resolve("player.options"));
    if (System.getProperty("os.name").startsWith("Mac")) {
      // A Mac opens windows only on a process's first thread.
      command.add(1, "-XstartOnFirstThread");
    }
    return command;
  }

  /** Where the player's archive of classes is kept. */
  Path classArchives() {
    return isCheckout() ? runtimeBuild() : UserFolders.classArchives();
  }

  private Path runtimeBuild() {
    return home.resolve("runtime/target");
  }

  String runtimeClassPath() {
    if (!isCheckout()) {
      return home.resolve(INSTALLED_PLAYER).toString();
    }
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
