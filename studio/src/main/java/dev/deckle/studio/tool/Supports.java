package dev.deckle.studio.tool;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.anchor.Contacts;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.AnchorEdits;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The fixed bodies that are near enough to an object to touch it, gathered so that another thread
 * can do the rest.
 */
public record Supports(SceneObject object, Mesh mesh, List<Map.Entry<Mesh, Affine>> others) {
  /** Takes an object in the world's space. What is under it in the outline does not hold it up. */
  public static Supports of(SceneObject object, Mesh mesh, Document document) {
    Picking picking = new Picking(document);
    Bounds box = picking.bounds(List.of(object));
    Vec3 reach = Vec3.ONE.times(Contacts.REACH);
    Bounds near = new Bounds(box.min().minus(reach), box.max().plus(reach));
    Family family = document.family();
    Set<Id> own =
        family.withDescendants(List.of(object)).stream()
            .map(SceneObject::id)
            .collect(Collectors.toSet());
    return new Supports(
        object,
        mesh,
        family.flattened().objects().stream()
            .filter(other -> !own.contains(other.id()))
            .filter(
                other ->
                    other
                        .component(Body.class)
                        .filter(body -> body.motion() == Body.Motion.FIXED)
                        .isPresent())
            .filter(other -> picking.bounds(List.of(other)).meets(near))
            .flatMap(
                other ->
                    document
                        .meshOf(other)
                        .map(found -> Map.entry(found, other.placement().toWorld()))
                        .stream())
            .toList());
  }

  /** The anchors that it still needs where it touches them, in the world's space. */
  public List<Vec3> anchors() {
    // Meshes hold floats, which are too coarse far from the origin.
    Vec3 origin = object.placement().position();
    Affine closer = Affine.of(Pose.ORIGIN.movedBy(origin.negated()), Vec3.ONE);
    return Contacts.anchors(
            mesh.transformed(closer.times(object.placement().toWorld())),
            others.stream()
                .map(other -> other.getKey().transformed(closer.times(other.getValue())))
                .toList(),
            AnchorEdits.inWorld(object).stream().map(closer::point).toList())
        .stream()
        .map(origin::plus)
        .toList();
  }
}
