package dev.deckle.runtime.run;

import dev.deckle.runtime.save.Notice;
import dev.deckle.runtime.save.Saves;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.Language;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/**
 * Shows the player each notice about their saves or their headset for a while, in the game's
 * language or else English.
 */
public final class Notices {
  private static final long SHOWN_TICKS = Simulation.ticks(10);

  /** The key of its words. */
  private @Nullable String shown;

  private long ticksLeft;

  void tick(@Nullable Saves saves) {
    if (--ticksLeft <= 0) {
      shown = null;
      Notice next = saves == null ? null : saves.nextNotice().orElse(null);
      if (next != null) {
        System.err.println(next.detail());
        show(next.file() + "." + Words.key(next.kind()));
      }
    }
  }

  /** At once, and in the log too, with a detail that is not for the screen. */
  void tell(String key, String detail, Language language) {
    System.err.println(words(key, language.tag()) + " (" + detail + ")");
    show(key);
  }

  void withdraw(String key) {
    shown = key.equals(shown) ? null : shown;
  }

  List<Layer> layers(Language language) {
    return shown == null ? List.of() : List.of(new Layer.Banner(words(shown, language.tag())));
  }

  private void show(String key) {
    shown = key;
    ticksLeft = SHOWN_TICKS;
  }

  /** In English where Deckle lacks the language. */
  public static String words(String key, String languageTag) {
    return ResourceBundle.getBundle(
            "deckle.notices",
            Locale.forLanguageTag(languageTag),
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES))
        .getString(key);
  }
}
