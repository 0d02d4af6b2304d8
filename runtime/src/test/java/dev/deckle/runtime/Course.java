package dev.deckle.runtime;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.BecomesTrue;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Lose;
import dev.deckle.shared.rule.Presses;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.GoToLevel;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.stream.Stream;

/**
 * Two levels. In the first, three coins open a gate before the exit, and a trap loses; the second
 * is won at a flag.
 */
public final class Course {
  public final Yard yard = new Yard();
  public final Variable collected = yard.variable("coins", "scope", Variable.Scope.SAVE);
  public final InputAction use = yard.declare(new InputAction());
  public final List<SceneObject> coins =
      Stream.of(new Vec3(-3, 1, -3), new Vec3(3, 1, -5), new Vec3(0, 1, -8))
          .map(
              at ->
                  yard.box(
                      "Coin",
                      at,
                      Vec3.ONE.times(0.4),
                      Yard.with(new Collectible(), "variable", Ref.to(collected))))
          .toList();
  public final SceneObject exit = yard.add("Exit", new Vec3(0, 1, -14), new Zone());
  public final SceneObject trap = yard.add("Trap", new Vec3(8, 1, 0), new Zone());
  public final SceneObject flag =
      new SceneObject(
          Id.random(), "Flag", new Placement().at(new Vec3(5, 1, 5)), List.of(new Zone()));
  public final Level second;

  public Course() {
    second =
        yard.put(
            new Level(
                Id.random(),
                "Garden",
                new Sky(),
                List.of(
                    Yard.with(yard.player, "id", Id.random()),
                    Yard.with(yard.ground, "id", Id.random()),
                    flag),
                List.of(
                    Yard.with(
                        new Rule(),
                        "when",
                        new EntersZone(Target.of(flag), Target.PLAYER),
                        "actions",
                        List.of(new Win())))));
    SceneObject gate = yard.box("Gate", new Vec3(0, 2, -10), new Vec3(60, 4, 0.2), new Body());
    yard.rule(
        "Open",
        null,
        new BecomesTrue(),
        List.of(new Compare(Expression.of(collected), Comparison.AT_LEAST, Expression.of(3))),
        new Remove(Target.of(gate)));
    yard.rule(
        new EntersZone(Target.of(exit), Target.PLAYER), new Win(), new GoToLevel(Ref.to(second)));
    yard.rule(new EntersZone(Target.of(trap), Target.PLAYER), new Lose(0.5));
    yard.rule(
        "Use",
        null,
        new Presses(Presses.Moment.PRESSES, Ref.to(use)),
        List.of(),
        new SetVariable(
            Ref.to(yard.variable("uses")), Target.SELF, SetVariable.Change.ADD, Expression.of(1)));
  }
}
