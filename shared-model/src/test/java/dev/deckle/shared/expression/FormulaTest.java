package dev.deckle.shared.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaTest {
  private final Yard yard = new Yard();
  private final Option open = new Option(Id.random(), "open");

  FormulaTest() {
    yard.variable("coins found");
    yard.variable("count");
    yard.variable(
        "lid",
        "holds",
        Variable.Holds.CHOICE,
        "options",
        List.of(new Option(Id.random(), "open"), new Option(Id.random(), "ajar")));
    yard.variable(
        "door",
        "holds",
        Variable.Holds.CHOICE,
        "options",
        List.of(new Option(Id.random(), "shut"), open));
    yard.variable("health", "scope", Variable.Scope.OBJECT);
    yard.declare(new Tag(Id.random(), "coin"));
    yard.add("Coin", Vec3.ZERO);
    yard.add("Gate (old)", Vec3.ZERO);
    ConstantTable.Column cost =
        new ConstantTable.Column(Id.random(), "cost", ConstantTable.Holds.NUMBER);
    yard.put(
        new ConstantTable(
            Id.random(),
            "Prices",
            List.of(cost),
            List.of(
                new ConstantTable.Row(
                    Id.random(), "Sword", new TreeMap<>(Map.of(Ref.to(cost), Expression.of(30)))),
                new ConstantTable.Row(
                    Id.random(),
                    "Shield",
                    new TreeMap<>(Map.of(Ref.to(cost), new Expression("9 * 5")))))));
  }

  private Formula compile(String typed) {
    return Formula.compile(yard.typed(typed), yard.project);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 + 2 * 3 - -4 | 11
      (1 + 2) * 3 / 2 | 4.5
      1,5 | 1.5
      -7 % 3 | 2
      5 / 0 | 0
      clamp(max(1, 9), 0, min(4, 5)) + abs(-1) + round(2.5) + floor(.9) | 8
      0.1 + 0.2 = 0.3 and not 2 ≥ 3 | yes
      no or 1 != 1 | no
      curve(Jump, 0.4) | 1.1
      Prices[Shield].cost + Prices[0].cost + Prices[99].cost + rows(Prices) | 122
      if(1 < 2, 10, 20) | 10
      """)
  void itIsWorkedOut(String typed, String expected) {
    assertThat(Type.words(compile(typed).value(null), Id::text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      '' | It is empty
      coins + 1 | Nothing is called “coins”
      1 + | stops too soon
      (1 + 2 | A ) is missing
      1 2 | Nothing joins “2”
      door + 1 | Expected a number, but this is an option
      door = ajar | belongs to another choice
      min(1,5, 2) | write decimals with a point
      player.colour | has no “colour”
      Prices[1] | name a column
      count(Ground) | Expected a tag, but this is an object
      """)
  void aMistakeIsPutIntoWords(String typed, String message) {
    assertThatThrownBy(() -> compile(typed))
        .isInstanceOf(Formula.Mistake.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "coins found + count > count(coin)",
        "distance(Coin, \"Gate (old)\") < player.health",
        "door = open or lid = open",
        "last spawned.exists"
      })
  void sharedAndAwkwardNamesFindTheirMeaningAndReadBackTheSame(String typed) {
    assertThat(compile(typed).type()).isEqualTo(Type.YES_OR_NO);
    assertThat(Spelling.shown(yard.typed(typed), yard.project)).isEqualTo(typed);
  }

  @Test
  void renamingBreaksNothingAndDeletingIsNoticed() {
    Expression stored = yard.typed("door = open");
    yard.put(new Option(open.id(), "wide open"));
    assertThat(Spelling.shown(stored, yard.project)).isEqualTo("door = wide open");
    assertThatThrownBy(() -> Formula.compile(stored, yard.project.without(open.id())))
        .hasMessageContaining("has been deleted");
  }

  @Test
  void noTextDoesWorseThanAMistake() {
    List<String> bits =
        List.of(
            "(", ")", "[", "]", ".", ",", "-", "not ", "min", "if", "Prices", "cost", "door",
            "open", "1", "\"", "{", "}", "{a}", " ", "=", "rows", "curve", "Jump", "self", "é",
            "🎮");
    Random random = new Random(4);
    int sound = 0;
    for (int i = 0; i < 3000; i++) {
      String typed =
          random
              .ints(random.nextInt(8), 0, bits.size())
              .mapToObj(bits::get)
              .collect(Collectors.joining());
      try {
        compile(typed);
        sound++;
      } catch (Formula.Mistake mistake) {
        assertThat(mistake.getMessage()).as(typed).endsWith(".");
      }
    }
    assertThat(sound).isPositive();
    assertThatThrownBy(() -> compile("(".repeat(500))).hasMessageContaining("brackets");
    assertThatThrownBy(() -> compile("1+".repeat(5000) + "1")).hasMessageContaining("too long");
  }
}
