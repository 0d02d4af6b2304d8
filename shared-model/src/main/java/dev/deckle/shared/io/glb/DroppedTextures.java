package dev.deckle.shared.io.glb;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.problem.Refusal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.Map;

/**
 * Gives a converted model back the textures that its glTF had in extras, and in extensions that the
 * converter does not know.
 */
public final class DroppedTextures {
  private DroppedTextures() {}

  /** {@code source} is a whole GLB or glTF that the converter has accepted. */
  public static void restore(String name, byte[] source, GlbFile converted) {
    try {
      copy(name, source, converted);
    } catch (Refusal sloppy) {
      /* The converter is the more forgiving reader, and what it made is still a model. */
    }
  }

  private static void copy(String name, byte[] source, GlbFile converted) {
    boolean binary =
        ByteBuffer.wrap(source).order(ByteOrder.LITTLE_ENDIAN).getInt(0) == GlbFile.MAGIC;
    GlbFile glb = binary ? new GlbFile(name, source) : null;
    JsonNode json = glb == null ? JsonText.parse(name, source) : glb.json();
    JsonNode materials = converted.json().path("materials");
    for (JsonNode original : json.path("materials")) {
      for (int i = 0; i < materials.size(); i++) {
        if (json.path("materials").size() > 1
            && !materials.get(i).path("name").equals(original.path("name"))) {
          continue;
        }
        for (Map.Entry<String, Integer> slot : TextureSlots.extrasOf(original).entrySet()) {
          JsonNode image =
              json.path("images")
                  .path(json.path("textures").path(slot.getValue()).path("source").asInt(-1));
          String address = image.path("uri").asText();
          if (!address.isEmpty() && !address.startsWith("data:")) {
            converted.carry(i, slot.getKey(), address);
            continue;
          }
          byte[] content =
              address.isEmpty() && glb != null
                  ? glb.view(image.path("bufferView").asInt(-1))
                  : decoded(address);
          Picture.Header header =
              new Picture(content).header().filter(Picture.Header::isPngOrJpeg).orElse(null);
          String standIn = "data:" + slot.getValue();
          if (header != null && converted.carry(i, slot.getKey(), standIn)) {
            converted.embed(standIn, content, "image/" + header.format());
          }
        }
      }
    }
  }

  private static byte[] decoded(String address) {
    try {
      return Base64.getMimeDecoder().decode(address.substring(address.indexOf(',') + 1));
    } catch (IllegalArgumentException damaged) {
      return new byte[0];
    }
  }
}
