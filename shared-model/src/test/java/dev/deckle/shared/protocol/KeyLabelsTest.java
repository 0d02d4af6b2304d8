package dev.deckle.shared.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.expression.InputAction;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyLabelsTest {
  @Test
  void aKeyIsFoundByItsPlaceInAnyLayout() {
    KeyLabels french =
        new KeyLabels(
            Map.of(
                InputAction.Button.W,
                "z",
                InputAction.Button.Z,
                "w",
                InputAction.Button.M,
                ",",
                InputAction.Button.DIGIT_2,
                "é"));
    assertThat(
            Stream.of("Z", "W", "S", ",", "é", "2", "M", "")
                .map(label -> french.placeOf(label).orElse(null)))
        .containsExactly(
            InputAction.Button.W,
            InputAction.Button.Z,
            InputAction.Button.S,
            InputAction.Button.M,
            InputAction.Button.DIGIT_2,
            InputAction.Button.DIGIT_2,
            null,
            null);
    assertThat(new KeyLabels(Map.of(InputAction.Button.W, "ц")).placeOf("W"))
        .contains(InputAction.Button.W);
    assertThat(KeyLabels.QWERTY.placeOf("I")).contains(InputAction.Button.I);
  }
}
