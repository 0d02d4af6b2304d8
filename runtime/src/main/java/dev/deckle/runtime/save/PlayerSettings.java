package dev.deckle.runtime.save;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/**
 * What a player has chosen. Each is empty until they choose.
 *
 * @param language a BCP 47 tag
 * @param size of the window, such as 1280x720
 */
public record PlayerSettings(String language, String size) {
  public static final PlayerSettings NONE = new PlayerSettings("", "");
  static final Form<PlayerSettings> FORM =
      new Form<>("settings", NONE, List.of(), PlayerSettings::read, PlayerSettings::write);

  public PlayerSettings withLanguage(String tag) {
    return new PlayerSettings(tag, size);
  }

  public PlayerSettings withSize(int width, int height) {
    return new PlayerSettings(language, width + "x" + height);
  }

  private static PlayerSettings read(ObjectNode json) {
    return new PlayerSettings(
        Form.member(json, "language", JsonNode::isTextual).asText(),
        Form.member(json, "size", JsonNode::isTextual).asText());
  }

  private void write(ObjectNode json) {
    json.put("language", language).put("size", size);
  }
}
