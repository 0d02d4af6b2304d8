package dev.deckle.runtime.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.Audit;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.glue.ComesUnglued;
import dev.deckle.shared.component.glue.GetsGlued;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.paint.IsDrawnOn;
import dev.deckle.shared.component.paint.StrokeIsErased;
import dev.deckle.shared.component.respawn.Reset;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Presses;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Thousands of random uses of the four tools, through input alone. */
class SoakTest {
  private static final int ROUNDS = 10;
  private static final int USES = 200;
  private final Yard yard = new Yard();
  private final Random random = new Random(11);
  private final Map<Class<?>, Integer> seen = new HashMap<>();
  private Run run;

  @Test
  void leavesNoDeadJointAndNoNativeGrowthAndComesBackTheSameFromASave(@TempDir Path folder)
      throws InterruptedException {
    Tag toy = yard.declare(Yard.with(new Tag(), "name", "toy"));
    InputAction again = yard.declare(Yard.with(new InputAction(), "name", "again"));
    yard.put(Yard.with(yard.level(), "keepsWorld", true));
    yard.put(Yard.with(yard.project.settings(), "mostLoosePieces", 25));
    for (int i = 0; i < 6; i++) {
      yard.box(
          "Toy",
          new Vec3(0.41 * (i % 3) - 0.4, i < 3 ? 0.21 : 0.62, -2),
          Vec3.ONE.times(0.4),
          Yard.with(new Body(), "motion", Body.Motion.DYNAMIC),
          new Cuttable().withAnchors(i == 0 ? List.of(new Vec3(0, -0.2, 0)) : List.of()),
          new Tags(List.of(Ref.to(toy))));
    }
    Stream.of(new Scissors(), new Brush(), new Glue(), new Eraser())
        .forEach(tool -> yard.box("Tool", Vec3.UP, new Vec3(0.03, 0.03, 0.2), tool));
    yard.rule(
        "Again",
        null,
        new Presses(Presses.Moment.PRESSES, Ref.to(again)),
        List.of(),
        new Reset(Target.of(toy)));

    SortedMap<String, Object> left;
    List<Integer> natives = new ArrayList<>();
    try (Saves saves = new Saves(folder);
        Run played = Run.resuming(yard.project, yard, saves, null, "en", 1)) {
      run = played;
      for (int round = 0; round < ROUNDS; round++) {
        tick(InputFrame.idle(Quat.NONE).still(Set.of(again.id().text())));
        if (round == 1 || round == ROUNDS - 1) {
          tick(InputFrame.idle(Quat.NONE));
          natives.add(Audit.nativeObjects());
        }
        IntStream.range(0, USES).forEach(use -> useATool());
      }
      left = run.game().keep();
    }

    assertThat(
            Stream.of(
                    IsCut.class,
                    GetsGlued.class,
                    ComesUnglued.class,
                    IsDrawnOn.class,
                    StrokeIsErased.class)
                .map(seen::get))
        .allMatch(times -> times > 100);
    assertThat(natives.get(1)).isLessThanOrEqualTo(natives.get(0) + 10);
    try (Saves saves = new Saves(folder);
        Run resumed = Run.resuming(yard.project, yard, saves, null, "en", 1)) {
      assertSame("", new KeptWorld(resumed.game().keep()).write(), new KeptWorld(left).write());
      assertThat(shapes(resumed)).isEqualTo(shapes(run));
    }
  }

  private static Map<Id, List<Vec3>> shapes(Run of) {
    return of.game().world().with(Cuttable.class).stream()
        .collect(
            Collectors.toMap(Entity::id, piece -> piece.shape().orElseThrow().mesh().points()));
  }

  /** Minie holds places and speeds as floats. */
  private static void assertSame(String path, JsonNode found, JsonNode wanted) {
    if (wanted.isDouble()) {
      assertThat(found.doubleValue()).as(path).isCloseTo(wanted.doubleValue(), within(1e-4));
    } else if (wanted.isValueNode()) {
      assertThat(found).as(path).isEqualTo(wanted);
    } else {
      assertThat(found.size()).as(path).isEqualTo(wanted.size());
      wanted.forEachEntry(
          (name, member) -> assertSame(path + "/" + name, found.path(name), member));
      IntStream.range(0, wanted.isArray() ? wanted.size() : 0)
          .forEach(i -> assertSame(path + "/" + i, found.get(i), wanted.get(i)));
    }
  }

  private void useATool() {
    World world = run.game().world();
    Entity tool = world.tools().found().get(random.nextInt(4));
    while (world.inHand().orElse(null) != tool) {
      tick(InputFrame.idle(Quat.NONE).still(Set.of(InputFrame.NEXT_TOOL)));
      tick(InputFrame.idle(Quat.NONE));
    }
    List<Entity> toys = world.with(Cuttable.class);
    Entity toy = toys.get(random.nextInt(toys.size()));
    double roll = random.nextDouble(180);
    for (int i = tool.source().has(Brush.class) ? 3 : 1; i >= 0; i--) {
      Vec3 aim =
          toy.middle()
              .plus(
                  new Vec3(random.nextGaussian(), random.nextGaussian(), 0)
                      .times(toy.bounds().diagonal() / 6));
      tick(
          InputFrame.untracked(
              Quat.facing(aim.minus(world.presence().sights())), roll, Vec3.ZERO, Set.of(), i > 0));
    }
  }

  private void tick(InputFrame input) {
    Lists.ofType(run.tick(() -> input).orElseThrow(), SimEvent.Happened.class)
        .forEach(event -> seen.merge(event.kind(), 1, Integer::sum));
    assertThat(Audit.tiedOwners(run.game().world().physics()))
        .allMatch(owner -> !(owner instanceof Entity entity) || entity.isInPlay());
  }
}
