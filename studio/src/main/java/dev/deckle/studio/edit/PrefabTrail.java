package dev.deckle.studio.edit;

import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Remembers where each open prefab was entered from, so that going back finds the same instance
 * selected.
 */
public final class PrefabTrail {
  private record Stop(Id arrangement, List<Id> selection) {}

  private final Document document;

  /** The one that is shown comes first. */
  private final Deque<Stop> stops = new ArrayDeque<>();

  public PrefabTrail(Document document) {
    this.document = document;
    document.watch(() -> document.arrangement().ifPresent(this::arrive));
  }

  /** The prefab that going back leads to. Empty where it leads to the level. */
  public Optional<Prefab> outerPrefab() {
    return previous().flatMap(stop -> document.project().find(stop.arrangement, Prefab.class));
  }

  public void back() {
    List<Id> selection = previous().map(Stop::selection).orElse(List.of());
    outerPrefab()
        .map(Arrangement.class::cast)
        .or(() -> document.shown(Level.class))
        .ifPresent(document::open);
    document.select(selection);
  }

  private Optional<Stop> previous() {
    return stops.stream()
        .skip(1)
        .filter(stop -> document.project().locate(stop.arrangement).isPresent())
        .findFirst();
  }

  private void arrive(Arrangement shown) {
    if (shown instanceof Level) {
      stops.clear();
    }
    while (stops.stream().anyMatch(stop -> stop.arrangement.equals(shown.id()))) {
      stops.pop();
    }
    stops.push(
        new Stop(
            shown.id(),
            document.selected(SceneObject.class).stream().map(SceneObject::id).toList()));
  }
}
