package dev.deckle.shared.io.glb;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.math.Quat;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/**
 * A GLB opened up for small changes to its JSON, which leave all else, such as animations, as it
 * is.
 */
public final class GlbFile {
  static final int MAGIC = 0x46546C67;
  private static final int JSON_CHUNK = 0x4E4F534A;
  private static final int BINARY_CHUNK = 0x004E4942;
  private static final int FILE_HEADER = 12;
  private static final int CHUNK_HEADER = 8;

  private final ObjectNode json;
  private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

  /** Takes a well-formed GLB, such as the converter writes. */
  public GlbFile(String name, byte[] glb) {
    int start = FILE_HEADER + CHUNK_HEADER;
    int end = start + ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(FILE_HEADER);
    json = JsonText.parse(name, Arrays.copyOfRange(glb, start, end));
    if (glb.length > end) {
      binary.write(glb, end + CHUNK_HEADER, glb.length - end - CHUNK_HEADER);
    }
  }

  /** The addresses of the pictures that it expects to find in other files. */
  public List<String> outsidePictures() {
    return json.path("images").findValuesAsText("uri").stream().distinct().toList();
  }

  /** Counts every use of a mesh, without reading any. */
  public long triangles() {
    return json.path("nodes")
        .valueStream()
        .filter(node -> node.has("mesh"))
        .flatMap(
            node ->
                json.path("meshes").path(node.get("mesh").asInt()).path("primitives").valueStream())
        .mapToLong(
            primitive ->
                json.path("accessors")
                        .path(primitive.path("indices").asInt())
                        .path("count")
                        .asLong()
                    / 3)
        .sum();
  }

  /**
   * Gives a material an extra texture at an address, unless it has one of that name. Says whether
   * it did.
   */
  public boolean carry(int material, String name, String address) {
    if (!(json.path("materials").path(material) instanceof ObjectNode owner)
        || TextureSlots.extrasOf(owner).containsKey(name)) {
      return false;
    }
    json.withArrayProperty("images").addObject().put("uri", address);
    json.withArrayProperty("textures").addObject().put("source", json.path("images").size() - 1);
    owner
        .withObjectProperty("extras")
        .putObject(TextureSlots.memberFor(name))
        .put("index", json.path("textures").size() - 1);
    return true;
  }

  JsonNode json() {
    return json;
  }

  /** Empty where there is no such view inside the file. */
  byte[] view(int index) {
    JsonNode view = json.path("bufferViews").path(index);
    int start = view.path("byteOffset").asInt();
    int length = view.path("byteLength").asInt();
    return view.path("buffer").asInt() != 0
            || start < 0
            || length < 0
            || length > binary.size() - start
        ? new byte[0]
        : Arrays.copyOfRange(binary.toByteArray(), start, start + length);
  }

  /** Puts a picture inside, in place of its address. */
  public void embed(String address, byte[] picture, String mimeType) {
    ArrayNode views = json.withArrayProperty("bufferViews");
    views
        .addObject()
        .put("buffer", 0)
        .put("byteOffset", binary.size())
        .put("byteLength", picture.length);
    binary.writeBytes(padded(picture, 0));
    ((ObjectNode) json.path("buffers").path(0)).put("byteLength", binary.size());
    for (JsonNode image : json.path("images")) {
      if (image.path("uri").asText().equals(address)) {
        ((ObjectNode) image)
            .put("bufferView", views.size() - 1)
            .put("mimeType", mimeType)
            .remove("uri");
      }
    }
  }

  /** Hangs the default scene from a new root, which scales and then turns it. */
  public void transform(double scale, Quat rotation) {
    ObjectNode scene = (ObjectNode) json.path("scenes").path(json.path("scene").asInt());
    ArrayNode nodes = json.withArrayProperty("nodes");
    ObjectNode root = nodes.addObject();
    root.set("children", scene.get("nodes"));
    root.putArray("scale").add(scale).add(scale).add(scale);
    root.putArray("rotation")
        .add(rotation.x())
        .add(rotation.y())
        .add(rotation.z())
        .add(rotation.w());
    scene.putArray("nodes").add(nodes.size() - 1);
  }

  public byte[] bytes() {
    byte[] text = padded(json.toString().getBytes(UTF_8), ' ');
    ByteBuffer glb =
        ByteBuffer.allocate(FILE_HEADER + 2 * CHUNK_HEADER + text.length + binary.size())
            .order(ByteOrder.LITTLE_ENDIAN);
    return glb.putInt(MAGIC)
        .putInt(2)
        .putInt(glb.capacity())
        .putInt(text.length)
        .putInt(JSON_CHUNK)
        .put(text)
        .putInt(binary.size())
        .putInt(BINARY_CHUNK)
        .put(binary.toByteArray())
        .array();
  }

  private static byte[] padded(byte[] bytes, int filler) {
    byte[] padded = Arrays.copyOf(bytes, (bytes.length + 3) / 4 * 4);
    Arrays.fill(padded, bytes.length, padded.length, (byte) filler);
    return padded;
  }
}
