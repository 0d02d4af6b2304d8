package dev.deckle.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.io.glb.GlbReader;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A small animated GLB: a strip 2 m tall, skinned to a hip and a knee, and a triangle that hangs
 * from a node of its own.
 *
 * <p>“Bend” turns the knee 90° about Z in a second. “Slide” takes the triangle 2 m along X in two,
 * on a cubic with flat ends. The third has no name, and triples the triangle's size in one step at
 * half a second.
 */
public final class Puppet {
  private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
  private final List<String> views = new ArrayList<>();
  private final List<String> accessors = new ArrayList<>();

  private Puppet() {}

  public static byte[] glb() {
    return glb(UnaryOperator.identity());
  }

  /** With a change to its JSON. */
  public static byte[] glb(UnaryOperator<String> change) {
    Puppet puppet = new Puppet();
    float half = (float) Math.sqrt(0.5);
    puppet.floats(
        "VEC3", 3, -0.25f, 0, 0, 0.25f, 0, 0, 0.25f, 2, 0, -0.25f, 0, 0, 0.25f, 2, 0, -0.25f, 2, 0);
    puppet.add(
        "VEC4",
        5121,
        6,
        new byte[] {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0});
    puppet.floats(
        "VEC4", 4, 1, 0, 0, 0, 0.5f, 0.5f, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0);
    puppet.floats(
        "MAT4", 16, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1,
        0, 0, -1, 0, 1);
    puppet.floats("VEC3", 3, 0, 0, 0, 0.1f, 0, 0, 0, 0.1f, 0);
    puppet.floats("SCALAR", 1, 0, 1);
    puppet.floats("VEC4", 4, 0, 0, 0, 1, 0, 0, half, half);
    puppet.floats("SCALAR", 1, 0, 2);
    puppet.floats("VEC3", 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0);
    puppet.floats("SCALAR", 1, 0, 0.5f);
    puppet.floats("VEC3", 3, 1, 1, 1, 3, 3, 3);
    String json =
        """
        {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1, 3]}],
         "nodes": [{"mesh": 0, "skin": 0}, {"name": "hip", "children": [2]}, {"name": "knee", "translation": [0, 1, 0]}, {"name": "chip", "mesh": 1}],
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}, {"primitives": [{"attributes": {"POSITION": 4}}]}],
         "skins": [{"joints": [1, 2], "inverseBindMatrices": 3}],
         "animations": [
          {"name": "Bend", "samplers": [{"input": 5, "output": 6}], "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]},
          {"name": "Slide", "samplers": [{"input": 7, "output": 8, "interpolation": "CUBICSPLINE"}], "channels": [{"sampler": 0, "target": {"node": 3, "path": "translation"}}]},
          {"samplers": [{"input": 9, "output": 10, "interpolation": "STEP"}], "channels": [{"sampler": 0, "target": {"node": 3, "path": "scale"}}]}],
         "buffers": [{"byteLength": %s}], "bufferViews": %s, "accessors": %s}
        """
            .formatted(puppet.binary.size(), puppet.views, puppet.accessors);
    String changed = change.apply(json);
    byte[] text = (changed + " ".repeat(-changed.length() & 3)).getBytes(UTF_8);
    ByteBuffer glb =
        ByteBuffer.allocate(28 + text.length + puppet.binary.size()).order(ByteOrder.LITTLE_ENDIAN);
    return glb.put("glTF".getBytes(UTF_8))
        .putInt(2)
        .putInt(glb.capacity())
        .putInt(text.length)
        .put("JSON".getBytes(UTF_8))
        .put(text)
        .putInt(puppet.binary.size())
        .put("BIN\0".getBytes(UTF_8))
        .put(puppet.binary.toByteArray())
        .array();
  }

  public static Mesh mesh() {
    return GlbReader.read("puppet.glb", glb());
  }

  private void floats(String type, int width, float... numbers) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(numbers);
    add(type, 5126, numbers.length / width, bytes.array());
  }

  private void add(String type, int component, int count, byte[] bytes) {
    accessors.add(
        "{\"bufferView\": %s, \"type\": \"%s\", \"componentType\": %s, \"count\": %s}"
            .formatted(views.size(), type, component, count));
    views.add(
        "{\"buffer\": 0, \"byteOffset\": %s, \"byteLength\": %s}"
            .formatted(binary.size(), bytes.length));
    binary.writeBytes(bytes);
  }
}
