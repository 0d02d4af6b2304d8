package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Affine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What moves a mesh: its nodes, its animations, and a skin for each of its sections.
 *
 * @param nodes each after its parent
 * @param frame applied last, as an object's scale is
 */
public record Rig(List<Node> nodes, List<Skin> skins, List<Animation> animations, Affine frame) {
  /** The rig of a mesh that has no animations. */
  public static final Rig NONE = new Rig(List.of(), List.of(), List.of(), Affine.NONE);

  /**
   * One link of the model's tree.
   *
   * @param parent -1 for a root
   * @param matrix stands in for {@code rest} where the file gives one and nothing animates the node
   */
  public record Node(int parent, NodePose rest, @Nullable Affine matrix) {}

  /** A time in an animation. */
  public record Moment(Animation animation, double time) {}

  public List<String> names() {
    return animations.stream().map(Animation::name).toList();
  }

  /** An empty name means the first. */
  public Optional<Animation> animation(String name) {
    return animations.stream()
        .filter(each -> name.isEmpty() || each.name().equals(name))
        .findFirst();
  }

  /** The sections at a share of the way from one moment to another. Null is the rest pose. */
  public List<Section> pose(@Nullable Moment from, @Nullable Moment to, double share) {
    NodePose[] locals = locals(to);
    NodePose[] before = share < 1 ? locals(from) : locals;
    List<Affine> places = new ArrayList<>(nodes.size());
    for (int i = 0; i < locals.length; i++) {
      Node node = nodes.get(i);
      Affine local =
          node.matrix != null
              ? node.matrix
              : (share < 1 ? before[i].towards(locals[i], share) : locals[i]).affine();
      places.add((node.parent < 0 ? frame : places.get(node.parent)).times(local));
    }
    return skins.stream().map(skin -> skin.posed(places)).toList();
  }

  Rig transformed(Affine transform) {
    return new Rig(nodes, skins, animations, transform.times(frame));
  }

  private NodePose[] locals(@Nullable Moment moment) {
    NodePose[] locals = nodes.stream().map(Node::rest).toArray(NodePose[]::new);
    if (moment != null) {
      for (Keys keys : moment.animation.channels()) {
        locals[keys.node()] = keys.apply(locals[keys.node()], moment.time);
      }
    }
    return locals;
  }
}
