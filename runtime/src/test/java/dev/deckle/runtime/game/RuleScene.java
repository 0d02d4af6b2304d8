package dev.deckle.runtime.game;

import dev.deckle.runtime.Drive;
import dev.deckle.shared.Yard;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.protocol.TraceLine;
import dev.deckle.shared.protocol.Watched;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Send;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Signal;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.List;

/** A yard with a variable, and short ways to write rules and read their trace. */
abstract class RuleScene {
  final Yard yard = new Yard();
  final List<TraceLine> trace = new ArrayList<>();
  final Variable found = yard.variable("found");
  Drive drive;

  Drive play(double seconds) {
    drive = new Drive(yard);
    drive.game.trace(trace::add);
    return drive.idle(seconds);
  }

  Compare is(String left, Comparison comparison, String right) {
    return new Compare(yard.typed(left), comparison, yard.typed(right));
  }

  SetVariable add(Variable variable, String amount) {
    return new SetVariable(
        Ref.to(variable), Target.SELF, SetVariable.Change.ADD, yard.typed(amount));
  }

  SetVariable set(Variable variable, String value) {
    return new SetVariable(
        Ref.to(variable), Target.SELF, SetVariable.Change.SET, yard.typed(value));
  }

  void atStart(Action... actions) {
    yard.rule("Start", null, new LevelStarts(), List.of(), actions);
  }

  void after(double seconds, Action... actions) {
    yard.rule("Later", null, new Timer(Timer.Repeat.ONCE, seconds), List.of(), actions);
  }

  List<String> values(Variable variable) {
    return drive.game.watched().stream()
        .filter(each -> each.variableId().equals(variable.id().text()))
        .map(Watched::value)
        .toList();
  }

  boolean holds(String expression) {
    return drive.game.check(is(expression, Comparison.EQUAL, "yes")).holds();
  }

  List<String> lines() {
    return trace.stream().map(TraceLine::text).toList();
  }

  Signal signal(String name) {
    return yard.declare(new Signal(Id.random(), name));
  }

  static Send send(Signal signal, double delay) {
    return new Send(Ref.to(signal), Target.ANYTHING, Expression.of(delay));
  }

  Prefab prefab(List<Component> components, Rule... rules) {
    return yard.put(
        new Prefab(
            Id.random(),
            "Thing",
            List.of(new SceneObject(Id.random(), "Thing", new Placement(), components)),
            List.of(rules)));
  }

  static Rule rule(String name, Event when, Action... actions) {
    return Yard.with(new Rule(), "name", name, "when", when, "actions", List.of(actions));
  }
}
