package dev.deckle.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.Yard;
import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.protocol.TraceLine;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.AnyOf;
import dev.deckle.shared.rule.Attach;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Detach;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Lose;
import dev.deckle.shared.rule.MoveTo;
import dev.deckle.shared.rule.Presses;
import dev.deckle.shared.rule.Push;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Say;
import dev.deckle.shared.rule.SetProperty;
import dev.deckle.shared.rule.Show;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Turn;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.GoToLevel;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.scene.Spawn;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.sound.PlaySound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.timeline.FadeScreen;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.SkipTimeline;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.TimelineEnds;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ActionsTest extends RuleScene {
  @Test
  void anInputSpawnsSomethingThatIsPushedAndRemovesItself() {
    InputAction fire = yard.declare(new InputAction());
    SceneObject model =
        yard.box(
            "Model",
            new Vec3(9, 1, 9),
            Vec3.ONE.times(0.2),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC));
    Prefab ball =
        prefab(
            model.components(),
            rule("Fade", new Timer(Timer.Repeat.ONCE, 1), new Remove(Target.SELF)));
    yard.rule(
        "Fire",
        null,
        new Presses(Presses.Moment.PRESSES, Ref.to(fire)),
        List.of(),
        new Spawn(Ref.to(ball), Target.PLAYER, new Vec3(0, 1.5, -1)),
        new Push(Target.LAST_SPAWNED, Push.Direction.LOOK, Expression.of(10)));
    play(0.1).hold(0.5, Vec3.ZERO, fire.id().text());
    assertThat(drive.game.world().entities()).hasSize(4);
    assertThat(holds("last spawned.z < -5.5 and last spawned.speed > 10 and pressed(use)"))
        .isTrue();
    assertThat(drive.idle(0.6).game.world().entities()).hasSize(3);
  }

  @Test
  void whatIsHiddenDoesNotBlockUntilItIsShown() {
    SceneObject wall = yard.box("Wall", new Vec3(0, 1, -2), new Vec3(4, 2, 0.2), new Body());
    atStart(new Hide(Target.of(wall)));
    after(1, new Show(Target.of(wall)));
    assertThat(play(0).hold(1.1, Vec3.FORWARD).hold(2, Vec3.BACK).feet().z()).isBetween(-2.5, -2.3);
  }

  @Test
  void whatIsAttachedFollowsAndFallsWhenDetached() {
    SceneObject crate =
        yard.box(
            "Crate",
            new Vec3(0, 2, -1),
            Vec3.ONE.times(0.4),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC));
    atStart(new Attach(Target.of(crate), Target.PLAYER));
    after(1.01, new Detach(Target.of(crate)));
    assertThat(play(0).hold(1, Vec3.FORWARD).middle(crate).distance(new Vec3(0, 2, -5)))
        .isLessThan(0.05);
    assertThat(drive.idle(2).middle(crate).y()).isCloseTo(0.2, within(0.02));
  }

  @Test
  void thePlayerCanBeMovedSpedUpAndStopped() {
    SceneObject far = yard.add("Far", new Vec3(10, 0, 0));
    atStart(
        new MoveTo(Target.PLAYER, Target.of(far), Vec3.ZERO, 0),
        new SetProperty("player.speed", Target.PLAYER, yard.typed("4 * 2")),
        new Turn(Target.of(far), Expression.of(90), Turn.Axis.Y, 0.5));
    after(1.01, new Lose(1));
    assertThat(play(0).hold(1.9, Vec3.FORWARD).feet().distance(new Vec3(10, 0, -8)))
        .isLessThan(0.1);
    assertThat(drive.pieces(far).get(0).pose().ahead().direction().distance(Vec3.RIGHT.negated()))
        .isLessThan(1e-9);
    assertThat(drive.idle(0.2).game.time()).isLessThan(0.2);
    assertThat(drive.game.losses()).isEqualTo(1);
  }

  @Test
  void winningLeadsToTheNextLevelWithWhatWasSaid() {
    Level next =
        yard.put(
            new Level(
                Id.random(),
                "Next",
                new Sky(),
                List.of(Yard.with(yard.player, "id", Id.random())),
                List.of(rule("End", new LevelStarts(), new Quit()))));
    Timeline intro = yard.timeline(0, 100, new FadeScreen());
    atStart(
        set(found, "2.5"),
        new Say(yard.string("score", "en", "Score: {found} {unknown}"), 5),
        new PlayTimeline(Ref.to(intro)));
    after(1, new SkipTimeline(Ref.to(intro)));
    yard.rule(new TimelineEnds(Ref.to(intro)), new Win());
    yard.rule(new LevelEnds(), new GoToLevel(Ref.to(next)));
    assertThat(play(0.5).captions()).containsExactly("Score: 2.5 {unknown}");
    assertThat(drive.idle(0.6).game.level().name()).isEqualTo("Next");
    assertThat(drive.game.progress().won()).containsExactly(yard.level().id());
    assertThat(drive.game.hasQuit()).isTrue();
  }

  @Test
  void everyActionAndConditionInTheCatalogueCanRun() {
    prefab(List.of());
    signal("signal");
    yard.declare(new Tag());
    yard.string("text", "en", "Text");
    yard.timeline(0, 1, new FadeScreen());
    yard.put(new SoundEvent());
    yard.put(new ParticleEffect());
    yard.put(new Screen(Id.random(), "Screen", Screen.Use.HUD, List.of(new Widget())));
    Function<Class<?>, Object> filled =
        kind ->
            Descriptor.of(kind)
                .create(field -> anything(field, field.read(Descriptor.of(kind).defaults())));
    List<Class<?>> actions = Catalog.kindsOf(Action.class);
    List<Condition> conditions =
        Catalog.kindsOf(Condition.class).stream()
            .map(kind -> (Condition) filled.apply(kind))
            .toList();
    yard.rule(
        "All",
        null,
        new LevelStarts(),
        List.of(new AnyOf(conditions)),
        actions.stream().map(filled).toArray(Action[]::new));
    Game game = new Game(yard.project, yard, yard.level(), "en");
    game.trace(trace::add);
    game.step(InputFrame.idle(Quat.NONE));
    assertThat(trace)
        .filteredOn(line -> line.kind() == TraceLine.Kind.ACTION)
        .hasSameSizeAs(actions);
  }

  private Object anything(Field field, Object fallback) {
    if (field.type() instanceof FieldType.Reference to) {
      return new Ref<>(
          yard.project.everythingNamed().stream()
              .map(Found::value)
              .filter(to.target()::isInstance)
              .findFirst()
              .orElseThrow(() -> new AssertionError("The yard needs a " + to.target()))
              .id());
    }
    if (field.annotation(PickFrom.class).isPresent()) {
      return Property.live(field.annotation(PickFrom.class).get().value()).get(0).path();
    }
    return fallback instanceof Target
        ? Target.of(yard.ground)
        : fallback instanceof Expression ? Expression.of(1) : fallback;
  }

  @Test
  void aSoundThatIsHeardEverywhereIsTracedWithNoObjectChosen() {
    atStart(
        new PlaySound(
            Ref.to(yard.put(new SoundEvent())), PlaySound.Heard.EVERYWHERE, new Target()));
    assertThat(Lists.ofType(play(0.1).events, SimEvent.Sounded.class)).hasSize(1);
    assertThat(trace.toString()).contains("Sound event").doesNotContain("was not there");
  }
}
