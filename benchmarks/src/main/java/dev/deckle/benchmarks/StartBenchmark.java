package dev.deckle.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.play.LivePlayer;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import dev.deckle.studio.tool.Foothold;
import dev.deckle.studio.tool.Orbit;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Times playing from the Scene camera, up to the first frame, against an empty jME application. */
final class StartBenchmark {
  private static final int RUNS = 14;

  /** The first templates, whose Scene camera opens over ground to play from. */
  private static final int SAMPLES = 2;

  private StartBenchmark() {}

  static void run(Scratch scratch, ObjectNode figures) throws IOException {
    List<Template> templates = Template.all(Installation.current()).subList(0, SAMPLES);
    List<ProjectFolder> projects =
        templates.stream()
            .map(each -> each.createAt(scratch.file(each.name()), each.name()))
            .toList();
    double[] empty = new double[RUNS];
    double[][] cold = new double[projects.size()][RUNS];
    double[][] first = new double[projects.size()][RUNS];
    double[][] later = new double[projects.size()][RUNS];
    // In turns, so that whatever else the machine does weighs on both sides.
    for (int run = 0; run < RUNS; run++) {
      empty[run] = emptyApplication();
      for (int i = 0; i < projects.size(); i++) {
        cold[i][run] = playTwice(projects.get(i), false)[0];
        double[] plays = playTwice(projects.get(i), true);
        first[i][run] = plays[0];
        later[i][run] = plays[1];
      }
    }
    double yardstick = Benchmarks.percentile(empty, 0.5);
    figures.put("emptyMillis", yardstick);
    for (int i = 0; i < projects.size(); i++) {
      ObjectNode sample = figures.putObject(templates.get(i).name());
      put(sample, "coldPlay", cold[i], yardstick);
      put(sample, "firstPlay", first[i], yardstick);
      put(sample, "laterPlay", later[i], yardstick);
    }
  }

  static void put(ObjectNode figures, String name, double[] millis, double yardstick) {
    double median = Benchmarks.percentile(millis, 0.5);
    figures.put(name + "Millis", median).put(name + "Ratio", Numbers.round(median / yardstick, 2));
  }

  /**
   * The first play starts the process, unless that stands by. The second follows a stop and an
   * edit.
   */
  private static double[] playTwice(ProjectFolder folder, boolean standingBy) throws IOException {
    Project project = folder.saved();
    Level level = project.find(project.settings().firstLevel(), Level.class).orElseThrow();
    Pose from =
        new Foothold(new Document(folder))
            .under(Orbit.behind(Player.in(level).orElseThrow().placement().pose()))
            .orElseThrow();
    Frames frames = new Frames();
    long start = System.nanoTime();
    try (LivePlayer player = new LivePlayer(Installation.current(), folder, frames)) {
      if (standingBy) {
        player.send(Playing.UNSEEN);
        frames.draw(player, project, new ToPlayer.Show(level.id()), 0);
        start = System.nanoTime();
      }
      player.send(new ToPlayer.Size(EmptyApplication.WIDTH, EmptyApplication.HEIGHT));
      frames.play(player, project, new ToPlayer.Play(1, level.id(), "en", from, null, null));
      double first = (System.nanoTime() - start) / 1e6;
      player.sendInTurn(new ToPlayer.Control(ToPlayer.Order.STOP));
      frames.await(player, FromPlayer.Ended.class::isInstance);
      Project edited = project.with(Descriptor.with(level, "name", "Edited"));
      return new double[] {
        first,
        Benchmarks.millis(
            () ->
                frames.play(
                    player, edited, new ToPlayer.Play(2, level.id(), "en", from, null, null)))
      };
    }
  }

  static double emptyApplication() throws IOException {
    // With nothing of Deckle's other libraries to search through.
    String classPath =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getProperty("java.class.path"))
            .filter(jar -> jar.matches(".*(jme3-|lwjgl|deckle-benchmarks)[^/]*"))
            .collect(Collectors.joining(File.pathSeparator));
    long start = System.nanoTime();
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                classPath,
                EmptyApplication.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try (BufferedReader said = child.inputReader(UTF_8)) {
      if (said.lines().noneMatch(EmptyApplication.DRAWN::equals)) {
        throw new IOException("The empty application ended before it drew a frame.");
      }
      return (System.nanoTime() - start) / 1e6;
    } finally {
      child.destroyForcibly().onExit().join();
    }
  }

  /** Stands where the Game view does, and copies frames out as it does. */
  private static final class Frames implements LivePlayer.Listener {
    private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();
    private final ByteBuffer pixels =
        ByteBuffer.allocate(4 * EmptyApplication.WIDTH * EmptyApplication.HEIGHT);

    @Override
    public void heard(FromPlayer message) {
      heard.add(message);
    }

    @Override
    public void failed(Throwable why) {
      heard.add(why);
    }

    void play(LivePlayer player, Project project, ToPlayer.Play play) {
      draw(player, project, play, play.run());
    }

    void draw(LivePlayer player, Project project, ToPlayer order, int run) {
      player.offer(
          () -> project,
          List.of(order),
          errors -> {
            if (!errors.isEmpty()) {
              failed(new Refusal(errors));
            }
          });
      await(player, message -> message instanceof FromPlayer.Frame frame && frame.run() == run);
    }

    void await(LivePlayer player, Predicate<Object> wanted) {
      try {
        Object message;
        do {
          message = heard.take();
          if (message instanceof Throwable failure) {
            throw new IllegalStateException(failure);
          } else if (message instanceof FromPlayer.Frame frame) {
            player.take(frame, pixels);
          }
        } while (!wanted.test(message));
      } catch (InterruptedException interrupted) {
        throw new IllegalStateException(interrupted);
      }
    }
  }
}
