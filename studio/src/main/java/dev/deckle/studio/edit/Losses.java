package dev.deckle.studio.edit;

import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.project.Places;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What deleting some things would cost, in words. */
public record Losses(Resolution now, List<? extends Named> doomed) {
  private static final int MOST_NAMED = 3;

  /** Such as: the level “Yard”, or: “Post” and “Rail”. */
  public String what() {
    List<String> names =
        doomed.stream()
            .map(
                thing ->
                    (thing instanceof Asset ? "the " + Words.noun(thing.getClass()) + " " : "")
                        + Words.quoted(thing.name()))
            .toList();
    if (names.size() > MOST_NAMED) {
      return Words.count(
          names.size(),
          doomed.stream().allMatch(SceneObject.class::isInstance) ? "object" : "thing");
    }
    int last = names.size() - 1;
    return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " and ") + names.get(last);
  }

  /** Why they cannot be deleted, if they cannot. */
  public Optional<String> obstacle() {
    Set<Id> ids = doomed.stream().map(Named::id).collect(Collectors.toSet());
    return now.project().all(Prefab.class).stream()
        .filter(prefab -> !ids.contains(prefab.id()))
        .flatMap(
            prefab ->
                prefab
                    .root()
                    .filter(root -> ids.contains(root.id()))
                    .map(
                        root ->
                            Words.quoted(root.name())
                                + " is the root of the prefab "
                                + Words.quoted(prefab.name())
                                + ", so every instance would be emptied. Delete the parts under it, or delete the prefab among the assets.")
                    .stream())
        .findFirst();
  }

  /** A paragraph for each thing to know first. With none, there is no need to ask. */
  public List<String> warnings() {
    List<String> paragraphs = new ArrayList<>();
    Lists.ofType(doomed, Asset.class).forEach(asset -> paragraphs.add(contents(asset)));
    List<Place> instances =
        Deletion.instances(now, doomed).stream()
            .map(instance -> Places.of(now.project(), instance))
            .toList();
    list(
        paragraphs,
        "It has "
            + Words.count(instances.size(), "instance")
            + ", which can stay as ordinary objects or go with it:",
        instances);
    list(
        paragraphs,
        instances.isEmpty()
            ? "These still use it, and would need mending:"
            : "These would need mending if the instances went too:",
        Deletion.users(
            now,
            Stream.<Named>concat(doomed.stream(), Deletion.instances(now, doomed).stream())
                .toList()));
    if (instances.isEmpty()) {
      list(
          paragraphs,
          "These instances override it, and would lose those overrides:",
          Deletion.overridden(now, doomed));
    }
    return paragraphs;
  }

  private String contents(Asset asset) {
    String name = Words.quoted(asset.name());
    return now.stored().named(asset.id()).orElse(asset) instanceof Arrangement level
        ? name
            + " holds "
            + Words.count(level.objects().size(), "object")
            + (level.rules().isEmpty() ? "" : " and " + Words.count(level.rules().size(), "rule"))
            + "."
        : name + " will be taken out of the project.";
  }

  /** Puts the places that are in a level or a prefab under its name. */
  private void list(List<String> paragraphs, String heading, List<Place> places) {
    if (places.isEmpty()) {
      return;
    }
    Map<String, String> groups =
        places.stream()
            .collect(
                Collectors.groupingBy(
                    place ->
                        now.project().part(place.file()) instanceof Arrangement level
                            ? "\nIn the "
                                + Words.noun(level.getClass())
                                + " "
                                + Words.quoted(level.name())
                            : "",
                    TreeMap::new,
                    Collectors.mapping(place -> "\n  • " + place.within(), Collectors.joining())));
    paragraphs.add(
        heading
            + groups.entrySet().stream()
                .map(group -> group.getKey() + group.getValue())
                .collect(Collectors.joining()));
  }
}
