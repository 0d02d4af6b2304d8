package dev.deckle.shared.io.glb;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AnimationModel;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.SkinModel;
import dev.deckle.shared.geometry.mesh.Animation;
import dev.deckle.shared.geometry.mesh.Keys;
import dev.deckle.shared.geometry.mesh.NodePose;
import dev.deckle.shared.geometry.mesh.Rig;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Skin;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers the nodes, skins and animations of a glTF scene. Morph targets are left out. */
final class RigReader {
  private static final int DEEPEST_NODE = 256;
  private static final Map<String, Keys.Part> PARTS =
      Map.of(
          "translation",
          Keys.Part.POSITION,
          "rotation",
          Keys.Part.ROTATION,
          "scale",
          Keys.Part.SCALE);

  private final List<AnimationModel> declared;
  private final Set<NodeModel> animated;
  private final Map<NodeModel, Integer> numbers = new HashMap<>();
  private final List<Rig.Node> nodes = new ArrayList<>();
  private final List<Skin> skins = new ArrayList<>();

  RigReader(GltfModel model) {
    declared = model.getAnimationModels();
    animated =
        declared.stream()
            .flatMap(RigReader::channels)
            .map(AnimationModel.Channel::getNodeModel)
            .collect(Collectors.toSet());
  }

  /**
   * Adds a section that hangs from a node.
   *
   * @param origins for each of its vertices, the one in the file that it is a copy of
   */
  void add(
      Section section, IntUnaryOperator origins, NodeModel node, MeshPrimitiveModel primitive) {
    SkinModel skin = node.getSkinModel();
    AccessorModel joints = primitive.getAttributes().get("JOINTS_0");
    AccessorModel weights = primitive.getAttributes().get("WEIGHTS_0");
    if (skin == null || joints == null || weights == null) {
      skins.add(Skin.rigid(section, number(node, 0)));
      return;
    }
    List<Skin.Bone> bones = bones(skin);
    // What no bone holds stays with the mesh's own node.
    bones.add(new Skin.Bone(number(node, 0), Affine.NONE));
    float[] givenJoints = Accessors.floats(joints);
    float[] givenWeights = Accessors.floats(weights);
    int[] chosen = new int[Skin.SHARES * section.vertexCount()];
    float[] shares = new float[chosen.length];
    for (int vertex = 0; vertex < section.vertexCount(); vertex++) {
      int from = Skin.SHARES * origins.applyAsInt(vertex);
      int to = Skin.SHARES * vertex;
      double total =
          IntStream.range(from, from + Skin.SHARES).mapToDouble(i -> givenWeights[i]).sum();
      for (int i = 0; i < Skin.SHARES; i++) {
        shares[to + i] = total > 0 ? (float) (givenWeights[from + i] / total) : 1f / Skin.SHARES;
        chosen[to + i] =
            givenWeights[from + i] > 0
                ? Objects.checkIndex((int) givenJoints[from + i], bones.size() - 1)
                : bones.size() - 1;
      }
    }
    skins.add(new Skin(section, bones, chosen, shares));
  }

  Rig build() {
    List<Animation> animations = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (AnimationModel animation : declared) {
      List<Keys> keyed = channels(animation).map(this::keys).toList();
      if (!keyed.isEmpty()) {
        String given = requireNonNullElse(animation.getName(), "").strip();
        String stem = given.isEmpty() ? "Animation" : given;
        String name = stem;
        for (int copy = 2; !taken.add(name); copy++) {
          name = stem + " " + copy;
        }
        animations.add(new Animation(name, keyed));
      }
    }
    return new Rig(List.copyOf(nodes), List.copyOf(skins), List.copyOf(animations), Affine.NONE);
  }

  private static Stream<AnimationModel.Channel> channels(AnimationModel animation) {
    return animation.getChannels().stream()
        .filter(channel -> channel.getNodeModel() != null && PARTS.containsKey(channel.getPath()));
  }

  private Keys keys(AnimationModel.Channel channel) {
    AnimationModel.Sampler sampler = channel.getSampler();
    Keys.Between between =
        switch (sampler.getInterpolation()) {
          case STEP -> Keys.Between.STEP;
          case LINEAR -> Keys.Between.LINEAR;
          case CUBICSPLINE -> Keys.Between.CUBIC;
        };
    return new Keys(
        number(channel.getNodeModel(), 0),
        requireNonNull(PARTS.get(channel.getPath())),
        between,
        Accessors.floats(sampler.getInput()),
        Accessors.floats(sampler.getOutput()));
  }

  private List<Skin.Bone> bones(SkinModel skin) {
    AccessorModel inverses = skin.getInverseBindMatrices();
    float[] matrices = inverses == null ? null : Accessors.floats(inverses);
    List<Skin.Bone> bones = new ArrayList<>();
    for (NodeModel joint : skin.getJoints()) {
      bones.add(
          new Skin.Bone(
              number(joint, 0),
              matrices == null ? Affine.NONE : Accessors.affine(matrices, 16 * bones.size())));
    }
    return bones;
  }

  private int number(NodeModel node, int depth) {
    if (depth > DEEPEST_NODE) {
      throw new IllegalArgumentException("Nodes are nested too deeply");
    }
    Integer known = numbers.get(node);
    if (known != null) {
      return known;
    }
    int parent = node.getParent() == null ? -1 : number(node.getParent(), depth + 1);
    float[] turn = node.getRotation();
    NodePose rest =
        new NodePose(
            node.getTranslation() == null ? Vec3.ZERO : Vec3.at(node.getTranslation(), 0),
            turn == null ? Quat.NONE : new Quat(turn[0], turn[1], turn[2], turn[3]).unit(),
            node.getScale() == null ? Vec3.ONE : Vec3.at(node.getScale(), 0));
    nodes.add(
        new Rig.Node(
            parent,
            rest,
            node.getMatrix() == null || animated.contains(node)
                ? null
                : Accessors.affine(node.getMatrix(), 0)));
    numbers.put(node, nodes.size() - 1);
    return nodes.size() - 1;
  }
}
