package dev.deckle.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Spawns;
import dev.deckle.shared.Yard;
import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.logic.StartingValues;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.IsInside;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.protocol.TraceLine;
import dev.deckle.shared.protocol.Watched;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.AnyOf;
import dev.deckle.shared.rule.Attach;
import dev.deckle.shared.rule.BecomesTrue;
import dev.deckle.shared.rule.Cancel;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Detach;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.HasTag;
import dev.deckle.shared.rule.Hears;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.IsNear;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Lose;
import dev.deckle.shared.rule.MoveBy;
import dev.deckle.shared.rule.MoveTo;
import dev.deckle.shared.rule.NoneOf;
import dev.deckle.shared.rule.Presses;
import dev.deckle.shared.rule.Push;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Say;
import dev.deckle.shared.rule.Send;
import dev.deckle.shared.rule.SetProperty;
import dev.deckle.shared.rule.SetTag;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Show;
import dev.deckle.shared.rule.Signal;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Turn;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.GoToLevel;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.scene.Spawn;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.timeline.FadeScreen;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.SkipTimeline;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.TimelineEnds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Plays rules on real physics, through input alone. */
class RulesTest {
  private final Yard yard = new Yard();
  private final List<TraceLine> trace = new ArrayList<>();
  private final Variable found = yard.variable("found");
  private Drive drive;

  private Drive play(double seconds) {
    drive = new Drive(yard);
    drive.game.trace(trace::add);
    return drive.idle(seconds);
  }

  private Compare is(String left, Comparison comparison, String right) {
    return new Compare(yard.typed(left), comparison, yard.typed(right));
  }

  private SetVariable add(Variable variable, String amount) {
    return new SetVariable(
        Ref.to(variable), Target.SELF, SetVariable.Change.ADD, yard.typed(amount));
  }

  private SetVariable set(Variable variable, String value) {
    return new SetVariable(
        Ref.to(variable), Target.SELF, SetVariable.Change.SET, yard.typed(value));
  }

  private void atStart(Action... actions) {
    yard.rule("Start", null, new LevelStarts(), List.of(), actions);
  }

  private void after(double seconds, Action... actions) {
    yard.rule("Later", null, new Timer(Timer.Repeat.ONCE, seconds), List.of(), actions);
  }

  private List<String> values(Variable variable) {
    return drive.game.watched().stream()
        .filter(each -> each.variableId().equals(variable.id().text()))
        .map(Watched::value)
        .toList();
  }

  private boolean holds(String expression) {
    return drive.game.check(is(expression, Comparison.EQUAL, "yes")).holds();
  }

  private List<String> lines() {
    return trace.stream().map(TraceLine::text).toList();
  }

  private Signal signal(String name) {
    return yard.declare(new Signal(Id.random(), name));
  }

  private static Send send(Signal signal, double delay) {
    return new Send(Ref.to(signal), Target.ANYTHING, Expression.of(delay));
  }

  private Prefab prefab(List<Component> components, Rule... rules) {
    return yard.put(
        new Prefab(
            Id.random(),
            "Thing",
            List.of(new SceneObject(Id.random(), "Thing", new Placement(), components)),
            List.of(rules)));
  }

  private static Rule rule(String name, Event when, Action... actions) {
    return Yard.with(new Rule(), "name", name, "when", when, "actions", List.of(actions));
  }

  @Test
  void threeCoinsOpenTheGateAndTheTraceSaysWhyTwoDoNot() {
    Tag coin = yard.declare(new Tag(Id.random(), "coin"));
    IntStream.of(2, 4, 6)
        .forEach(
            z ->
                yard.add(
                    "Coin",
                    new Vec3(0, 1, -z),
                    new Zone(Vec3.ONE),
                    new Tags(List.of(Ref.to(coin)))));
    SceneObject gate = yard.box("Gate", new Vec3(0, 1, -8), new Vec3(4, 2, 0.2), new Body());
    yard.rule(
        "Collect",
        null,
        new EntersZone(Target.of(coin), Target.PLAYER),
        List.of(),
        add(found, "1"),
        new Remove(Target.SELF));
    Rule open =
        yard.rule(
            "Open",
            null,
            new BecomesTrue(),
            List.of(is("found", Comparison.EQUAL, "3")),
            new MoveBy(Target.of(gate), new Vec3(0, 3, 0), 0.2));
    play(0).hold(1.1, Vec3.FORWARD);
    assertThat(lines())
        .containsSubsequence(
            "Player enters Coin",
            "Collect fired",
            "found was 1, is now 2",
            "remove self",
            "Open is waiting",
            "found was 2, needs 3");
    assertThat(trace)
        .filteredOn(line -> line.text().equals("found was 2, needs 3"))
        .extracting(TraceLine::subject)
        .containsExactly(open.id().text());
    assertThat(holds("count(coin) = 1")).isTrue();
    assertThat(drive.hold(1.5, Vec3.FORWARD).feet().z()).isLessThan(-9);
    assertThat(drive.middle(gate).y()).isCloseTo(4, within(1e-9));
  }

