package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.VertexBuffer;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.scene.Scenery;
import dev.deckle.runtime.present.scene.View;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.geometry.stroke.Parting;
import dev.deckle.shared.geometry.stroke.Stroke;
import dev.deckle.shared.geometry.stroke.WetStroke;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Scribbles 500 strokes over a ring of 50,000 triangles, and then draws, keeps and cuts them. */
final class StrokesBenchmark {
  private static final int STROKES = 500;
  private static final int SEGMENTS = 30;

  /** Counts what jME would send to a graphics card. */
  private static final class Counter extends com.jme3.system.NullRenderer {
    int calls;

    @Override
    public void renderMesh(
        com.jme3.scene.Mesh mesh, int detail, int count, VertexBuffer[] instances) {
      calls++;
    }
  }

  private final java.lang.management.ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Random random = new Random(1);
  private final Counter counter = new Counter();
  private final RenderManager renderManager = new RenderManager(counter);
  private final ViewPort port = new ViewPort("view", new Camera(1280, 720));
  private final Game game;
  private final Entity ring;
  private final Scenery scenery;
  private final Supplies supplies;

  private StrokesBenchmark(ProjectFolder folder) {
    Level empty = Descriptor.with(NewObjects.asset(Level.class, folder.saved()), "name", "Strokes");
    Project project = Ground.under(folder, empty).project();
    Model model = new Model();
    Mesh mesh = PiecesBenchmark.ring();
    SceneObject object =
        new SceneObject(
            Id.random(),
            "Ring",
            new Placement().at(new Vec3(0, 1, -3)),
            List.of(new Look(Ref.to(model), Colour.WHITE), new Body(), new Cuttable()));
    Level level = (Level) project.find(empty.id(), Level.class).orElseThrow().with(object);
    game =
        new Game(
            project.with(level).with(model),
            each -> each.equals(model) ? mesh : folder.models().of(each),
            level,
            "en");
    ring = game.world().inPlay(object.id()).orElseThrow();
    scenery =
        new Scenery(
            new Materials(new DesktopAssetManager(true)),
            new Wardrobe(game.project(), folder.models()),
            List.of(new View(port)));
    supplies = game.project().supplies(folder.models(), "en");
  }

  static void run(Scratch scratch, ObjectNode figures) {
    new StrokesBenchmark(
            Template.all(Installation.current())
                .get(0)
                .createAt(scratch.file("strokes"), "Benchmark"))
        .measure(figures);
  }

  private void measure(ObjectNode figures) {
    figures.put("triangles", ring.shape().orElseThrow().mesh().triangleCount());
    Brush brush = new Brush();
    // The first is for warming up.
    scribble(brush.widths().get(0), figures.objectNode());
    scribble(Collections.max(brush.widths()), figures.putObject("widest"));
    List<Stroke> strokes = scribble(brush.widths().get(0), figures.putObject("usual"));

    int bare = drawCalls();
    game.world().paintwork().set(ring, strokes);
    figures
        .put("strokes", strokes.size())
        .put(
            "paintTriangles",
            strokes.stream().mapToInt(stroke -> stroke.ribbon().triangleCount()).sum())
        .put("drawCallsForPaint", drawCalls() - bare);

    List<Object> kept = new ArrayList<>();
    Runnable keep =
        () -> game.world().keeping().keepers().forEach(keeper -> kept.add(keeper.keep().get()));
    figures.put(
        "keepingCpuMillis",
        Benchmarks.percentile(
            IntStream.range(0, 40).mapToDouble(i -> cpuMillis(keep)).toArray(), 0.5));
    figures.put(
        "cuttingCpuMillis",
        Benchmarks.percentile(
            IntStream.range(0, 20).mapToDouble(i -> cut(strokes)).toArray(), 0.5));
  }

  /** Each move is a little more than the brush's spacing, so each adds a segment. */
  private List<Stroke> scribble(double width, ObjectNode figures) {
    double spacing = new Brush().spacing();
    List<Stroke> strokes = new ArrayList<>();
    double[] times = new double[STROKES * SEGMENTS];
    for (int number = 0; number < STROKES; number++) {
      WetStroke stroke =
          new WetStroke(
              ring.shape().orElseThrow().patches(),
              new Colour(random.nextInt(1 << 24)),
              width,
              spacing);
      Vec3 tip = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
      Vec3 heading = tip.perpendicular();
      for (int segment = 0; segment < SEGMENTS; segment++) {
        Vec3 core = tip.horizontal().unit().times(0.7);
        Vec3 out = tip.minus(core).unit();
        Vec3 point = core.plus(out.times(0.3));
        times[number * SEGMENTS + segment] = cpuMillis(() -> stroke.moveTo(point, out));
        heading = Quat.around(out, 10 * random.nextGaussian()).turn(heading.without(out).unit());
        tip = point.plus(heading.times(1.2 * spacing));
      }
      strokes.add(stroke.lift().orElseThrow());
    }
    figures
        .put("width", width)
        .put("medianCpuMillisASegment", Benchmarks.percentile(times, 0.5))
        .put("percentile99CpuMillisASegment", Benchmarks.percentile(times, 0.99));
    return strokes;
  }

  private int drawCalls() {
    counter.calls = 0;
    scenery.prepare(renderManager, game, 1, InputFrame.idle(Quat.NONE), supplies, null);
    renderManager.renderViewPort(port, 0);
    return counter.calls;
  }

  /** The time that sharing the strokes out adds to the tick in which a cut lands. */
  private double cut(List<Stroke> strokes) {
    Plane plane =
        new Plane(Vec3.ZERO, Quat.around(Vec3.UP, random.nextDouble(360)).turn(Vec3.RIGHT));
    List<Parting.Heir> heirs =
        ring
            .shape()
            .orElseThrow()
            .piece()
            .orElseThrow()
            .cut(plane, new Cuttable().cutting())
            .stream()
            .map(
                outcome ->
                    new Parting.Heir(
                        new Patches(outcome.piece().solid().mesh()),
                        outcome.piece().solid().mesh().bounds(),
                        outcome.side()))
            .toList();
    return cpuMillis(() -> new Parting(plane, heirs, List.of()).share(strokes));
  }

  private double cpuMillis(Runnable work) {
    long before = threads.getCurrentThreadCpuTime();
    work.run();
    return (threads.getCurrentThreadCpuTime() - before) / 1e6;
  }
}
