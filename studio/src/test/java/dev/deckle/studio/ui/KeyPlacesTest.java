package dev.deckle.studio.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.schema.Id;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyPlacesTest {
  @Test
  void onlyTheKeysThatMoveThisPlayerAreNamed() {
    assertThat(KeyPlaces.playing(Player.View.SIDE_ON, false, false, List.of()))
        .matches(". . run\\.");
    assertThat(KeyPlaces.playing(Player.View.FOLLOW, true, true, List.of()))
        .matches(". . . . walk, Space jumps, Ctrl crouches\\.");
  }

  @Test
  void theGamesOwnInputIsNamedInPlaceOfTheJumpOnItsKey() {
    InputAction flip = new InputAction(Id.random(), "Flip", InputAction.Button.SPACE);
    assertThat(KeyPlaces.playing(Player.View.SIDE_ON, true, false, List.of(flip)))
        .matches(". . run, Space is “Flip”\\.");
  }
}