  @Test
  void rulesRunInListedOrderAndSeeWhatEarlierOnesDid() {
    atStart(set(found, "2"));
    yard.rule(
        "Second",
        null,
        new LevelStarts(),
        List.of(is("found", Comparison.EQUAL, "2")),
        set(found, "found * 10"));
    atStart(add(found, "1"));
    play(0);
    assertThat(values(found)).containsExactly("21");
  }

  @Test
  void timersAndDelaysGoByGameTime() {
    yard.rule("Tick", null, new Timer(Timer.Repeat.REPEATEDLY, 0.5), List.of(), add(found, "1"));
    yard.put(
        Yard.with(
            yard.rule(
                "Slow", null, new Timer(Timer.Repeat.ONCE, 1), List.of(), add(found, "time * 100")),
            "delay",
            1.0));
    play(2 - Simulation.TICK);
    assertThat(values(found)).containsExactly("3");
    drive.idle(0);
    assertThat(values(found)).containsExactly("204");
  }

  @Test
  void eachScopeLastsAsLongAsItShould() {
    List<Variable> all =
        Arrays.stream(Variable.Scope.values())
            .map(scope -> yard.variable(scope.name(), "scope", scope))
            .toList();
    yard.rule(
        "Count",
        yard.player,
        new LevelStarts(),
        List.of(),
        all.stream().map(variable -> add(variable, "1")).toArray(Action[]::new));
    play(0).game.restart();
    drive.idle(0);
    assertThat(all).flatExtracting(this::values).containsExactly("1", "1", "2", "2", "2");

    Level second =
        Ids.map(
            yard.level(),
            id ->
                id.equals(yard.level().id()) || Found.idsIn(yard.level()).contains(id)
                    ? new Id(id + "2")
                    : id);
    yard.put(second);
    Game later =
        new Game(yard.project, yard, new Start(second.id(), "en", drive.game.progress(), 1, null));
    later.step(InputFrame.idle(Quat.NONE));
    assertThat(later.watched())
        .extracting(Watched::value)
        .containsExactly("0", "1", "1", "1", "3", "1");
  }

  @Test
  void eachInstanceHasItsOwnRulesAndValues() {
    Variable worth =
        yard.variable("worth", "scope", Variable.Scope.OBJECT, "start", Expression.of(1));
    Prefab coin =
        prefab(
            List.of(new Zone()),
            Yard.with(
                rule("Pay", new EntersZone(Target.SELF, Target.PLAYER), add(found, "worth")),
                "once",
                true));
    yard.add("Plain", new Vec3(0, 1, -2), new Instance(Ref.to(coin)));
    yard.add(
        "Rich",
        new Vec3(0, 1, -5),
        new Instance(Ref.to(coin)),
        new StartingValues(
            List.of(new StartingValues.StartingValue(Ref.to(worth), Expression.of(10)))));
    play(0).hold(2, Vec3.FORWARD).hold(2, Vec3.BACK);
    assertThat(values(found)).containsExactly("11");
    assertThat(lines()).contains("Pay (Rich) did not fire: it runs only once, and has run");
  }

  @Test
  void theTraceHasWhatACollectibleAddsUnderItsBeingCollected() {
    yard.box(
        "Coin",
        new Vec3(0, 1, -2),
        Vec3.ONE.times(0.3),
        Yard.with(new Collectible(), "variable", Ref.to(found)));
    play(0).hold(1, Vec3.FORWARD);
    assertThat(lines()).containsExactly("Coin is collected", "found was 0, is now 1");
  }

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
  void aSignalCanBeDelayedCancelledAndSentToOneObject() {
    Signal ping = signal("ping");
    SceneObject one = yard.add("One", Vec3.ZERO);
    yard.rule("One hears", one, new Hears(Ref.to(ping)), List.of(), add(found, "1"));
    yard.rule(
        "Two hears",
        yard.add("Two", Vec3.ZERO),
        new Hears(Ref.to(ping)),
        List.of(),
        add(found, "10"));
    atStart(
        new Send(Ref.to(ping), Target.of(one), Expression.of(0)), send(ping, 0.5), send(ping, 2));
    after(1, new Cancel(Ref.to(ping), Target.ANYTHING));
    play(0);
    assertThat(values(found)).containsExactly("1");
    drive.idle(3);
    assertThat(values(found)).containsExactly("12");
  }

