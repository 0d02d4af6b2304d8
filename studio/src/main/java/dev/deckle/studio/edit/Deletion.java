package dev.deckle.studio.edit;

import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.project.Places;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Usage;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.StringKey;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Deletes things, and says first what still uses them. */
public final class Deletion {
  private Deletion() {}

  public static Project of(Project project, List<? extends Named> doomed) {
    Project changed = StringEdits.removeKeys(project, Lists.ofType(doomed, StringKey.class));
    for (Arrangement level : project.all(Arrangement.class)) {
      changed = changed.with(Family.without(level, Lists.ofType(doomed, SceneObject.class)));
    }
    for (Named each : doomed) {
      if (!(each instanceof StringKey)) {
        changed = withoutCells(changed, each).without(each.id());
      }
    }
    return ColourMarks.withoutLost(project, changed);
  }

  /** A table's column takes its cells along. */
  private static Project withoutCells(Project project, Named doomed) {
    Address cell = Address.ROOT.member("cells").then(new Address.Row(Ref.to(doomed)));
    return project.all(ConstantTable.class).stream()
        .flatMap(table -> table.rows().stream())
        .filter(row -> cell.read(row) != null)
        .reduce(project, (so, row) -> so.with(cell.write(row, null)), (first, second) -> second);
  }

  /**
   * The places whose references the deletion would leave dangling. One in a prefab is not listed
   * again for each instance.
   */
  public static List<Place> users(Resolution now, List<? extends Named> doomed) {
    Resolution resolved = now.after(all -> of(all, doomed));
    Project after = resolved.project();
    Set<Id> gone =
        now.project().everythingNamed().stream()
            .map(found -> found.value().id())
            .filter(id -> after.locate(id).isEmpty())
            .collect(Collectors.toSet());
    return Usage.of(gone, after).stream()
        .map(usage -> Places.of(after, usage.file(), usage.address()))
        .filter(
            place ->
                place.subject() == null || !isInherited(new Id(place.subject()), gone, resolved))
        .distinct()
        .toList();
  }

  /** Whether an instance, or its part or rule, only uses some things because its prefab does. */
  private static boolean isInherited(Id user, Set<Id> used, Resolution resolution) {
    return resolution
        .instanceOf(user)
        .filter(
            expansion ->
                Collections.disjoint(
                    used,
                    Ids.in(
                        List.of(
                            expansion.instance().patchOf(expansion.inwards(user)),
                            user.isPart()
                                ? List.of()
                                : expansion.stored().without(Instance.class)))))
        .isPresent();
  }

  /** The parts of instances whose overrides would be left with nothing to override. */
  public static List<Place> overridden(Resolution now, List<? extends Named> doomed) {
    Resolution after = now.after(all -> of(all, doomed));
    return after.stored().all(Arrangement.class).stream()
        .flatMap(level -> level.objects().stream())
        .flatMap(
            object ->
                object.component(Instance.class).stream()
                    .flatMap(instance -> instance.overrides().keySet().stream())
                    .filter(
                        part ->
                            after.project().locate(part.id()).isEmpty()
                                && after.instanceOf(object.id()).isPresent())
                    .flatMap(part -> now.project().named(part.id().within(object.id())).stream()))
        .map(part -> Places.of(now.project(), part))
        .toList();
  }

  /** The instances of the prefabs among some things, less those that would go anyway. */
  public static List<SceneObject> instances(Resolution now, List<? extends Named> doomed) {
    List<Prefab> prefabs = Lists.ofType(doomed, Prefab.class);
    Project after = prefabs.isEmpty() ? now.project() : of(now.project(), doomed);
    return prefabs.stream()
        .flatMap(prefab -> now.instancesOf(prefab).stream())
        .filter(instance -> after.locate(instance.id()).isPresent())
        .toList();
  }

  /** Deletes things, and the instances of the prefabs among them. */
  public static Resolution withInstances(Resolution now, List<? extends Named> doomed) {
    return now.after(
        project ->
            of(
                project,
                Stream.<Named>concat(doomed.stream(), instances(now, doomed).stream()).toList()));
  }

  /** Deletes things, first making ordinary objects of the instances of the prefabs among them. */
  public static Resolution unpacking(Resolution now, List<? extends Named> doomed) {
    Resolution unpacked = now;
    Resolution before;
    // Unpacking one prefab may lay bare instances of another.
    do {
      before = unpacked;
      unpacked =
          PrefabEdits.unpackAll(
              before, instances(before, doomed).stream().map(SceneObject::id).toList());
    } while (!unpacked.stored().equals(before.stored()));
    return unpacked.after(project -> of(project, doomed));
  }
}
