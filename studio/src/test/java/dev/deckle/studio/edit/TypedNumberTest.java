package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedNumberTest {
  @ParameterizedTest
  @ValueSource(strings = {"1.5", "1,5", "3/2", " +1.50 ", "−3 / -2", "15e-1", ".75/,5"})
  void numbersAreReadAsPeopleTypeThem(String typed) {
    assertThat(TypedNumber.parse(typed)).hasValue(1.5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "abc", "1/0", "1,000.5", "NaN", "1e999", "1.5f"})
  void anythingElseIsNoNumber(String typed) {
    assertThat(TypedNumber.parse(typed)).isEmpty();
  }
}
