package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.Option;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.validation.Validation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
  private final Yard yard = new Yard();
  private final Variable found = yard.variable("coins found");
  private final Variable door =
      yard.variable(
          "door",
          "holds",
          Variable.Holds.CHOICE,
          "options",
          List.of(new Option(Id.random(), "shut"), new Option(Id.random(), "ajar")));

  CompletionTest() {
    yard.variable("health", "scope", Variable.Scope.OBJECT);
    yard.declare(new Tag(Id.random(), "enemy"));
    yard.put(
        new ConstantTable(
            Id.random(),
            "Prices",
            List.of(new ConstantTable.Column(Id.random(), "cost", ConstantTable.Holds.NUMBER)),
            List.of(Yard.with(new ConstantTable.Row(), "name", "Sword"))));
  }

  private Completion forSetting(Variable variable) {
    SetVariable set = Yard.with(new SetVariable(), "variable", Ref.to(variable));
    return Completion.in(
        yard.project,
        yard.ground.id(),
        expression -> Formula.compile(set, "value", expression, yard.project));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "coi | coins found",
        "1 + COINS F | 1 + coins found",
        "yes and coins | yes and coins found",
        "gro | Ground",
        "player.sp | player.speed",
        "Ground. | Ground.health",
        "count( | count(enemy",
        "2 * dis | 2 * distance(",
        "Prices[ | Prices[Sword",
        "Prices[Sword]. | Prices[Sword].cost"
      })
  void theLikeliestWayToGoOnComesFirst(String typed, String completed) {
    Completion.Suggestion first = forSetting(found).after(typed).get(0);
    assertThat(typed.substring(0, first.from()) + first.text()).isEqualTo(completed);
  }

  @Test
  void anEmptyFieldIsOfferedOnlyWhatFits() {
    assertThat(forSetting(door).after(""))
        .extracting(Completion.Suggestion::text)
        .containsExactly("door", "shut", "ajar");
    assertThat(forSetting(found).after(""))
        .extracting(Completion.Suggestion::text)
        .contains("coins found", "time", "random(")
        .doesNotContain("door", "yes", "Ground", "pressed(");
  }

  @Test
  void aNumberIsNotTakenForTheStartOfAName() {
    assertThat(forSetting(found).after("1.")).isEmpty();
    assertThat(forSetting(found).newName("12")).isEmpty();
  }

  @Test
  void anUnknownNameCanBecomeAVariableThatTheExpressionTakesUp() {
    Completion help = forSetting(found);
    assertThat(help.newName("coins found + bonus left")).contains("bonus left");
    assertThat(help.newName("2 * coins found")).isEmpty();
    yard.rule(
        new LevelStarts(),
        new SetVariable(
            Ref.to(found),
            Target.SELF,
            SetVariable.Change.SET,
            help.bind("coins found + bonus left")));
    assertThat(Validation.of(yard.project, yard)).isNotEmpty();
    assertThat(
            Validation.of(
                RuleEdits.declare(yard.project, Names.renamed(new Variable(), "Bonus left")), yard))
        .isEmpty();
  }
}
