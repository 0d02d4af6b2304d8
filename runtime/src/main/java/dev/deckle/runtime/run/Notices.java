package dev.deckle.runtime.run;

import dev.deckle.runtime.save.Notice;
import dev.deckle.runtime.save.Saves;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.Language;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/**
 * Shows the player each notice about their saves for a while, in the game's language or else
 * English.
 */
final class Notices {
  private static final long SHOWN_TICKS = Simulation.ticks(10);

  private @Nullable Notice shown;
  private long ticksLeft;

  void tick(Saves saves) {
    if (--ticksLeft <= 0) {
      shown = saves.nextNotice().orElse(null);
      if (shown != null) {
        System.err.println(shown.detail());
        ticksLeft = SHOWN_TICKS;
      }
    }
  }

  List<Layer> layers(Language language) {
    if (shown == null) {
      return List.of();
    }
    ResourceBundle words =
        ResourceBundle.getBundle(
            "deckle.saves",
            Locale.forLanguageTag(language.tag()),
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    return List.of(
        new Layer.Caption(
            words.getString(shown.file() + "." + Words.key(shown.kind())),
            0.93,
            0.036,
            new Colour(0xffd166),
            1));
  }
}
