package dev.deckle.runtime.present.screen;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.protocol.KeyLabels;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.Language;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built-in pause screen, in the game's language where the player has it, or else English. */
public final class PauseScreen {
  /** Stands for what the player's keyboard has in the place of a QWERTY letter. */
  private static final Pattern KEY = Pattern.compile("\\{([A-Z])}");

  private PauseScreen() {}

  public static List<Layer> layers(String title, Language language, Player player, KeyLabels keys) {
    ResourceBundle words =
        ResourceBundle.getBundle(
            "deckle.player",
            Locale.forLanguageTag(language.tag()),
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    boolean sideOn = player.view() == Player.View.SIDE_ON;
    String controls =
        Stream.of(
                sideOn ? "run" : "walk",
                "jump",
                player.crouches() ? "crouch" : "",
                "cut",
                sideOn ? "" : "turn")
            .filter(line -> !line.isEmpty())
            .map(words::getString)
            .collect(Collectors.joining("\n"));
    UnaryOperator<String> labelled =
        text ->
            KEY.matcher(text)
                .replaceAll(
                    key ->
                        java.util.regex.Matcher.quoteReplacement(
                            keys.on(InputAction.Button.valueOf(key.group(1)))));
    Colour quiet = new Colour(0xd5dbe3);
    return List.of(
        new Layer.Tint(new Colour(0x10151c), 0.78),
        new Layer.Caption(title, 0.8, 0.08, Colour.WHITE, 1),
        new Layer.Caption(words.getString("continue"), 0.66, 0.045, new Colour(0xffd166), 1),
        new Layer.Caption(labelled.apply(controls), 0.46, 0.034, quiet, 1),
        new Layer.Caption(
            labelled.apply(words.getString("menu")).replace("{language}", language.ownName()),
            0.2,
            0.034,
            quiet,
            1));
  }
}
