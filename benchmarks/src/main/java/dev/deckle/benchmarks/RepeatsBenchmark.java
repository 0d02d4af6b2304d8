package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.jme3.system.JmeContext;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.platform.loop.Engine;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.scene.Scenery;
import dev.deckle.runtime.present.scene.View;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Draws a field of 5,000 boxes through real OpenGL: first all alike, and then each in a tint of its
 * own, which no batch can take.
 */
final class RepeatsBenchmark extends Engine {
  private static final int BOXES = 5000;
  private static final int FRAMES = 80;
  private final ProjectFolder folder;
  private final ObjectNode figures;

  private RepeatsBenchmark(ProjectFolder folder, ObjectNode figures) {
    super("Repeats");
    this.folder = folder;
    this.figures = figures;
    settings.setResolution(640, 360);
    settings.setUseInput(false);
  }

  static void run(Scratch scratch, ObjectNode figures) {
    new RepeatsBenchmark(
            Template.all(Installation.current())
                .get(0)
                .createAt(scratch.file("repeats"), "Benchmark"),
            figures.put("boxes", BOXES))
        .runUntilStopped(JmeContext.Type.OffscreenSurface);
  }

  @Override
  public void initialize() {
    super.initialize();
    measure(i -> Colour.WHITE, figures.putObject("alike"));
    measure(i -> new Colour(Colour.WHITE.rgb() - i), figures.putObject("unlike"));
    stop();
  }

  private void measure(IntFunction<Colour> tint, ObjectNode into) {
    Game game = game(tint);
    viewPort.clearScenes();
    Scenery scenery =
        new Scenery(
            new Materials(assetManager),
            new Wardrobe(game.project(), folder.models()),
            List.of(new View(viewPort)));
    Supplies supplies = game.project().supplies(folder.models(), "en");
    com.jme3.renderer.Statistics counts = renderer.getStatistics();
    counts.setEnabled(true);
    java.lang.management.ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    double[] own = new double[FRAMES];
    double[] whole = new double[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
      game.step(InputFrame.idle(Quat.NONE));
      counts.clearFrame();
      long before = threads.getCurrentThreadCpuTime();
      whole[frame] =
          Benchmarks.millis(
              () -> {
                scenery.prepare(renderManager, game, 1, InputFrame.idle(Quat.NONE), supplies, null);
                renderManager.render(0, true);
                org.lwjgl.opengl.GL11.glFinish();
              });
      own[frame] = (threads.getCurrentThreadCpuTime() - before) / 1e6;
    }
    int[] counted = new int[counts.getLabels().length];
    counts.getData(counted);
    into.put("drawCalls", counted[List.of(counts.getLabels()).indexOf("Objects")])
        .put("frameMillis", Benchmarks.percentile(whole, 0.5))
        .put("threadCpuMillis", Benchmarks.percentile(own, 0.5));
  }

  private Game game(IntFunction<Colour> tint) {
    Level empty = Descriptor.with(NewObjects.asset(Level.class, folder.saved()), "name", "Field");
    Ground ground = Ground.under(folder, empty);
    Level level =
        (Level)
            ObjectEdits.add(
                ground.project().find(empty.id(), Level.class).orElseThrow(),
                IntStream.range(0, BOXES)
                    .mapToObj(
                        i ->
                            new SceneObject(
                                Id.random(),
                                "Box",
                                new Placement(
                                    new Vec3(i % 100 - 49.5, 0, -2 - Math.floor(i / 100.0)),
                                    Vec3.UP.times(i),
                                    Vec3.ONE.times(0.3 + 0.02 * (i % 7))),
                                List.of(new Look(ground.box().model(), tint.apply(i)))))
                    .toList());
    return new Game(ground.project().with(level), folder.models(), level, "en");
  }
}
