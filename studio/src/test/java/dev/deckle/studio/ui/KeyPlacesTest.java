package dev.deckle.studio.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.component.player.Player;
import org.junit.jupiter.api.Test;

class KeyPlacesTest {
  @Test
  void onlyTheKeysThatMoveThisPlayerAreNamed() {
    assertThat(KeyPlaces.moving(Player.View.SIDE_ON, false)).matches(". . run, Space jumps\\.");
    assertThat(KeyPlaces.moving(Player.View.FOLLOW, true))
        .matches(". . . . walk, Space jumps, Ctrl crouches\\.");
  }
}
