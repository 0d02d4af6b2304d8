package dev.deckle.shared.io.glb;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.fasterxml.jackson.databind.ObjectReader;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.ImageModel;
import de.javagl.jgltf.model.MaterialModel;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.TextureModel;
import de.javagl.jgltf.model.io.JacksonUtils;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.RawGltfDataReader;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the default scene of a GLB, in its rest pose, as one mesh with its animations. It opens no
 * other file.
 */
public final class GlbReader {
  private static final int HEADER_BYTES = 20;

  /** Normals that differ by less than this light no pixel differently. */
  private static final double ONE_PLANE = 1e-3;

  /** How many of a vertex's faces are looked through for one in the same plane. */
  private static final int MOST_NEIGHBOURS = 8;

  private static final int DEEPEST_NODE = 256;

  /** How the name of a node starts that is a hull, and is not drawn. */
  private static final String COLLISION = "UCX_";

  private static final Surface UNPAINTED = Surface.plain("", new Colour(0xc8c8c8));

  /**
   * JglTF's own reader studies glTF's classes afresh for each file, which takes longer than reading
   * most.
   */
  private static final class Json {
    static final com.fasterxml.jackson.databind.ObjectMapper MAPPER =
        JacksonUtils.createObjectMapper();
    static final ObjectReader READER = MAPPER.readerFor(GlTF.class);
  }

  private final Map<MaterialModel, Surface> surfaces = new HashMap<>();
  private final Map<ImageModel, Picture> pictures = new HashMap<>();
  private final RigReader rig;

  private final Opened opened;

  /**
   * JglTF's model has no place for the textures of extensions, so they are found in the file's own
   * materials.
   */
  private record Opened(GltfModel model, GlTF declared) {}

  private GlbReader(Opened opened) {
    this.opened = opened;
    rig = new RigReader(opened.model);
  }

  /**
   * Refuses, naming {@code file}, what is damaged or has no triangles. Collision nodes are left
   * out, unless it has nothing else.
   */
  public static Mesh read(String file, byte[] glb) {
    Mesh mesh =
        fromScene(
            file,
            glb,
            (model, nodes) -> {
              List<NodeModel> drawn = nodes.stream().filter(node -> !isCollision(node)).toList();
              return meshOf(model, drawn.isEmpty() ? nodes : drawn);
            });
    if (mesh.triangleCount() == 0) {
      throw new Refusal(Place.of(file), "It has no triangles. Export the model with its faces.");
    }
    return requireFinite(file, mesh);
  }

  /** Does the part of a first reading that needs no file, so that a waiting thread can. */
  public static void warmUp() {
    requireNonNull(Json.READER);
  }

  /** The mesh of each node, where it stands in the scene. */
  public static List<Mesh> parts(String file, byte[] glb) {
    return parts(file, glb, node -> true);
  }

  /**
   * As {@link #parts}, for the nodes that an artist has named as hulls. It is quick where there are
   * none.
   */
  public static List<Mesh> collisionParts(String file, byte[] glb) {
    requireWhole(file, glb, glb.length);
    long declared =
        Integer.toUnsignedLong(
            ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(HEADER_BYTES - 8));
    String json =
        new String(
            glb,
            HEADER_BYTES,
            (int) Math.min(declared, glb.length - HEADER_BYTES),
            StandardCharsets.ISO_8859_1);
    return json.contains(COLLISION) ? parts(file, glb, GlbReader::isCollision) : List.of();
  }

  private static List<Mesh> parts(String file, byte[] glb, Predicate<NodeModel> wanted) {
    return fromScene(
            file,
            glb,
            (model, nodes) ->
                nodes.stream().filter(wanted).map(node -> meshOf(model, List.of(node))).toList())
        .stream()
        .filter(part -> part.triangleCount() > 0)
        .map(part -> requireFinite(file, part))
        .toList();
  }

  /** Gives {@code reading} the nodes of the default scene that have meshes. */
  private static <T> T fromScene(
      String file, byte[] glb, BiFunction<Opened, List<NodeModel>, T> reading) {
    requireWhole(file, glb, glb.length);
    try {
      RawGltfData raw = RawGltfDataReader.read(new ByteArrayInputStream(glb));
      GltfAssetV2 asset =
          new GltfAssetV2(Json.READER.readValue(raw.getJsonString()), raw.getBinaryData());
      int scene = requireNonNullElse(asset.getGltf().getScene(), 0);
      GltfModel model = GltfModels.create(asset);
      List<NodeModel> nodes = new ArrayList<>();
      model.getSceneModels().get(scene).getNodeModels().forEach(node -> gather(node, 0, nodes));
      return reading.apply(new Opened(model, asset.getGltf()), nodes);
    } catch (IOException | RuntimeException broken) {
      // JglTF does not validate, so damage shows as any kind of exception.
      throw damaged(file, "its content is not valid glTF");
    }
  }

