package dev.deckle.studio.viewport;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Laying;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Dubbing;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.Box;
import javafx.scene.shape.CullFace;
import javafx.scene.transform.Scale;
import org.fxyz3d.shapes.primitives.CapsuleMesh;
import org.jspecify.annotations.Nullable;

/** Keeps one 3D node for each object of a level, touching only what has changed. */
final class LevelNodes extends Group {
  /**
   * What an object's node is built from. Its placement only needs a new transform.
   *
   * @param laidAt its scale, where it wears a texture that may be laid by size
   * @param size the part of its scale that is built into its meshes
   * @param up the world's in its own space, where it wears a top cover
   */
  private record Appearance(
      Optional<Mesh> mesh,
      List<Finish> finishes,
      Vec3 laidAt,
      Vec3 size,
      Vec3 up,
      Optional<Player> player,
      Optional<StandIn> standIn) {}

  /** {@code box} is round its model in the world, and {@code light} its lamp's. */
  private record Shown(
      SceneObject object, Group node, Appearance appearance, Bounds box, Optional<Light> light) {}

  private final FxMeshes meshes = new FxMeshes();
  private final Map<Id, Shown> shown = new HashMap<>();
  private final List<SceneObject> marked = new ArrayList<>();
  private final LampLights lamps = new LampLights();

  /** All but the level that decides how its objects look. */
  private List<?> assets = List.of();

  /** Whether a drag has left some meshes at an earlier size. */
  private boolean behind;

  LevelNodes() {
    getChildren().add(lamps);
  }

  /** The objects that have no model to be seen by. */
  List<SceneObject> marked() {
    return marked;
  }

  @SuppressWarnings(
      "ReferenceEquality") // An edit shares what it does not change, which makes this quick.
  void show(
      Document document,
      Family family,
      String languageTag,
      Function<SceneObject, Optional<StandIn>> standIns) {
    List<SceneObject> objects = family.flattened().objects();
    Project project = Dubbing.of(document.project(), languageTag);
    Wardrobe wardrobe = new Wardrobe(project, document.folder().models());
    List<?> assetsNow =
        List.of(project.all(FileAsset.class), project.all(Material.class), project.unreadable());
    boolean settled = assetsNow.equals(assets) && (!behind || document.isDragging());
    behind &= document.isDragging();
    Set<Id> selected = new HashSet<>(document.selection());
    List<Node> added = new ArrayList<>();
    List<Shown> visible = new ArrayList<>();
    assets = assetsNow;
    marked.clear();
    for (SceneObject object : objects) {
      Shown old = shown.get(object.id());
      Shown now = old;

      if (now == null
          || now.object != object
          || !settled
          || selected.contains(object.id())
          || now.appearance.standIn.isPresent()) {
        Optional<Mesh> mesh = document.meshOf(object);
        Vec3 size =
            mesh.map(found -> BuiltScale.of(found, object.placement().scale())).orElse(Vec3.ONE);
        if (old != null
            && document.isDragging()
            && !size.equals(old.appearance.size)
            && mesh.filter(BuiltScale::isSlowToBuild).isPresent()) {
          size = old.appearance.size;
          behind = true;
        }
        Appearance appearance = appearance(object, mesh, size, wardrobe, standIns.apply(object));
        if (old != null
            && document.isDragging()
            && !appearance.up.equals(old.appearance.up)
            && mesh.filter(BuiltScale::isSlowToBuild).isPresent()) {
          appearance = old.appearance;
          behind = true;
        }
        now =
            new Shown(
                object,
                old == null ? new Group() : old.node,
                appearance,
                boxOf(object, appearance),
                object.component(Light.class));
        if (old == null) {
          added.add(now.node);
        }
        update(old, now);
      }
      if (!object.hiddenInStudio()) {
        visible.add(now);
        if (now.appearance.mesh.isEmpty() && Selecting.hasMarker(object, document)) {
          marked.add(object);
        }
      }
    }
    getChildren().addAll(added);
    light(visible, selected);
    if (shown.size() > objects.size()) {
      Set<Id> gone = new HashSet<>(shown.keySet());
      objects.forEach(object -> gone.remove(object.id()));
      getChildren()
          .removeAll(
              gone.stream()
                  .map(id -> requireNonNull(shown.remove(id)).node)
                  .collect(Collectors.toSet()));
    }
  }

