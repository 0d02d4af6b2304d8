package dev.deckle.shared.menu;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Quality;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.vision.Sight;
import dev.deckle.shared.vision.Vision;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a player has chosen. Whatever they have not, or is of the wrong kind, reads as its usual
 * value.
 *
 * @param values each a {@link Double}, a {@link Boolean} or a {@link String}
 */
public record PlayerSettings(SortedMap<String, Object> values) {
  public static final PlayerSettings NONE = new PlayerSettings(new TreeMap<>());

  /** In percent. */
  static final List<String> TEXT_SIZES = List.of("100", "125", "150");

  /**
   * In degrees: from one end of its slider to the other, and the least and the most that a view can
   * have.
   */
  private static final double VIEW_RANGE = 40;

  private static final double NARROWEST_VIEW = 5;
  private static final double WIDEST_VIEW = 140;

  public PlayerSettings {
    values = Collections.unmodifiableSortedMap(new TreeMap<>(values));
  }

  public double share(Setting setting) {
    return values.get(Words.key(setting)) instanceof Double share
        ? Numbers.clamp(share, 0, 1)
        : setting.usual;
  }

  public boolean isOn(Setting setting) {
    return values.get(Words.key(setting)) instanceof Boolean on ? on : setting.usual > 0;
  }

  /** Empty until the player chooses. */
  public String choice(Setting setting) {
    return text(Words.key(setting));
  }

  public <T extends Enum<T>> T choice(Setting setting, T usual) {
    return Arrays.stream(usual.getDeclaringClass().getEnumConstants())
        .filter(option -> Words.key(option).equals(choice(setting)))
        .findFirst()
        .orElse(usual);
  }

  public Quality quality(Project project) {
    return choice(Setting.QUALITY, project.settings().quality());
  }

  /** How many times as large as usual the player wants to see text. */
  public double textSize() {
    String chosen = choice(Setting.TEXT_SIZE);
    return TEXT_SIZES.contains(chosen) ? Integer.parseInt(chosen) / 100.0 : 1;
  }

  /**
   * In degrees. The player's choice is added to the game's own, so that a zoom still zooms. A view
   * from the side keeps its framing.
   */
  public double fieldOfView(Player player) {
    return player.view() == Player.View.SIDE_ON
        ? player.fieldOfView()
        : Numbers.clamp(
            player.fieldOfView()
                + VIEW_RANGE * (share(Setting.FIELD_OF_VIEW) - Setting.FIELD_OF_VIEW.usual),
            NARROWEST_VIEW,
            WIDEST_VIEW);
  }

  /** The kind of colour blindness that the picture is corrected for. */
  public Optional<Vision> vision() {
    return Vision.withKey(choice(Setting.CORRECTION));
  }

  public Sight sight() {
    return vision()
        .map(kind -> Sight.PLAIN.correctedFor(kind, share(Setting.CORRECTION_STRENGTH)))
        .orElse(Sight.PLAIN);
  }

  public PlayerSettings with(Setting setting, Object value) {
    return with(Words.key(setting), value);
  }

  String text(String key) {
    return values.get(key) instanceof String text ? text : "";
  }

  PlayerSettings with(String key, Object value) {
    SortedMap<String, Object> changed = new TreeMap<>(values);
    changed.put(key, value);
    return new PlayerSettings(changed);
  }
}
