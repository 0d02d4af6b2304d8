package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Cuts;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * Times each tick of a game that is paced at 90 Hz, in which a heavy ring is cut twice a second
 * over a field of loose pieces.
 */
final class PiecesBenchmark {
  private static final int PIECES = 300;
  private static final int SECONDS = 40;
  private static final int CUT_EVERY = Simulation.TICKS_PER_SECOND / 2;
  private static final int AROUND = 250;
  private static final int ACROSS = 100;

  /** Each crate is cut into four. */
  private static final int CRATES = PIECES / 4;

  private final Random random = new Random(1);
  private final Game game;
  private final World world;
  private final Prefab ring;
  private final InputFrame idle;
  private Entity newest;

  private PiecesBenchmark(ProjectFolder folder) {
    Level empty = Descriptor.with(NewObjects.asset(Level.class, folder.saved()), "name", "Pieces");
    Ground ground = Ground.under(folder, empty);
    Project project = ground.project();
    List<Component> crate = ground.crate(new Cuttable());
    Level level =
        (Level)
            ObjectEdits.add(
                    project.find(empty.id(), Level.class).orElseThrow(),
                    IntStream.range(0, CRATES)
                        .mapToObj(
                            i ->
                                new SceneObject(
                                    Id.random(), "Crate", new Placement().at(place(i)), crate))
                        .toList())
                .with(
                    new SceneObject(
                        Id.random(),
                        "Scissors",
                        new Placement().at(Vec3.UP),
                        List.of(new Scissors(100, 100))));
    Model model = new Model();
    Mesh mesh = ring();
    ring =
        new Prefab(
            Id.random(),
            "Ring",
            List.of(
                new SceneObject(
                    Id.random(),
                    "Ring",
                    new Placement(),
                    List.of(new Look(Ref.to(model), Colour.WHITE), new Body(), new Cuttable()))),
            List.of());
    game =
        new Game(
            project
                .with(Descriptor.with(project.settings(), "mostLoosePieces", PIECES - CRATES))
                .with(level)
                .with(model)
                .with(ring),
            each -> each.equals(model) ? mesh : folder.models().of(each),
            level,
            "en");
    world = game.world();
    idle = InputFrame.idle(Quat.facing(place(CRATES / 2).minus(world.presence().eyes())));
    for (Entity each : world.with(Cuttable.class)) {
      for (int cut = 0; cut < 3; cut++) {
        cut(each);
        game.step(idle);
      }
    }
    newest = spawn();
  }

  static void run(Scratch scratch, ObjectNode figures) {
    ProjectFolder folder =
        Template.all(Installation.current()).get(0).createAt(scratch.file("pieces"), "Benchmark");
    figures.put("trianglesACut", 2 * AROUND * ACROSS);
    new PiecesBenchmark(folder).measure(false, figures.putObject("leftToSleep"));
    new PiecesBenchmark(folder).measure(true, figures.putObject("keptAwake"));
  }

  private void measure(boolean keepAwake, ObjectNode figures) {
    int ticks = SECONDS * Simulation.TICKS_PER_SECOND;
    double[] elapsed = new double[ticks];
    double[] busy = new double[ticks];
    double[] loose = new double[ticks];
    double[] awake = new double[ticks];
    double[] cuts = new double[ticks / CUT_EVERY];
    java.lang.management.ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    // The first heavy cut starts the worker.
    IntStream.range(0, CUT_EVERY).forEach(this::tick);
    long cutter =
        Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().equals("cutter"))
            .findFirst()
            .orElseThrow()
            .getId();
    long worked = threads.getThreadCpuTime(cutter);
    long due = System.nanoTime();
    for (int tick = 0; tick < ticks; tick++) {
      // A late tick is not made up for, which would hurry the worker.
      due = Math.max(due + (long) (Simulation.TICK * 1e9), System.nanoTime());
      while (System.nanoTime() < due) {
        LockSupport.parkNanos(due - System.nanoTime());
      }
      int phase = tick % CUT_EVERY;
      long before = threads.getCurrentThreadCpuTime();
      elapsed[tick] = Benchmarks.millis(() -> tick(phase));
      busy[tick] = (threads.getCurrentThreadCpuTime() - before) / 1e6;
      List<RigidBody> bodies =
          world.entities().stream()
              .filter(Entity::isLoose)
              .map(piece -> piece.body().orElseThrow())
              .toList();
      loose[tick] = bodies.size();
      awake[tick] = bodies.stream().filter(RigidBody::isAwake).count();
      if (keepAwake) {
        bodies.forEach(RigidBody::wake);
      }
      if (phase == CUT_EVERY - 1) {
        cuts[tick / CUT_EVERY] = (threads.getThreadCpuTime(cutter) - worked) / 1e6;
        worked = threads.getThreadCpuTime(cutter);
      }
    }
    figures
        .put("loosePieces", Math.round(Benchmarks.percentile(loose, 0.5)))
        .put("awake", Math.round(Benchmarks.percentile(awake, 0.5)))
        .put("medianMillis", Benchmarks.percentile(elapsed, 0.5))
        .put("percentile99Millis", Benchmarks.percentile(elapsed, 0.99))
        .put("slowestMillis", Benchmarks.percentile(elapsed, 1))
        .put("medianCpuMillis", Benchmarks.percentile(busy, 0.5))
        .put("percentile99CpuMillis", Benchmarks.percentile(busy, 0.99))
        .put("workerCpuMillisACut", Benchmarks.percentile(cuts, 0.5));
  }

  private void tick(int phase) {
    if (phase == 0) {
      cut(newest);
    } else if (phase == CUT_EVERY / 2) {
      // Only an offcut counts against the budget, so the ring itself would pile up.
      world.remove(newest);
      newest = spawn();
    }
    game.step(idle);
  }

  private Entity spawn() {
    return world
        .spawns()
        .spawn(
            Ref.to(ring),
            Pose.ORIGIN.movedBy(place(random.nextInt(CRATES)).plus(Vec3.UP.times(3))),
            ring.id())
        .orElseThrow();
  }

  private void cut(Entity entity) {
    if (!world
        .cuts()
        .cut(
            entity,
            new Plane(
                entity.middle(),
                new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())),
            Cuts.PARTING_SPEED)) {
      throw new IllegalStateException("A cut missed");
    }
  }

  private static Vec3 place(int crate) {
    int row = crate / 10;
    return new Vec3(crate % 10 * 5 - 24, 0.02, -4 - row * 5);
  }

  static Mesh ring() {
    SectionBuilder builder = new SectionBuilder(Surface.plain("ring", Colour.WHITE));
    for (int i = 0; i < AROUND; i++) {
      Quat turn = Quat.around(Vec3.UP, 360.0 * i / AROUND);
      int here = i * ACROSS;
      int next = (i + 1) % AROUND * ACROSS;
      for (int k = 0; k < ACROSS; k++) {
        Vec3 out = Quat.around(Vec3.BACK, 360.0 * k / ACROSS).turn(Vec3.RIGHT);
        builder.vertex(turn.turn(Vec3.RIGHT.times(0.7).plus(out.times(0.3))), turn.turn(out), i, k);
        builder.triangle(here + k, next + k, next + (k + 1) % ACROSS);
        builder.triangle(here + k, next + (k + 1) % ACROSS, here + (k + 1) % ACROSS);
      }
    }
    return new Mesh(List.of(builder.build()));
  }
}
