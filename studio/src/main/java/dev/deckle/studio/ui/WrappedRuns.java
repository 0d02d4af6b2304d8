package dev.deckle.studio.ui;

import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Mends JavaFX 21 on Linux, where a wrapped line of Arabic, Hebrew or Thai repeats the words that
 * went to the next line. It keeps the text of each run that it shapes, and uses that again once
 * wrapping has shortened the run. No setting turns this off.
 */
final class WrappedRuns {
  private WrappedRuns() {}

  /** Finds nothing, but keeps all that it is given, which JavaFX then frees. */
  private static final class Forgetful extends LinkedHashMap<Object, Object> {
    private static final long serialVersionUID = 1;

    @Override
    public @Nullable Object put(Object run, Object text) {
      return super.put(new Object(), text);
    }
  }

  static void mend() {
    try {
      Field shared =
          Class.forName("com.sun.javafx.text.GlyphLayout").getDeclaredField("reusableGL");
      shared.setAccessible(true);
      Object shaper = shared.get(null);
      Field texts = shaper.getClass().getDeclaredField("runUtf8");
      texts.setAccessible(true);
      texts.set(shaper, new Forgetful());

    } catch (ReflectiveOperationException | InaccessibleObjectException anotherSystem) {
      // Its shaper keeps no such texts.
    }
  }
}
