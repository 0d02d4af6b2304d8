package dev.deckle.shared.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.AnyOf;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import org.junit.jupiter.api.Test;

class RuleChecksTest {
  private final Yard yard = new Yard();
  private final Variable coins = yard.variable("coins");
  private final Variable open = yard.variable("open", "holds", Variable.Holds.YES_OR_NO);

  private org.assertj.core.api.AbstractStringAssert<?> theOnlyProblem() {
    return assertThat(Validation.of(yard.project, yard)).singleElement().asString();
  }

  private SetVariable set(Variable variable, SetVariable.Change change, String value) {
    return new SetVariable(Ref.to(variable), Target.SELF, change, yard.typed(value));
  }

  @Test
  void aValueOfTheWrongTypeIsFoundInsideAGroupOfConditions() {
    yard.rule(
        "Gate",
        null,
        new LevelStarts(),
        List.of(
            new AnyOf(
                List.of(new Compare(yard.typed("coins"), Comparison.EQUAL, yard.typed("open"))))),
        new Win());
    theOnlyProblem()
        .contains(
            "Rule “Gate” › If › 1. Any of › Conditions › 1. Compare › With: Expected a number, but this is yes or no.");
  }

  @Test
  void retypingAVariableShowsWhereItNoLongerFits() {
    yard.rule(new LevelStarts(), set(coins, SetVariable.Change.SET, "coins + 1"));
    assertThat(Validation.of(yard.project, yard)).isEmpty();
    yard.put(Yard.with(coins, "holds", Variable.Holds.OBJECT));
    theOnlyProblem().contains("Expected a number, but this is an object.");
  }

  @Test
  void onlyANumberGoesUp() {
    yard.rule(new LevelStarts(), set(open, SetVariable.Change.ADD, "yes"));
    theOnlyProblem().contains("“open” is not a number");
  }

  @Test
  void anExpressionSurvivesARenameAndNoticesADeletion() {
    yard.rule(new LevelStarts(), set(open, SetVariable.Change.SET, "coins > 2"));
    yard.put(Yard.with(coins, "name", "gems"));
    assertThat(Validation.of(yard.project, yard)).isEmpty();
    yard.project = yard.project.without(coins.id());
    theOnlyProblem().contains("has been deleted");
  }

  @Test
  void selfNeedsAnOwnerOrAnEventWithAnObject() {
    SceneObject zone = yard.add("Zone", Vec3.ZERO, new Zone());
    yard.rule("Owned", zone, new LevelStarts(), List.of(), new Remove(Target.SELF));
    yard.rule(new EntersZone(Target.of(zone), Target.PLAYER), new Remove(Target.SELF));
    assertThat(Validation.of(yard.project, yard)).isEmpty();
    yard.rule(new LevelStarts(), new Remove(Target.SELF));
    theOnlyProblem().contains("It uses self, but belongs to no object");
  }

  @Test
  void otherNeedsAnEventThatHasOne() {
    yard.rule(new Timer(), set(coins, SetVariable.Change.SET, "other.speed"));
    theOnlyProblem().contains("It uses other where the event has no other object");
  }

  @Test
  void aTargetWithoutTheComponentIsAWarning() {
    yard.rule(new EntersZone(Target.of(yard.ground), Target.PLAYER), new Win());
    theOnlyProblem().contains("“Ground” has no Zone component");
  }

  @Test
  void aStartingValueCannotReadWhatChanges() {
    yard.put(Yard.with(open, "start", yard.typed("coins > 0")));
    theOnlyProblem()
        .contains("Variable “open” › Starts at: This is settled before the game starts");
  }
}
