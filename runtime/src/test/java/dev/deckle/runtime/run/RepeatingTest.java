package dev.deckle.runtime.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.deckle.runtime.Course;
import dev.deckle.runtime.app.PlayerMain;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Progress;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.replay.Replay;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cut;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.playthrough.JumpTo;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Push;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Turn;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Spawn;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The same start and the same input give the same run. */
class RepeatingTest {
  private static final int TICKS = 450;

  @TempDir Path scratch;
  private final Course course = new Course();
  private final Yard yard = course.yard;
  private Path recording;

  /**
   * Crates rain on a pile and on the player, at random places and speeds, and a heavy ring is cut
   * on another thread.
   */
  @BeforeEach
  void makeItBusy() {
    recording = scratch.resolve("run.rec");
    Body loose = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "bounce", 0.4);
    SceneObject crate = null;
    for (int i = 0; i < 12; i++) {
      crate =
          yard.box("Crate", new Vec3(i % 3 * 0.3, 0.4 + i * 0.7, -2), Vec3.ONE.times(0.6), loose);
    }
    Prefab prefab =
        yard.put(
            new Prefab(
                Id.random(),
                "Crate",
                List.of(new SceneObject(Id.random(), "Crate", new Placement(), crate.components())),
                List.of()));
    SceneObject ring =
        yard.model("Ring", Forms.torus(64), new Vec3(0.5, 10, -3), loose, new Cuttable());
    for (Turn.Axis axis : Turn.Axis.values()) {
      yard.rule(
          "Cut",
          null,
          new Timer(Timer.Repeat.REPEATEDLY, 2),
          List.of(),
          new Cut(Target.of(ring), Target.of(ring), axis));
    }
    SceneObject chute = yard.add("Chute", new Vec3(0, 4, -2));
    yard.rule(
        "Rain",
        null,
        new Timer(Timer.Repeat.REPEATEDLY, 0.2),
        List.of(new Compare(yard.typed("random(0, 1)"), Comparison.AT_LEAST, Expression.of(0.3))),
        Yard.with(new Spawn(), "prefab", Ref.to(prefab), "place", Target.of(chute)),
        new Push(
            Target.LAST_SPAWNED,
            Push.Direction.TO_PLAYER,
            yard.typed("random(0, 4) + uses + coins")));
  }

  private Start start(long seed) {
    return new Start(
        yard.level().id(),
        "en",
        new Progress(new TreeMap<>(Map.of(course.collected.id().text(), 1.0)), new TreeSet<>()),
        seed,
        null);
  }

  private List<InputFrame> input() {
    Random random = new Random(7);
    List<InputFrame> frames = new ArrayList<>();
    while (frames.size() < TICKS) {
      InputFrame frame =
          InputFrame.untracked(
              Quat.ofDegrees(new Vec3(random.nextDouble(-40, 40), random.nextDouble(-180, 180), 0)),
              0,
              Vec3.FORWARD.times(random.nextDouble()),
              Set.of(random.nextBoolean() ? InputFrame.JUMP : course.use.id().text()),
              random.nextBoolean());
      frames.addAll(Collections.nCopies(15, frame));
    }
    return frames;
  }

  private static List<Object> state(Game game) {
    return List.of(
        game.world().entities().stream()
            .map(entity -> List.of(entity.id(), entity.pose()))
            .toList(),
        game.watched(),
        game.digest());
  }

  private Run record(Project project, Meshes meshes) {
    Run run = new Run(project, meshes, start(99));
    run.recordTo(recording);
    List<InputFrame> input = input();
    for (int tick = 0; tick < TICKS; tick++) {
      if (tick == 200) {
        run.restart();
        run.setLanguage("de");
      }
      InputFrame frame = input.get(tick);
      run.tick(() -> frame);
    }
    return run;
  }

  private Checkout.Result player(Object... options) throws Exception {
    return Checkout.run(
        new ProcessBuilder(
            Checkout.java(
                "tr",
                PlayerMain.class,
                Stream.concat(Stream.of(scratch.resolve("project")), Stream.of(options))
                    .toArray())));
  }

  private String replayHere() {
    try (Replay replay = new Replay(recording, yard.project)) {
      Run run = Run.repeating(yard.project, yard, replay);
      while (run.tick(() -> fail("nobody steers")).isPresent()) {
        assertThat(run.isLive()).isFalse();
      }
      return replay.account();
    }
  }

  @Test
  void twoSimulationsAgreeOnEveryTickAndAnotherSeedDoesNot() {
    Game one = new Game(yard.project, yard, start(1));
    Game twin = new Game(yard.project, yard, start(1));
    Game other = new Game(yard.project, yard, start(2));
    twin.trace(line -> {});
    Set<Entity> crates = new HashSet<>();
    for (InputFrame frame : input()) {
      Stream.of(one, twin, other).forEach(game -> game.step(frame));
      assertThat(state(twin)).isEqualTo(state(one));
      one.world().entities().stream().filter(Entity::isLoose).forEach(crates::add);
    }
    assertThat(one.world().entities().stream().filter(Entity::isOffcut)).hasSizeGreaterThan(8);
    assertThat(crates).as("those that fell out count too").hasSizeGreaterThan(20);
    assertThat(state(other).get(0)).isNotEqualTo(state(one).get(0));
  }

  @Test
  void anotherJvmAgreesOnEveryTickAndSaysWhenTheProjectHasChanged() throws Exception {
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    record(folder.saved(), folder.models()).close();
    assertThat(player("--replay", recording, "--headless"))
        .isEqualTo(new Checkout.Result(0, "Replayed 450 ticks (5 s) exactly.\n", ""));

    SceneObject crate =
        yard.level().objects().stream()
            .filter(object -> object.name().equals("Crate"))
            .findFirst()
            .orElseThrow();
    folder.save(
        folder
            .saved()
            .with(crate.with(Yard.with(crate.component(Body.class).orElseThrow(), "bounce", 0.9))));
    Checkout.Result changed = player("--replay", recording, "--headless");
    assertThat(changed.exit()).isEqualTo(1);
    assertThat(changed.err())
        .contains("differs from the one that was recorded, in levels/yard.json");
    assertThat(changed.out())
        .matches("The replay diverged from the recording after [1-9]\\d* ticks .*\\s");
  }

  @Test
  void aPlaythroughThatIsRecordedUnseenIsRepeatedInAWindow() throws Exception {
    yard.put(
        new Playthrough(
            Id.random(), "Stroll", Ref.to(yard.level()), List.of(new JumpTo(Vec3.BACK))));
    yard.saveTo(scratch.resolve("project"));
    assertThat(player("--playthrough", "Stroll", "--headless", "--record", recording).out())
        .startsWith("passed");
    assertThat(player("--replay", recording, "--size", "160x90").out())
        .matches("Replayed \\d\\d ticks .* exactly.\\s");
  }

  @Test
  void aRecordingThatWasNeverClosedOrIsCutShortReplaysAsFarAsItGoes() throws IOException {
    try (Run unfinished = record(yard.project, yard)) {
      assertThat(unfinished.isLive()).isTrue();
      assertThat(replayHere())
          .startsWith("Replayed 450 ticks (5 s) exactly. The recording breaks off");
    }
    byte[] whole = Files.readAllBytes(recording);
    Files.write(recording, Arrays.copyOf(whole, whole.length / 2));
    assertThat(replayHere())
        .matches("Replayed [1-4]\\d\\d ticks .* exactly. The recording breaks off.*");
  }

  @Test
  void whatIsNoRecordingOfThisGameIsRefused() throws IOException {
    assertThatThrownBy(this::replayHere).hasMessageContaining("no such file");
    Files.writeString(recording, "hello");
    assertThatThrownBy(this::replayHere).hasMessageContaining("not a recording");
    Yard another = new Yard();
    try (Run run = new Run(another.project, another, Start.fresh(another.level().id(), "en"))) {
      run.recordTo(recording);
    }
    assertThatThrownBy(this::replayHere)
        .hasMessageContaining("a level that this project does not have");
  }
}
