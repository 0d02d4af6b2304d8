package dev.deckle.studio.tool.stamp;

import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.edit.ObjectEdits;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A prefab as it is to be stamped, which must have a root. The scale multiplies the prefab's own.
 */
public record Stamp(Prefab prefab, Vec3 rotation, Vec3 scale) {
  public Stamp(Prefab prefab) {
    this(prefab, prefab.root().orElseThrow().placement().rotation(), Vec3.ONE);
  }

  public Stamp turned(Vec3 axis, double degrees) {
    return new Stamp(
        prefab,
        Quat.around(axis, degrees).times(Quat.ofDegrees(rotation)).degrees().rounded(2),
        scale);
  }

  /** Mirrored from left to right, however it is turned. */
  public Stamp flipped() {
    return new Stamp(prefab, rotation.times(new Vec3(1, -1, -1)), scale.times(new Vec3(-1, 1, 1)));
  }

  /** Its objects in the world's space, with its root on the origin. */
  public List<SceneObject> objects() {
    return new Family(new Level().withObjects(instance(prefab.name(), Vec3.ZERO)))
        .flattened()
        .objects();
  }

  /** Adds an instance at each place. In a prefab they go under its root. */
  public Project press(Project project, Arrangement level, List<Vec3> places) {
    List<String> names = Names.series(prefab.name(), places.size(), level.objects());
    List<SceneObject> added =
        IntStream.range(0, places.size())
            .boxed()
            .flatMap(i -> instance(names.get(i), places.get(i)).stream())
            .toList();
    Project stamped = project.with(ObjectEdits.add(level, added));
    return level instanceof Prefab open
        ? ObjectEdits.reparent(
            stamped, added.stream().filter(object -> object.parent() == null).toList(), open.root())
        : stamped;
  }

  private List<SceneObject> instance(String name, Vec3 place) {
    return Expansion.of(
            new SceneObject(
                Id.random(),
                name,
                new Placement(place, rotation, scale),
                List.of(new Instance(Ref.to(prefab)))),
            prefab)
        .objects();
  }
}
