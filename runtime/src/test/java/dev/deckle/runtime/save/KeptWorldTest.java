package dev.deckle.runtime.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.component.hand.SendGuide;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.spawn.Spawner;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.component.tool.PickedUp;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.protocol.Watched;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Hears;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.Send;
import dev.deckle.shared.rule.SetColour;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Show;
import dev.deckle.shared.rule.Signal;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.ShowScreen;
import dev.deckle.shared.sound.PlayMusic;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.AnimateVector;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Easing;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptWorldTest {
  private static final Body LOOSE = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC);
  @TempDir Path folder;
  private final Yard yard = new Yard();

  KeptWorldTest() {
    yard.put(Yard.with(yard.level(), "keepsWorld", true));
  }

  @Test
  void aLevelThatIsQuitAndContinuedEndsAsOneThatWasPlayedThrough() {
    Variable count = yard.variable("count", "scope", Variable.Scope.LEVEL);
    Signal signal = yard.declare(Yard.with(new Signal(), "name", "ring"));
    SceneObject door = yard.box("Door", new Vec3(8, 1, 0), Vec3.ONE, new Body());
    SceneObject lamp = yard.box("Lamp", new Vec3(12, 1, 0), Vec3.ONE);
    SceneObject drawer =
        yard.box(
            "Drawer",
            new Vec3(-8, 1, 0),
            Vec3.ONE.times(0.4),
            LOOSE,
            Yard.with(new Slider(), "locked", true));
    yard.box("Lift", new Vec3(0, 3, 8), Vec3.ONE, new Body(), new Mover());
    yard.add("Room", Vec3.UP, new Zone());
    yard.box(
        "Coin",
        new Vec3(0, 1, 0),
        Vec3.ONE.times(0.2),
        Yard.with(new Collectible(), "variable", Ref.to(count), "returnTime", 5.0));
    Prefab ball = yard.prefab(yard.box("Ball", Vec3.ZERO, Vec3.ONE.times(0.3)));
    yard.add(
        "Spawner",
        new Vec3(0, 1, -9),
        Yard.with(new Spawner(), "prefab", Ref.to(ball), "lifetime", 2.5, "total", 6));
    Timeline opening =
        yard.timeline(
            Yard.with(
                new Clip(
                    Id.random(),
                    "Open",
                    1,
                    3,
                    Easing.LINEAR,
                    Yard.with(
                        new AnimateVector(
                            Animated.of(Target.of(door), "placement.position"),
                            Vec3.ZERO,
                            Vec3.UP.times(3)),
                        "way",
                        Animate.Way.BY)),
                "atStart",
                List.of(add(count, 10)),
                "atEnd",
                List.of(add(count, 100))));
    yard.after(
        0,
        add(count, 1000),
        new PlayTimeline(Ref.to(opening)),
        new Send(Ref.to(signal), Target.ANYTHING, Expression.of(4)),
        new SetColour("look.tint", Target.of(lamp), Colour.BLACK),
        new Hide(Target.of(lamp)),
        Yard.with(new SendGuide(), "object", Target.of(drawer), "value", Expression.of(0.3)));
    yard.after(5, new Show(Target.of(lamp)));
    yard.rule(
        "Rings",
        null,
        Yard.with(new Hears(), "signal", Ref.to(signal)),
        List.of(),
        add(count, 10_000));
    yard.rule(
        "Ticks", null, new Timer(Timer.Repeat.REPEATEDLY, 1.7), List.of(), add(count, 100_000));
    yard.rule(
        "Enters",
        null,
        Yard.with(new EntersZone(), "zone", Target.ANYTHING),
        List.of(),
        add(count, 1_000_000));

    Game straight = new Drive(yard).idle(7).game;
    play(run -> idle(run, 2.5));
    Game continued = play(run -> idle(run, 4.5));

    assertThat(continued.watched())
        .isEqualTo(straight.watched())
        .extracting(Watched::value)
        .containsExactly("1411112");
    assertThat(picture(continued)).isEqualTo(picture(straight));
    assertThat(continued.world().read(drawer.id(), Readout.VALUE)).isCloseTo(0.3, within(0.002));
  }

  @Test
  void piecesComeBackWithTheirShapesAndWhatHangsFromThem() {
    SceneObject beam = beam();
    SceneObject weight =
        yard.box(
            "Weight",
            new Vec3(-1.5, 2, -5),
            Vec3.ONE.times(0.2),
            LOOSE,
            Yard.with(new Joint(), "to", Yard.ref(beam), "farPoint", new Vec3(-1.5, 0, 0)));
    Game before =
        play(
            run -> {
              cut(run, beam, -1);
              cut(run, beam, 0.5);
              idle(run, 5);
            });
    Game after = play(run -> {});
    assertThat(after.world().piecesOf(beam.id())).hasSize(3);
    assertThat(picture(after)).isEqualTo(picture(before));
    assertThat(after.keep()).isEqualTo(before.keep());
    assertThat(play(run -> idle(run, 2)).world().inPlay(weight.id()).orElseThrow().middle().y())
        .isGreaterThan(1.8);
  }

  @Test
  void thePlayerComesBackWhereTheyStoodWithTheirToolsAndTheMusic() {
    SceneObject eraser = yard.box("Eraser", new Vec3(0, 1, -2), Vec3.ONE.times(0.1), new Eraser());
    SoundEvent tune = yard.put(Yard.with(new SoundEvent(), "loops", true));
    yard.after(0, new PlayMusic(Ref.to(tune), 0));
    Quat look = Quat.around(Vec3.UP, 10);
    Game before =
        play(
            run ->
                IntStream.range(0, 90)
                    .forEach(
                        tick ->
                            run.tick(
                                () ->
                                    InputFrame.untracked(look, 0, Vec3.FORWARD, Set.of(), false))));
    List<SimEvent> events = new ArrayList<>();
    Game after =
        play(
            run -> {
              assertThat(run.game().startingLook()).isEqualTo(look);
              events.addAll(run.tick(run::newest).orElseThrow());
            });
    assertThat(
            after
                .world()
                .player()
                .pose()
                .position()
                .distance(before.world().player().pose().position()))
        .isLessThan(0.002);
    assertThat(after.world().inHand().map(Entity::id)).contains(eraser.id());
    assertThat(Lists.ofType(events, SimEvent.MusicChanged.class))
        .extracting(SimEvent.MusicChanged::music)
        .containsExactly(Ref.to(tune));
    assertThat(Lists.ofType(events, SimEvent.Happened.class))
        .noneMatch(event -> event.kind() == PickedUp.class);
  }

  @Test
  void afterAnUpdateOnlyWhatWasReshapedStartsAfresh() {
    SceneObject beam = beam();
    SceneObject other = beam();
    SceneObject untouched = yard.box("Rock", new Vec3(9, 0.5, 0), Vec3.ONE, new Body());
    play(
        run -> {
          cut(run, beam, 0);
          cut(run, other, 0);
          idle(run, 0.1);
        });
    yard.put(other.placed(other.placement().scaled(new Vec3(2, 1, 1))));
    yard.put(untouched.placed(untouched.placement().at(new Vec3(20, 0.5, 0))));
    World world = play(run -> idle(run, 0.1)).world();
    assertThat(world.piecesOf(beam.id())).hasSize(2);
    assertThat(world.piecesOf(other.id()))
        .singleElement()
        .extracting(whole -> whole.bounds().size().x())
        .isEqualTo(8.0);
    assertThat(world.inPlay(untouched.id()).orElseThrow().middle().x()).isEqualTo(20);
  }

  @Test
  void aWorldThatCannotBePutBackIsSetAsideForTheOneBeforeIt() throws IOException {
    SceneObject beam = beam();
    for (double x : List.of(1.0, 0.0)) {
      play(
          run -> {
            cut(run, beam, x);
            idle(run, 0);
          });
    }
    Path file = folder.resolve("save.json");
    String damaged = Files.readString(file).replace("\"plane\"", "\"plain\"");
    Files.writeString(file, damaged);
    try (Saves saves = new Saves(folder);
        Run run = Run.resuming(yard.project, yard, saves, null, "en", 1)) {
      assertThat(run.game().world().piecesOf(beam.id())).hasSize(2);
      assertThat(saves.nextNotice().map(Notice::kind)).contains(Notice.Kind.RESTORED);
    }
    assertThat(folder.resolve("save.damaged-1.json")).hasContent(damaged);
  }

  @Test
  void aLevelThatKeepsNoWorldStartsAfreshAndSoDoesARestart() {
    SceneObject beam = beam();
    play(
        run -> {
          cut(run, beam, 0);
          idle(run, 0.1);
          run.restart();
          idle(run, 0.1);
        });
    assertThat(play(run -> {}).world().piecesOf(beam.id())).hasSize(1);
    yard.put(Yard.with(yard.level(), "keepsWorld", false));
    play(
        run -> {
          cut(run, beam, 0);
          idle(run, 0.1);
        });
    assertThat(folder.resolve("save.json")).content().doesNotContain("world");
  }

  @Test
  void aWorldThatHasBeenWonIsStillThereAndIsNotWonAgain() {
    SceneObject beam = beam();
    yard.rule(
        "Wins", null, Yard.with(new IsCut(), "object", Target.of(beam)), List.of(), new Win());
    Consumer<Run> cutting =
        run -> {
          cut(run, beam, 1 - run.game().time());
          idle(run, 0.5);
        };
    assertThat(play(cutting).wins()).isOne();
    Game later = play(cutting);
    assertThat(later.wins()).isZero();
    assertThat(later.world().piecesOf(beam.id())).hasSize(3);
  }

  @Test
  void theTitleShowsALevelAsItsRulesStartItAndSavesNothing() {
    SceneObject secret = beam();
    SoundEvent tune = yard.put(new SoundEvent());
    yard.after(0, new Hide(Target.of(secret)), new PlayMusic(Ref.to(tune), 0));
    assertThat(play(Run::openTitle).world().inPlay(secret.id())).isEmpty();
    assertThat(folder.resolve("save.json")).doesNotExist();
    play(
        run -> {
          run.openTitle();
          assertThat(run.tick(run::newest).orElseThrow())
              .filteredOn(SimEvent.MusicChanged.class::isInstance)
              .hasSize(1);
        });
  }

  @Test
  void lookingAtAMenuBeforePlayingLeavesNothingToContinue() {
    Screen help = yard.put(Yard.with(Widgets.menu(Widgets.button("Back")), "stopsWorld", true));
    yard.after(0, new ShowScreen(Ref.to(help)));

    Game game =
        play(
            run -> {
              run.openTitle();
              idle(run, 0.5);
            });

    assertThat(game.standsStill()).isTrue();
    assertThat(folder.resolve("save.json")).doesNotExist();
  }

  private SceneObject beam() {
    return yard.box(
        "Beam",
        new Vec3(0, 3, -5),
        new Vec3(4, 0.3, 0.3),
        new Body(),
        new Cuttable().withAnchors(List.of(new Vec3(-2, 0, 0))));
  }

  private static Action add(Variable variable, double amount) {
    return new SetVariable(
        Ref.to(variable), Target.SELF, SetVariable.Change.ADD, Expression.of(amount));
  }

  private static void cut(Run run, SceneObject object, double x) {
    World world = run.game().world();
    assertThat(
            world
                .cuts()
                .cut(
                    world.inPlay(object.id()).orElseThrow(),
                    new Plane(new Vec3(x, 0, 0), Vec3.RIGHT),
                    0))
        .isTrue();
  }

  private static void idle(Run run, double seconds) {
    run.hurry(Math.max(1, Simulation.ticks(seconds)));
  }

  /** Opens the save, plays and quits. */
  private Game play(Consumer<Run> playing) {
    try (Saves saves = new Saves(folder);
        Run run = Run.resuming(yard.project, yard, saves, null, "en", 1)) {
      playing.accept(run);
      assertThat(saves.nextNotice()).isEmpty();
      return run.game();
    }
  }

  private static Set<List<Object>> picture(Game game) {
    return game.world().entities().stream()
        .map(
            entity ->
                List.<Object>of(
                    entity.id(),
                    entity.source(),
                    entity.middle().rounded(2),
                    entity.bounds().size().rounded(4),
                    entity.isLoose()))
        .collect(Collectors.toSet());
  }
}
