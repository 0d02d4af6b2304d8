package dev.deckle.studio.editor.game;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.KeyPlaces;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** Lists the keys of the simulated headset. */
final class VrKeys extends FlowPane {
  VrKeys() {
    setId("vr-keys");
    Controls.show(this, false);
  }

  /** They are named afresh each time that they appear, by what the keyboard has printed on them. */
  void show(boolean shown) {
    if (shown && !isVisible()) {
      getChildren()
          .setAll(
              key("Mouse", "look"),
              key(
                  KeyPlaces.printed(
                      InputAction.Button.W,
                      InputAction.Button.A,
                      InputAction.Button.S,
                      InputAction.Button.D),
                  "walk"),
              key(KeyPlaces.printed(InputAction.Button.Q, InputAction.Button.E), "duck, rise"),
              key(KeyPlaces.printed(InputAction.Button.T), "teleport"),
              key("Space", "jump"),
              key("Left click", "trigger"),
              key("Right click", "grip"),
              key(
                  "Wheel " + KeyPlaces.printed(InputAction.Button.F, InputAction.Button.V),
                  "reach"),
              key("Shift", "move hand"),
              key(KeyPlaces.printed(InputAction.Button.R), "turn hand"),
              key(KeyPlaces.printed(InputAction.Button.X), "rest hand"),
              key("Tab", "other hand"),
              key("Arrows Enter", "main thumb"),
              key(
                  KeyPlaces.printed(
                      InputAction.Button.I,
                      InputAction.Button.J,
                      InputAction.Button.K,
                      InputAction.Button.L,
                      InputAction.Button.O),
                  "other thumb"),
              key(KeyPlaces.printed(InputAction.Button.P, InputAction.Button.M), "menu buttons"));
    }
    Controls.show(this, shown);
  }

  private static Node key(String keys, String does) {
    return new Label(does, Controls.styled(new Label(keys), "cap"));
  }
}
