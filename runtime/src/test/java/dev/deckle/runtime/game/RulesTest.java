package dev.deckle.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Spawns;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.logic.StartingValues;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.IsInside;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.expression.Comparison;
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
import dev.deckle.shared.rule.BecomesTrue;
import dev.deckle.shared.rule.Cancel;
import dev.deckle.shared.rule.HasTag;
import dev.deckle.shared.rule.Hears;
import dev.deckle.shared.rule.IsNear;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.MoveBy;
import dev.deckle.shared.rule.NoneOf;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Send;
import dev.deckle.shared.rule.SetTag;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Signal;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Spawn;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Ref;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Plays rules on real physics, through input alone. */
class RulesTest extends RuleScene {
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
