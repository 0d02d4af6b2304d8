package dev.deckle.runtime.present.screen;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.screen.Layer;
import dev.deckle.shared.strings.Language;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** The built-in pause screen, in the game's language where the player has it, or else English. */
public final class PauseScreen {
  private PauseScreen() {}

  public static List<Layer> layers(String title, Language language) {
    ResourceBundle words =
        ResourceBundle.getBundle(
            "deckle.player",
            Locale.forLanguageTag(language.tag()),
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    Colour quiet = new Colour(0xd5dbe3);
    return List.of(
        new Layer.Tint(new Colour(0x10151c), 0.78),
        new Layer.Caption(title, 0.8, 0.08, Colour.WHITE, 1),
        new Layer.Caption(words.getString("continue"), 0.66, 0.045, new Colour(0xffd166), 1),
        new Layer.Caption(words.getString("controls"), 0.46, 0.034, quiet, 1),
        new Layer.Caption(
            words.getString("menu").replace("{language}", language.ownName()),
            0.2,
            0.034,
            quiet,
            1));
  }
}
