package dev.deckle.runtime.platform.loop;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.io.NativesFolder;
import dev.deckle.shared.protocol.KeyLabels;
import dev.deckle.shared.schema.Words;
import java.util.EnumMap;
import java.util.Map;
import org.lwjgl.glfw.GLFW;

/** Asks GLFW, which knows keys by their places, what the layout prints on them. */
public final class Keyboard {
  private Keyboard() {}

  /** For a process with no window. */
  public static KeyLabels labelsAlone() {
    NativesFolder.claim();
    if (!GLFW.glfwInit()) {
      return KeyLabels.QWERTY;
    }
    try {
      return labels();
    } finally {
      GLFW.glfwTerminate();
    }
  }

  /** On the thread that has the window. */
  public static KeyLabels labels() {
    Map<InputAction.Button, String> labels = new EnumMap<>(InputAction.Button.class);
    for (InputAction.Button place : InputAction.Button.values()) {
      // GLFW numbers the places of the letters and the digits by their characters.
      String name = Words.label(place);
      String label = name.length() == 1 ? GLFW.glfwGetKeyName(name.charAt(0), 0) : null;
      if (label != null && !label.isEmpty()) {
        labels.put(place, label);
      }
    }
    return new KeyLabels(labels);
  }
}
