package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Building;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Times the placement query of a running game, among 500 level pieces and among 5,000 that are as
 * dense.
 */
final class PlacingBenchmark {
  private static final int ROUNDS = 40;
  private static final int QUERIES = 2000;
  private static final int ROWS = 10;
  private static final int CORNERS = 32;
  private static final int CHARACTERS = 16;

  /** A game with all but one of its characters in a chain over the pieces. */
  private record Field(Building building, double width) {
    /**
     * Half of the places are along the chain, where links form, and half anywhere among the pieces.
     */
    Prospect query(Random random) {
      Vec3 point =
          random.nextBoolean()
              ? new Vec3(random.nextDouble(CHARACTERS), 3 + random.nextDouble(-1.5, 1.5), 0)
              : new Vec3(random.nextDouble(width), -random.nextDouble(2 * ROWS), 0);
      return building.prospect(building.members().get(0), point, random.nextDouble(360));
    }
  }

  private PlacingBenchmark() {}

  static void run(Scratch scratch, ObjectNode figures) {
    ProjectFolder folder =
        Template.all(Installation.current()).get(0).createAt(scratch.file("placing"), "Benchmark");
    List<Integer> sizes = List.of(500, 5000);
    List<Field> fields = sizes.stream().map(pieces -> field(folder, pieces)).toList();
    double[][] micros = new double[sizes.size()][ROUNDS * QUERIES];
    int[] blocked = new int[sizes.size()];
    int[] linked = new int[sizes.size()];
    Random random = new Random(1);
    for (int round = 0; round < ROUNDS; round++) {
      for (int size = 0; size < sizes.size(); size++) {
        for (int i = 0; i < QUERIES; i++) {
          long start = System.nanoTime();
          Prospect prospect = fields.get(size).query(random);
          micros[size][round * QUERIES + i] = (System.nanoTime() - start) / 1e3;
          blocked[size] += prospect.blockers().isEmpty() ? 0 : 1;
          linked[size] += prospect.links().isEmpty() ? 0 : 1;
        }
      }
    }
    for (int size = 0; size < sizes.size(); size++) {
      figures
          .putObject("among" + sizes.get(size))
          .put(
              "meanMicros",
              Math.round(
                  Arrays.stream(micros[size]).skip(ROUNDS * QUERIES / 2).average().orElseThrow()))
          .put("p99Micros", Benchmarks.percentile(micros[size], 0.99))
          .put("overlappingShare", Numbers.round(blocked[size] / (double) (ROUNDS * QUERIES), 2))
          .put("linkingShare", Numbers.round(linked[size] / (double) (ROUNDS * QUERIES), 2));
    }
  }

  private static Field field(ProjectFolder folder, int pieces) {
    Level empty = NewObjects.asset(Level.class, folder.saved());
    Ground ground = Ground.under(folder, empty);
    SceneObject player = Player.in(empty).orElseThrow();
    List<SceneObject> objects = new ArrayList<>();
    objects.add(
        player
            .placed(new Placement().at(new Vec3(-2, 3, 0)))
            .with(
                Descriptor.with(
                    player.component(Player.class).orElseThrow(), "view", Player.View.SIDE_ON))
            .with(Descriptor.with(new Linker(), "range", 1000.0)));
    objects.add(
        new SceneObject(
            Id.random(),
            "Mount",
            new Placement().at(new Vec3(0.5, 3, 0)),
            List.of(new MountPoint())));
    for (int i = 0; i < pieces; i++) {
      Placement placement =
          new Placement(
              new Vec3(2 * Math.floorDiv(i, ROWS), -2 * (i % ROWS), 0),
              Vec3.BACK.times(i * 37 % 90),
              new Vec3(1, 1, 2));
      objects.add(
          new SceneObject(
              Id.random(),
              "Piece",
              placement,
              i % 10 == 0
                  ? List.of(ground.box(), new Body(), new MountPoint())
                  : List.of(ground.box(), new Body())));
    }
    List<Vec3> outline =
        IntStream.range(0, CORNERS)
            .mapToObj(
                i ->
                    Quat.around(Vec3.BACK, 360.0 * i / CORNERS)
                        .turn(Vec3.RIGHT.times(0.43 + 0.04 * Math.cos(8 * Math.PI * i / CORNERS))))
            .toList();
    Linkable character = new Linkable(null, null, outline, 6, true, 0, null);
    IntStream.range(0, CHARACTERS)
        .forEach(
            i ->
                objects.add(
                    new SceneObject(
                        Id.random(),
                        "Character",
                        new Placement(),
                        List.of(ground.box(), character))));
    Level level = empty.withObjects(objects);
    Game game = new Game(ground.project().with(level), folder.models(), level, "en");
    game.step(InputFrame.idle(Quat.NONE));
    Building building = game.world().building();
    for (int i = 1; i < CHARACTERS; i++) {
      building.place(building.prospect(building.members().get(i), new Vec3(i, 3, 0), 0));
    }
    return new Field(building, 2.0 * pieces / ROWS);
  }
}