  private static Appearance appearance(
      SceneObject object,
      Optional<Mesh> mesh,
      Vec3 size,
      Wardrobe wardrobe,
      Optional<StandIn> standIn) {
    List<Finish> finishes =
        mesh.flatMap(
                found -> object.component(Look.class).map(look -> wardrobe.finishes(look, found)))
            .orElse(List.of());
    boolean laid =
        finishes.stream().anyMatch(finish -> !finish.laying().equals(Laying.AS_MODELLED));
    boolean covered = finishes.stream().anyMatch(finish -> finish.trimmings().cover().shows());
    return new Appearance(
        mesh,
        finishes,
        laid || covered ? object.placement().scale() : Vec3.ONE,
        size,
        covered
            ? Quat.ofDegrees(object.placement().rotation()).inverse().turn(Vec3.UP).rounded(2)
            : Vec3.UP,
        object.component(Player.class),
        standIn);
  }

  private static Bounds boxOf(SceneObject object, Appearance appearance) {
    dev.deckle.shared.math.Affine toWorld = object.placement().toWorld();
    return Bounds.around(
        appearance.mesh.stream()
            .flatMap(mesh -> mesh.bounds().corners().stream())
            .map(toWorld::point)
            .toList());
  }

  private void light(List<Shown> visible, Set<Id> selected) {
    List<LampLights.Lamp> lit =
        visible.stream()
            .filter(each -> each.light.isPresent())
            .map(
                each ->
                    new LampLights.Lamp(
                        each.light.orElseThrow(),
                        each.object.placement().position(),
                        selected.contains(each.object.id())))
            .toList();
    lamps.show(
        lit,
        lit.isEmpty()
            ? List.of()
            : visible.stream()
                .filter(each -> !each.box.isEmpty())
                .map(each -> new LampLights.Lit(each.node, each.box))
                .toList());
  }

  private void update(@Nullable Shown old, Shown now) {
    Placement placement = now.object.placement();
    if (old == null || !old.appearance.equals(now.appearance)) {
      now.node
          .getChildren()
          .setAll(
              now.appearance
                  .standIn
                  .map(standIn -> List.<Node>of(meshes.node(standIn)))
                  .orElseGet(() -> build(now.appearance)));
    }
    if (now.appearance.standIn.isPresent()) {
      // It is at its final size already. Glass must be drawn after what is behind it.
      Vec3 rest = BuiltScale.rest(placement.scale(), now.appearance.size);
      now.node
          .getChildren()
          .get(0)
          .getTransforms()
          .setAll(new Scale(1 / rest.x(), 1 / rest.y(), 1 / rest.z()));
      now.node.toFront();
    }
    if (old == null
        || !old.object.placement().equals(placement)
        || !old.appearance.size.equals(now.appearance.size)) {
      now.node
          .getTransforms()
          .setAll(
              FxMeshes.transform(
                  placement
                      .scaled(BuiltScale.rest(placement.scale(), now.appearance.size))
                      .toWorld()));
    }
    now.node.setVisible(!now.object.hiddenInStudio());
    shown.put(now.object.id(), now);
  }

  private List<Node> build(Appearance appearance) {
    List<Node> parts = new ArrayList<>();
    appearance.mesh.ifPresent(
        mesh ->
            parts.add(
                meshes.node(
                    mesh, appearance.finishes, appearance.laidAt, appearance.size, appearance.up)));
    appearance.player.ifPresent(player -> parts.add(figure(player, appearance.size)));
    return parts;
  }

  /** The player's capsule, with a visor on the side that they face. */
  private static Node figure(Player player, Vec3 size) {
    CapsuleMesh capsule =
        new CapsuleMesh(24, player.radius(), Math.max(0.01, player.height() - 2 * player.radius()));
    capsule.setMaterial(new PhongMaterial(Color.web("#4c9bf5")));
    capsule.setCullFace(CullFace.NONE);
    capsule.setTranslateY(player.height() / 2);
    Box visor = new Box(player.radius() * 1.3, player.radius() * 0.45, player.radius());
    visor.setMaterial(new PhongMaterial(Color.WHITE));
    visor.setTranslateY(player.eyeHeight() - player.radius() / 2);
    visor.setTranslateZ(-player.radius() * 0.6);
    Group figure = new Group(capsule, visor);
    figure.getTransforms().add(new Scale(size.x(), size.y(), size.z()));
    return figure;
  }
}