  private static void gather(NodeModel node, int depth, List<NodeModel> nodes) {
    if (depth > DEEPEST_NODE) {
      throw new IllegalArgumentException("Nodes are nested too deeply");
    }
    if (!node.getMeshModels().isEmpty()) {
      nodes.add(node);
    }
    node.getChildren().forEach(child -> gather(child, depth + 1, nodes));
  }

  private static boolean isCollision(NodeModel node) {
    return Stream.iterate(node, Objects::nonNull, NodeModel::getParent)
        .limit(DEEPEST_NODE)
        .anyMatch(each -> requireNonNullElse(each.getName(), "").startsWith(COLLISION));
  }

  private static Mesh meshOf(Opened model, List<NodeModel> nodes) {
    GlbReader reader = new GlbReader(model);
    nodes.forEach(reader::add);
    return new Mesh(reader.rig.build());
  }

  private static Mesh requireFinite(String file, Mesh mesh) {
    if (!Double.isFinite(mesh.bounds().diagonal())) {
      throw damaged(file, "a vertex is not a number");
    }
    return mesh;
  }

  /** Refuses a file whose first bytes do not announce a GLB of the length that it has. */
  public static void requireWhole(String file, byte[] start, long length) {
    ByteBuffer header = ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN);
    if (start.length < HEADER_BYTES || header.getInt(0) != GlbFile.MAGIC) {
      throw damaged(file, "it is not a GLB");
    }
    if (header.getInt(8) > length) {
      throw damaged(file, "it is cut off after " + length + " of " + header.getInt(8) + " bytes");
    }
  }

  private static Refusal damaged(String file, String cause) {
    return new Refusal(
        Place.of(file),
        "The model is damaged: " + cause + ". Bring back an earlier copy, or import it again.");
  }

  private void add(NodeModel node) {

    for (MeshModel mesh : node.getMeshModels()) {
      for (MeshPrimitiveModel primitive : mesh.getMeshPrimitiveModels()) {
        if (primitive.getMode() == GltfConstants.GL_TRIANGLES) {
          add(section(primitive), node, primitive);
        }
      }
    }
  }

  private void add(Section section, NodeModel node, MeshPrimitiveModel primitive) {
    if (section.triangleCount() == 0) {
      return;
    }
    boolean skinned = primitive.getAttributes().containsKey("JOINTS_0");
    if (!primitive.getAttributes().containsKey("NORMAL")) {
      IntArrayList origins = new IntArrayList();
      rig.add(
          flatShaded(skinned ? section : section.withoutRepeats(), origins),
          origins::get,
          node,
          primitive);
    } else {
      rig.add(skinned ? section : section.withoutRepeats(), vertex -> vertex, node, primitive);
    }
  }

  private Section section(MeshPrimitiveModel primitive) {
    Map<String, AccessorModel> attributes = primitive.getAttributes();
    int count = requireNonNull(attributes.get("POSITION")).getCount();
    float[] vertices = new float[Math.multiplyExact(count, Section.STRIDE)];
    for (int start = 0; start < vertices.length; start += Section.STRIDE) {
      Arrays.fill(vertices, start + Section.COLOUR, start + Section.STRIDE, 1);
    }
    copy(attributes.get("POSITION"), vertices, 0);
    copy(attributes.get("NORMAL"), vertices, Section.NORMAL);
    copy(attributes.get("TEXCOORD_0"), vertices, Section.UV);
    copy(attributes.get("COLOR_0"), vertices, Section.COLOUR);
    AccessorModel listed = primitive.getIndices();
    int[] indices =
        listed == null
            ? IntStream.range(0, count).toArray()
            : IntStream.range(0, listed.getCount())
                .map(
                    i ->
                        Objects.checkIndex(
                            (int) Accessors.number(listed.getAccessorData(), i, 0), count))
                .toArray();
    MaterialModel material = primitive.getMaterialModel();
    Surface surface =
        material == null ? UNPAINTED : surfaces.computeIfAbsent(material, this::surface);
    return new Section(surface, vertices, Arrays.copyOf(indices, indices.length / 3 * 3));
  }

  /**
   * Neighbours in one plane, such as the halves of a quad, go on sharing vertices. {@code origins}
   * is given the source of each new one.
   */
  private static Section flatShaded(Section section, IntArrayList origins) {
    SectionBuilder flat = new SectionBuilder(section.surface());
    float[] vertices = section.vertices().clone();
    int[] latest = new int[section.vertexCount()];
    Arrays.fill(latest, -1);
    // For each new vertex: its normal, and the one before it that has the same source.
    FloatArrayList normals = new FloatArrayList();
    IntArrayList earlier = new IntArrayList();
    for (int triangle = 0; triangle < section.triangleCount(); triangle++) {
      Vec3 normal = section.triangle(triangle).normal();
      int[] corners = new int[3];
      for (int i = 0; i < 3; i++) {
        int vertex = section.indices()[3 * triangle + i];
        int start = vertex * Section.STRIDE;
        int copy = latest[vertex];
        for (int tried = 1;
            copy >= 0 && Vec3.at(normals.buffer, 3 * copy).distance(normal) > ONE_PLANE;
            tried++) {
          copy = tried < MOST_NEIGHBOURS ? earlier.get(copy) : -1;
        }
        if (copy < 0) {
          Section.put(vertices, start + Section.NORMAL, normal);
          copy = flat.vertex(vertices, start);
          normals.add(vertices, start + Section.NORMAL, 3);
          origins.add(vertex);
          earlier.add(latest[vertex]);
          latest[vertex] = copy;
        }
        corners[i] = copy;
      }
      flat.triangle(corners[0], corners[1], corners[2]);
    }
    return flat.build();
  }

  private static void copy(@Nullable AccessorModel accessor, float[] vertices, int offset) {
    if (accessor == null) {
      return;
    }
    float[] numbers = Accessors.floats(accessor);
    int width = accessor.getElementType().getNumComponents();
    for (int vertex = 0; vertex < accessor.getCount(); vertex++) {
      System.arraycopy(numbers, vertex * width, vertices, vertex * Section.STRIDE + offset, width);
    }
  }

  private Surface surface(MaterialModel declared) {
    MaterialModelV2 material = (MaterialModelV2) declared;
    Vec3 glow = Vec3.at(material.getEmissiveFactor(), 0);
    return new Surface(
        requireNonNullElse(material.getName(), ""),
        Colour.ofLinear(Vec3.at(material.getBaseColorFactor(), 0)),
        pictureOf(material.getBaseColorTexture()).orElse(null),
        material.isDoubleSided(),
        material.getAlphaMode() != MaterialModelV2.AlphaMode.OPAQUE,
        false,
        extraTextures(material),
        /* An OBJ names a glow texture and leaves its colour black. */
        glow.length() == 0 ? Colour.WHITE : Colour.ofLinear(glow));
  }

  private SortedMap<String, Picture> extraTextures(MaterialModel material) {
    SortedMap<String, Picture> found = new TreeMap<>();
    List<TextureModel> textures = opened.model.getTextureModels();
    if (!textures.isEmpty()) {
      Object declared =
          opened.declared.getMaterials().get(opened.model.getMaterialModels().indexOf(material));
      TextureSlots.extrasOf(Json.MAPPER.valueToTree(declared))
          .forEach(
              (name, index) -> {
                if (index >= 0 && index < textures.size()) {
                  /* A single pixel stands for a picture that was missing at import, and would glow white. */
                  pictureOf(textures.get(index))
                      .filter(
                          picture ->
                              picture
                                  .header()
                                  .filter(size -> size.width() > 1 || size.height() > 1)
                                  .isPresent())
                      .ifPresent(picture -> found.put(name, picture));
                }
              });
    }
    return found;
  }

  private Optional<Picture> pictureOf(@Nullable TextureModel texture) {
    return Optional.ofNullable(texture)
        .map(TextureModel::getImageModel)
        .filter(image -> image.getImageData() != null)
        .map(image -> pictures.computeIfAbsent(image, GlbReader::picture));
  }

  private static Picture picture(ImageModel image) {
    ByteBuffer data = image.getImageData();
    byte[] bytes = new byte[data.remaining()];
    data.get(bytes);
    return new Picture(bytes);
  }
}
