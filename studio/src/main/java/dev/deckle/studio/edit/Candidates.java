package dev.deckle.studio.edit;

import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Walk;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a reference can sensibly point at. */
public final class Candidates {
  private Candidates() {}

  /**
   * Everything of a kind, by name. Where the subject is in a level, or refers to a model or a
   * level, the objects and hull sets of other levels and models are left out.
   */
  public static List<Named> of(Project project, Class<? extends Named> kind, Id subject) {
    Set<String> nearFiles = new HashSet<>();
    project
        .locate(subject)
        .ifPresent(
            found -> {
              nearFiles.add(found.file());
              Walk.through(
                  found.value(),
                  visit -> {
                    if (visit.value() instanceof Ref<?> reference) {
                      project
                          .find(reference.id(), Asset.class)
                          .ifPresent(
                              asset ->
                                  nearFiles.add(project.locate(asset.id()).orElseThrow().file()));
                    }
                  });
            });
    Set<Class<?>> nearKinds =
        nearFiles.stream().map(file -> project.part(file).getClass()).collect(Collectors.toSet());
    return project.everythingNamed().stream()
        .filter(found -> kind.isInstance(found.value()))
        .filter(
            found ->
                found.value() instanceof Asset
                    || nearFiles.contains(found.file())
                    || !nearKinds.contains(project.part(found.file()).getClass()))
        .map(Found::value)
        .sorted(Comparator.comparing(Named::name, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }
}
