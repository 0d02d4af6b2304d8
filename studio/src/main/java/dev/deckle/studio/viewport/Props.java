package dev.deckle.studio.viewport;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.figurine.Figurine;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;

/**
 * Some meshes, each in a look and a place. A node is kept for as long as it shows the same, so
 * moving them is cheap.
 */
public final class Props extends Group {
  /** One of them. */
  public record Prop(Mesh mesh, Look look, Affine place) {
    /** The models of some objects in the world's space, all moved alike. */
    public static List<Prop> of(List<SceneObject> objects, Affine move, Document document) {
      return objects.stream()
          .flatMap(
              object ->
                  document.meshOf(object).stream()
                      .map(
                          mesh ->
                              new Prop(
                                  mesh,
                                  object.component(Look.class).orElseThrow(),
                                  move.times(object.placement().toWorld()))))
          .toList();
    }

    /** The parts of a companion. */
    public static Stream<Prop> of(List<Figurine.Posed> parts, Affine place) {
      return parts.stream()
          .map(part -> new Prop(part.mesh(), part.limb().look(), place.times(part.toCompanion())));
    }
  }

  private record Shown(Mesh mesh, List<Finish> finishes, Vec3 size) {}

  private final FxMeshes meshes = new FxMeshes();
  private final List<Shown> shown = new ArrayList<>();

  void show(List<Prop> props, Document document) {
    Wardrobe wardrobe = new Wardrobe(document.project(), document.folder().models());
    for (int i = 0; i < props.size(); i++) {
      Prop prop = props.get(i);
      Vec3 size =
          BuiltScale.of(
              prop.mesh,
              new Vec3(prop.place.x().length(), prop.place.y().length(), prop.place.z().length())
                  .rounded(5));
      Shown wanted = new Shown(prop.mesh, wardrobe.finishes(prop.look, prop.mesh), size);
      if (i == shown.size()) {
        shown.add(wanted);
        getChildren().add(node(wanted));
      } else if (!shown.set(i, wanted).equals(wanted)) {
        getChildren().set(i, node(wanted));
      }
      getChildren()
          .get(i)
          .getTransforms()
          .setAll(
              FxMeshes.transform(
                  prop.place.times(Affine.scaling(BuiltScale.rest(Vec3.ONE, size)))));
    }
    getChildren().remove(props.size(), shown.size());
    shown.subList(props.size(), shown.size()).clear();
  }

  /** Shows the companions of a level. */
  void show(Document document, Family family) {
    show(
        family.flattened().objects().stream()
            .filter(object -> !object.hiddenInStudio())
            .flatMap(
                object ->
                    document.figurineOf(object).stream()
                        .flatMap(
                            figurine -> Prop.of(figurine.atRest(), object.placement().toWorld())))
            .toList(),
        document);
  }

  private Node node(Shown wanted) {
    return meshes.node(wanted.mesh, wanted.finishes, Vec3.ONE, wanted.size, Vec3.UP);
  }
}
