package dev.deckle.studio.document;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Labelled snapshots, and a position among them. */
final class History {
  private static final int MOST_STEPS = 1000;

  /** One edit, with what was selected on each side of it, so that undo can show where it acted. */
  record Entry(
      String label,
      Project before,
      List<Id> selectedBefore,
      Project after,
      List<Id> selectedAfter) {}

  private final Deque<Entry> done = new ArrayDeque<>();
  private final Deque<Entry> undone = new ArrayDeque<>();

  void add(Entry entry) {
    done.push(entry);
    undone.clear();
    if (done.size() > MOST_STEPS) {
      done.removeLast();
    }
  }

  Optional<String> undoLabel() {
    return Optional.ofNullable(done.peek()).map(Entry::label);
  }

  Optional<String> redoLabel() {
    return Optional.ofNullable(undone.peek()).map(Entry::label);
  }

  Optional<Entry> undo() {
    return shift(done, undone);
  }

  Optional<Entry> redo() {
    return shift(undone, done);
  }

  List<Project> snapshots() {
    return Stream.concat(done.stream(), undone.stream())
        .flatMap(entry -> Stream.of(entry.before, entry.after))
        .toList();
  }

  /** Changes every snapshot. A step that is left with nothing to do is dropped. */
  void rewrite(UnaryOperator<Project> change) {
    for (Deque<Entry> entries : List.of(done, undone)) {
      List<Entry> rewritten =
          entries.stream()
              .map(
                  entry ->
                      new Entry(
                          entry.label,
                          change.apply(entry.before),
                          entry.selectedBefore,
                          change.apply(entry.after),
                          entry.selectedAfter))
              .filter(entry -> !entry.before.equals(entry.after))
              .toList();
      entries.clear();
      entries.addAll(rewritten);
    }
  }

  private static Optional<Entry> shift(Deque<Entry> from, Deque<Entry> to) {
    Optional<Entry> entry = Optional.ofNullable(from.poll());
    entry.ifPresent(to::push);
    return entry;
  }
}
