package dev.deckle.studio.ui;

import javafx.scene.Scene;

/** A control that holds typed text until it is committed. */
public interface Typing {
  /** Hands over what was typed, if it has changed. */
  void commit();

  /** False while it only waits with the keyboard, and nothing would be disturbed by a change. */
  default boolean isTyping() {
    return true;
  }

  /** Commits whatever is being typed in a scene, so that saving or closing loses none of it. */
  static void commitAll(Scene scene) {
    if (scene.getFocusOwner() instanceof Typing typing) {
      typing.commit();
    }
  }
}
