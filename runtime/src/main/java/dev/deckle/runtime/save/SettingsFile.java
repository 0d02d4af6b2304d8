package dev.deckle.runtime.save;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.menu.PlayerSettings;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How a player's settings are kept. Those of a newer game, or of other kinds, are left in the file.
 */
final class SettingsFile {
  static final Form<PlayerSettings> FORM =
      new Form<>(
          "settings", PlayerSettings.NONE, List.of(), SettingsFile::read, SettingsFile::write);

  private SettingsFile() {}

  private static PlayerSettings read(ObjectNode json) {
    SortedMap<String, Object> values = new TreeMap<>();
    Form.member(json, "chosen", JsonNode::isObject)
        .forEachEntry(
            (key, value) -> {
              if (value.isNumber()) {
                values.put(key, value.doubleValue());
              } else if (value.isBoolean()) {
                values.put(key, value.booleanValue());
              } else if (value.isTextual()) {
                values.put(key, value.textValue());
              }
            });
    return new PlayerSettings(values);
  }

  private static void write(PlayerSettings settings, ObjectNode json) {
    ObjectNode chosen = json.withObjectProperty("chosen");
    settings
        .values()
        .forEach(
            (key, value) -> {
              if (value instanceof Double number) {
                chosen.put(key, Numbers.clamp(number, -Double.MAX_VALUE, Double.MAX_VALUE));
              } else if (value instanceof Boolean yes) {
                chosen.put(key, yes);
              } else {
                chosen.put(key, value.toString());
              }
            });
  }
}
