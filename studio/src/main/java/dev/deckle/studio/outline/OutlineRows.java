package dev.deckle.studio.outline;

import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.RuleEdits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the outline's rows from the document, what is folded, and the search. */
final class OutlineRows {
  private final Document document;

  /**
   * The row of each thing as it was last seen. An edit shares most things, so most rows are found
   * here.
   */
  private IdentityHashMap<Named, Row> known = new IdentityHashMap<>();

  /** The rows that are not as they start: an instance starts folded, and the rest open. */
  private final Set<Id> folded = new HashSet<>();

  OutlineRows(Document document) {
    this.document = document;
  }

  /** A search looks inside folded rows too, and shows each match under the rows that lead to it. */
  List<Row> matching(String search) {
    String wanted = search.strip().toLowerCase(Locale.ROOT);
    IdentityHashMap<Named, Row> before = known;
    known = new IdentityHashMap<>(before.size());
    Family family = document.family();
    Set<Id> aboveSelection = aboveSelection();
    Map<Optional<Id>, List<Rule>> rules =
        document.arrangement().map(RuleEdits::own).orElse(List.of()).stream()
            .collect(Collectors.groupingBy(rule -> ownerOf(rule).map(SceneObject::id)));
    List<Row> rows = new ArrayList<>();
    Deque<Row> leading = new ArrayDeque<>();
    Deque<Map.Entry<Named, Integer>> pending = new ArrayDeque<>();
    document
        .arrangement()
        .ifPresent(
            level -> {
              pending.add(Map.entry(level, 0));
              Stream.<Named>concat(
                      level.objects().stream().filter(object -> family.parentOf(object).isEmpty()),
                      rules.getOrDefault(Optional.<Id>empty(), List.of()).stream())
                  .forEach(thing -> pending.add(Map.entry(thing, 1)));
            });
    while (!pending.isEmpty()) {
      int depth = pending.element().getValue();
      Named thing = pending.pop().getKey();
      Row row = before.computeIfAbsent(thing, Row::of);
      known.put(thing, row);
      List<? extends Named> children =
          thing instanceof SceneObject object ? family.childrenOf(object) : List.of();
      List<Rule> owned = rules.get(Optional.of(thing.id()));
      if (owned != null) {
        children = Stream.<Named>concat(owned.stream(), children.stream()).toList();
      }
      boolean branch = wanted.isEmpty() && !children.isEmpty();
      boolean closed =
          branch
              && folded.contains(row.id()) != row.isInstance()
              && !aboveSelection.contains(row.id());
      boolean matches = wanted.isEmpty() || row.name().toLowerCase(Locale.ROOT).contains(wanted);
      while (!leading.isEmpty() && leading.getLast().depth() >= depth) {
        leading.removeLast();
      }
      leading.add(
          row.inTree(
              depth, branch, closed, document.resolution().isOverridden(row.id()), !matches));
      while (matches && !leading.isEmpty()) {
        rows.add(leading.pop());
      }
      for (int i = children.size() - 1; !closed && i >= 0; i--) {
        pending.push(Map.entry(children.get(i), depth + 1));
      }
    }
    return rows;
  }

  /** Folds or unfolds. A row that folds over the selection takes it. */
  void fold(Row row) {
    if (row.folded() == row.isInstance()) {
      folded.add(row.id());
    } else {
      folded.remove(row.id());
    }
    if (!row.folded() && aboveSelection().contains(row.id())) {
      document.select(row.id());
    }
  }

  private Set<Id> aboveSelection() {
    Family family = document.family();
    return Stream.concat(
            document.selected(SceneObject.class).stream().flatMap(family::ancestorsOf),
            document.selected(Rule.class).stream()
                .flatMap(rule -> ownerOf(rule).stream())
                .flatMap(owner -> Stream.concat(Stream.of(owner), family.ancestorsOf(owner))))
        .map(SceneObject::id)
        .collect(Collectors.toSet());
  }

  /** Empty also where the owner has gone, or is in another level. */
  private Optional<SceneObject> ownerOf(Rule rule) {
    Project project = document.project();
    return Optional.ofNullable(rule.owner())
        .flatMap(owner -> project.locate(owner.id()))
        .filter(
            found ->
                found.value() instanceof SceneObject
                    && project
                        .locate(rule.id())
                        .filter(own -> own.file().equals(found.file()))
                        .isPresent())
        .map(found -> (SceneObject) found.value());
  }
}
