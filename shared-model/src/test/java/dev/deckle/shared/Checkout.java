package dev.deckle.shared;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deckle.shared.protocol.ParentWatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The places and child processes that tests in every module need. */
public final class Checkout {
  public static final Path HOME = Path.of(System.getProperty("deckle.home"));

  /** How a process ended. */
  public record Result(int exit, String out, String err) {}

  private Checkout() {}

  public static List<Path> samples() throws IOException {
    return Files.readAllLines(HOME.resolve("sample-projects/templates.txt")).stream()
        .map(HOME.resolve("sample-projects")::resolve)
        .toList();
  }

  /** A file among the public models beside the checkout. Without them, the test is skipped. */
  public static Path publicModel(String name) {
    Path file = HOME.resolve("../shared/data/models").resolve(name).normalize();
    assumeTrue(Files.exists(file), "the public models are not beside the checkout");
    return file;
  }

  /** The command that runs a class on the tests' class path, in a JVM with a given language. */
  public static List<String> java(String language, Class<?> main, Object... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Duser.language=" + language,
                "-Duser.country=",
                "-Ddeckle.home=" + HOME,
                "-D" + ParentWatch.PROPERTY + "=" + ProcessHandle.current().pid(),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    Arrays.stream(arguments).map(Object::toString).forEach(command::add);
    return command;
  }

  public static Result run(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.start();
    CompletableFuture<String> out =
        CompletableFuture.supplyAsync(
            () -> text(process.getInputStream()), work -> new Thread(work).start());
    CompletableFuture<String> err =
        CompletableFuture.supplyAsync(
            () -> text(process.getErrorStream()), work -> new Thread(work).start());
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("the process ends").isTrue();
      return new Result(process.exitValue(), out.join(), err.join());
    } finally {
      process.destroyForcibly();
    }
  }

  /** Every file under a folder, with its bytes as text that compares and prints. */
  public static Map<String, String> files(Path root) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> tree = Files.walk(root)) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        files.put(
            root.relativize(file).toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return files;
  }

  private static String text(InputStream stream) {
    try {
      return new String(stream.readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
