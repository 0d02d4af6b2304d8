package dev.deckle.runtime.platform.vr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a script for the stand-in runtime, runs a JVM against it through Valve's loader, and reads
 * what it logged.
 */
public final class StandInRuntime {
  static final int WIDTH = 128;
  static final int HEIGHT = 144;

  /** Each eye's left, right, bottom and top, as tangents. No two are alike. */
  static final double[][] EDGES = {{-1.25, 0.95, -1.45, 1.05}, {-0.9, 1.3, -1.4, 1.1}};

  static final int LENSES_MOVED = 105;
  static final int DASHBOARD_OPENS = 502;
  static final int DASHBOARD_CLOSES = 503;
  static final int QUIT = 700;
  static final int ROOM_MOVED = 808;
  static final int NO_FOCUS = 101;
  static final int WRONG_GRAPHICS_CARD = 104;

  private static Path runtime;

  private final Path folder;
  private final List<String> script = new ArrayList<>();
  private int frames;

  /** {@code controllers} is their type, as a binding names it. */
  public StandInRuntime(Path folder, String controllers) {
    this.folder = folder;
    set("controllers/" + controllers)
        .set("size", WIDTH, HEIGHT)
        .set("edges/0", EDGES[0])
        .set("edges/1", EDGES[1])
        .eyesApart(0.064);
  }

  /** Builds it, once in each JVM. */
  private static Path runtime() throws Exception {
    if (runtime != null) {
      return runtime;
    }
    Path into = Files.createTempDirectory(Checkout.HOME.resolve("runtime/target"), "stand-in");
    Path library = Files.createDirectories(into.resolve("bin/linux64")).resolve("vrclient.so");
    List<String> command =
        new ArrayList<>(
            List.of("cc", "-shared", "-fPIC", "-Wall", "-Wl,-Bsymbolic", "-o", library.toString()));
    try (Stream<Path> sources =
        Files.list(Checkout.HOME.resolve("runtime/src/test/resources/stand-in"))) {
      sources.map(Path::toString).filter(name -> name.endsWith(".c")).forEach(command::add);
    }
    command.add("-ldl");
    Checkout.Result built = Checkout.run(new ProcessBuilder(command));
    assertThat(built.exit()).as(built.err()).isZero();
    runtime = into;
    return into;
  }

  StandInRuntime set(String key, double... numbers) {
    script.add(
        "set "
            + key
            + Arrays.stream(numbers)
                .mapToObj(number -> " " + Math.round(number * 1e6))
                .collect(Collectors.joining()));
    return this;
  }

  StandInRuntime unset(String key) {
    script.add("unset " + key);
    return this;
  }

  StandInRuntime event(int number) {
    script.add("event " + number);
    return this;
  }

  /**
   * What has been set stands for this many frames. The first wait lasts while the runtime starts,
   * too.
   */
  public StandInRuntime rest(int count) {
    script.add("wait " + count);
    frames += count;
    return this;
  }

  StandInRuntime press(String part, int count) {
    return set(part).rest(count).unset(part).rest(count);
  }

  public StandInRuntime pose(String key, Pose pose) {
    List<Vec3> columns =
        List.of(
            pose.rotation().turn(Vec3.RIGHT),
            pose.rotation().turn(Vec3.UP),
            pose.rotation().turn(Vec3.BACK),
            pose.position());
    return set(
        key,
        IntStream.range(0, 12).mapToDouble(cell -> columns.get(cell % 4).axis(cell / 4)).toArray());
  }

  /** {@code hand} is a device's path. */
  StandInRuntime hand(String hand, Pose pose) {
    return pose(hand + "/pose/handgrip", pose).pose(hand + "/pose/tip", pose);
  }

  StandInRuntime eyesApart(double metres) {
    return pose("eye/0", Pose.ORIGIN.movedBy(new Vec3(-metres / 2, 0, 0.015)))
        .pose("eye/1", Pose.ORIGIN.movedBy(new Vec3(metres / 2, 0, 0.015)));
  }

  /** Sends an event to a runtime that has come to the end of its script. */
  void interrupt(int event) throws IOException {
    Files.writeString(
        folder.resolve("script.txt"), "event " + event + "\n", StandardOpenOption.APPEND);
  }

  /** Keeps what the next frame submits. */
  public StandInRuntime photograph(int number) {
    return set("picture", number).rest(1).unset("picture");
  }

  int frames() {
    return frames;
  }

  ProcessBuilder command(Class<?> main, Object... arguments) throws Exception {
    return serving(new ProcessBuilder(Checkout.java("tr", main, arguments)));
  }

  /** Its user's folders are empty ones under this one's. */
  public ProcessBuilder serving(ProcessBuilder command) throws Exception {
    Files.write(folder.resolve("script.txt"), script);
    Map<String, String> environment = command.environment();
    environment.put("VR_OVERRIDE", runtime().toString());
    environment.put("ALSOFT_DRIVERS", "none-such");
    Stream.of("VR_CONFIG_PATH", "VR_LOG_PATH", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
        .forEach(name -> environment.put(name, folder.toString()));
    return command;
  }

  /** It must end well, having broken none of the runtime's rules. */
  public Checkout.Result run(ProcessBuilder command) throws Exception {
    Checkout.Result result = Checkout.run(command);
    assertThat(log().stream().distinct()).noneMatch(line -> line.startsWith("violation"));
    assertThat(result.exit()).as(result.err()).isZero();
    return result;
  }

  List<String> log() throws IOException {
    Path file = folder.resolve("log.txt");
    return Files.exists(file) ? Files.readAllLines(file) : List.of();
  }

  /** By rows from the bottom, and then from the left. */
  public Colour[][] picture(int number, int eye) throws IOException {
    byte[] bytes = Files.readAllBytes(folder.resolve("picture-" + number + "-" + eye + ".rgb"));
    Colour[][] rows = new Colour[HEIGHT][WIDTH];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      rows[i / WIDTH][i % WIDTH] =
          Colour.of(bytes[3 * i] & 255, bytes[3 * i + 1] & 255, bytes[3 * i + 2] & 255);
    }
    return rows;
  }
}