  @Test
  void aSignalLoopIsStoppedAndOnlyItsRulesAreNamed() {
    Signal ping = signal("ping");
    Signal pong = signal("pong");
    atStart(send(ping, 0));
    yard.rule("Ping", null, new Hears(Ref.to(ping)), List.of(), send(pong, 0), send(pong, 0));
    yard.rule("Pong", null, new Hears(Ref.to(pong)), List.of(), send(ping, 0));
    yard.rule("Bystander", null, new Hears(Ref.to(pong)), List.of(), add(found, "0"));
    after(0.5, new Win());
    assertThat(play(1).game.faults())
        .singleElement()
        .asString()
        .contains("“Ping” and the rule “Pong”")
        .doesNotContain("Bystander", "Start");
    assertThat(drive.game.wonLevels()).containsExactly("Yard");
  }

  @Test
  void runawaySpawningIsStoppedAndNamed() {
    Prefab cell = prefab(List.of());
    Spawn again = new Spawn(Ref.to(cell), Target.SELF, Vec3.ZERO);
    yard.put(
        cell.withRules(List.of(rule("Divide", new Timer(Timer.Repeat.REPEATEDLY, 0.05), again))));
    atStart(new Spawn(Ref.to(cell), Target.PLAYER, Vec3.ZERO));
    assertThat(play(1).game.faults())
        .singleElement()
        .asString()
        .contains("“Divide”")
        .doesNotContain("Start");
    assertThat(drive.game.world().entities()).hasSize(2 + Spawns.MOST);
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
  void conditionsSayWhatTheyFound() {
    Tag hot = yard.declare(new Tag(Id.random(), "hot"));
    SceneObject oven = yard.add("Oven", new Vec3(3, 0.88, 0), new Zone());
    atStart(new SetTag(Target.of(oven), SetTag.Change.ADD, Ref.to(hot)));
    play(0);
    Verdict verdict =
        drive.game.check(
            new AnyOf(
                List.of(
                    new IsInside(Target.PLAYER, Target.of(oven)),
                    new IsNear(Target.PLAYER, Expression.of(2), Target.of(hot)),
                    new NoneOf(List.of(new HasTag(Target.of(oven), Ref.to(hot)))))));
    assertThat(verdict.holds()).isFalse();
    assertThat(verdict.reason().get())
        .isEqualTo(
            "any of (Player was not inside Oven; Player was 3 m from #hot, needs at most 2 m; none of (Oven had the tag hot))");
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
  void editsReachARunningGameAndKeepItsState() {
    Rule count =
        yard.rule("Count", null, new Timer(Timer.Repeat.REPEATEDLY, 1), List.of(), add(found, "1"));
    double jump = play(0.1).jumpHeight();
    yard.put(Yard.with(count, "actions", List.of(add(found, "100"))));
    yard.put(Yard.JUMP.withKeys(List.of(new Key(), new Key(0.4, 2.2, Key.Tangent.FLAT))));
    drive.game.update(yard.project);
    assertThat(drive.jumpHeight()).isCloseTo(2 * jump, within(0.01));
    assertThat(values(found)).containsExactly("201");
  }

  @Test
  void everyActionAndConditionInTheCatalogueCanRun() {
    prefab(List.of());
    signal("signal");
    yard.declare(new Tag());
    yard.string("text", "en", "Text");
    yard.timeline(0, 1, new FadeScreen());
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
              .orElseThrow()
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
  void onceMeansOnceUnlessItIsCountedForEachObject() {
    Variable firsts = yard.variable("firsts");
    Variable visited = yard.variable("visited");
    Tag room = yard.declare(new Tag());
    List.of(-3, -7)
        .forEach(
            z -> yard.add("Room", new Vec3(0, 1, z), new Zone(), new Tags(List.of(Ref.to(room)))));
    for (Variable counter : List.of(firsts, visited)) {
      Rule rule =
          yard.rule(
              "Count",
              null,
              new EntersZone(Target.of(room), Target.PLAYER),
              List.of(),
              new SetVariable(
                  Ref.to(counter), Target.SELF, SetVariable.Change.ADD, Expression.of(1)));
      yard.put(Yard.with(rule, "once", true, "onceEach", counter.equals(visited)));
    }
    Drive drive = new Drive(yard).follow(new WalkTo(new Vec3(0, 0, -10)), new WalkTo(Vec3.ZERO));
    assertThat(drive.number(firsts)).isEqualTo(1);
    assertThat(drive.number(visited)).isEqualTo(2);
  }
}
