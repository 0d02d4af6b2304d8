package dev.deckle.shared.io.migration;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.schema.FileRef;

/** Format 1 has a timeline's clips in one list, and an effect of its own for moving an object. */
final class ClipsOnTracks implements Migration {
  private static final int ID_LENGTH = 16;

  @Override
  public String summary() {
    return "Each clip of a timeline gets a track of its own.";
  }

  @Override
  public void apply(String file, ObjectNode json) {
    if (!file.startsWith("timelines/")
        || json.has("tracks")
        || !(json.get("clips") instanceof ArrayNode clips)) {
      return;
    }
    json.remove("clips");
    ArrayNode tracks = json.putArray("tracks");
    for (JsonNode clip : clips) {
      if (clip.get("effect") instanceof ObjectNode effect
          && effect.path("type").asText().equals("move-object")) {
        animatePosition(effect);
      }
      String id = FileRef.of("", ("track of " + clip.path("id").asText()).getBytes(UTF_8)).hash();
      tracks
          .addObject()
          .put("id", id.substring(0, ID_LENGTH))
          .put("name", clip.path("name").asText("Clip"))
          .putArray("clips")
          .add(clip);
    }
  }

  private static void animatePosition(ObjectNode effect) {
    JsonNode object = effect.remove("object");
    JsonNode by = effect.remove("by");
    ObjectNode target =
        effect
            .put("type", "animate-vector")
            .put("way", "by")
            .putObject("animates")
            .put("owner", "object")
            .put("property", "placement.position")
            .putObject("object")
            .put("kind", "chosen");
    if (object != null) {
      target.set("which", object);
    }
    effect.putArray("from").add(0).add(0).add(0);
    effect.set("to", by == null ? effect.arrayNode().add(0).add(1).add(0) : by);
  }
}
