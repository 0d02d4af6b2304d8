package dev.deckle.runtime.sim;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.stream.Collectors;

/** Names things in a message. */
public final class Mention {
  private Mention() {}

  /** Rules or objects by name, for a message. */
  public static String of(Project project, List<Id> ids) {
    return ids.stream()
        .map(
            id ->
                project
                    .named(id)
                    .map(
                        named ->
                            "the "
                                + Words.noun(named.getClass())
                                + " "
                                + Words.quoted(named.name())
                                + inPrefab(project, id))
                    .orElse("something that was deleted"))
        .collect(Collectors.joining(" and "));
  }

  private static String inPrefab(Project project, Id id) {
    return project
        .locate(id)
        .map(found -> project.part(found.file()))
        .map(
            part ->
                part instanceof Prefab prefab && !prefab.id().equals(id)
                    ? " of the prefab " + Words.quoted(prefab.name())
                    : "")
        .orElse("");
  }
}
