package dev.deckle.shared.io.glb;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deckle.shared.material.TextureUse;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Finds the textures of a glTF material: every member whose name ends in "Texture", in its
 * extensions and extras too.
 */
final class TextureSlots {
  private static final String ENDING = "Texture";
  private static final Map<String, String> RENAMED =
      Map.of(
          "emissive",
          TextureUse.GLOW.word(),
          "diffuse transmission",
          TextureUse.TRANSLUCENCY.word());

  private TextureSlots() {}

  /**
   * The number of each texture but the main one, by its name in words: {@code coverMaskTexture} is
   * "cover mask".
   */
  static SortedMap<String, Integer> extrasOf(JsonNode material) {
    SortedMap<String, Integer> found = new TreeMap<>();
    gather(material, found);
    /* The older way of shading names the main texture again. */
    found.keySet().removeAll(Set.of("base color", "diffuse"));
    return found;
  }

  /** The member that is read back under a name. */
  static String memberFor(String name) {
    return name + ENDING;
  }

  private static void gather(JsonNode holder, Map<String, Integer> found) {
    for (Map.Entry<String, JsonNode> member : holder.properties()) {
      JsonNode index = member.getValue().path("index");
      if (member.getKey().endsWith(ENDING) && index.isInt()) {
        String name =
            member
                .getKey()
                .replaceFirst(ENDING + "$", "")
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT);
        found.putIfAbsent(RENAMED.getOrDefault(name, name), index.asInt());
      } else {
        gather(member.getValue(), found);
      }
    }
  }
}
