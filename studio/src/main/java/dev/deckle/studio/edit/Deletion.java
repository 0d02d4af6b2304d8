package dev.deckle.studio.edit;

import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.project.Places;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Usage;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.StringKey;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Deletes things, and says first what still uses them. */
public final class Deletion {
  private Deletion() {}

  public static Project of(Project project, List<? extends Named> doomed) {
    Project changed = project;
    for (Arrangement level : project.all(Arrangement.class)) {
      // An object takes its rules, and all that is under it, along.
      Set<SceneObject> gone =
          new HashSet<>(new Family(level).withDescendants(Lists.ofType(doomed, SceneObject.class)));
      Set<Id> owners = gone.stream().map(SceneObject::id).collect(Collectors.toSet());
      changed =
          changed.with(
              level
                  .withObjects(
                      level.objects().stream().filter(object -> !gone.contains(object)).toList())
                  .withRules(
                      level.rules().stream()
                          .filter(rule -> !rule.belongsTo(owners::contains))
                          .toList()));
    }
    for (Named each : doomed) {
      changed =
          each instanceof StringKey key
              ? StringEdits.removeKey(changed, key)
              : withoutCells(changed, each).without(each.id());
    }
    return changed;
  }

  /** A table's column takes its cells along. */
  private static Project withoutCells(Project project, Named doomed) {
    Address cell = Address.ROOT.member("cells").then(new Address.Row(Ref.to(doomed)));
    return project.all(ConstantTable.class).stream()
        .flatMap(table -> table.rows().stream())
        .filter(row -> cell.read(row) != null)
        .reduce(project, (so, row) -> so.with(cell.write(row, null)), (first, second) -> second);
  }

  /** The places whose references the deletion would leave dangling. */
  public static List<Place> users(Resolution now, List<? extends Named> doomed) {
    Project project = now.project();
    Project after = now.after(all -> of(all, doomed)).project();
    Set<Id> gone =
        project.everythingNamed().stream()
            .map(found -> found.value().id())
            .filter(id -> after.locate(id).isEmpty())
            .collect(Collectors.toSet());
    return Usage.of(gone, after).stream()
        .map(usage -> Places.of(after, usage.file(), usage.address()))
        .toList();
  }
}
