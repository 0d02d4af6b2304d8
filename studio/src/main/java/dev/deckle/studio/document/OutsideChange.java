package dev.deckle.studio.document;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.io.Reading;
import dev.deckle.shared.merge.Conflict;
import dev.deckle.shared.merge.Merge;
import dev.deckle.shared.project.Project;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * What is on disk now, merged into a document's project and into every snapshot of its history.
 * Making one is the slow part, and needs no particular thread.
 */
public final class OutsideChange {
  private final Lookout from;
  private final Reading reading;
  private final boolean empty;
  private final List<Conflict> conflicts;
  private final IdentityHashMap<Project, Project> merged = new IdentityHashMap<>();

  OutsideChange(Lookout from, Reading reading, Set<Conflict.Spot> keptMine) {
    this.from = from;
    this.reading = reading;
    empty = reading.project().equals(from.saved());
    if (empty) {
      conflicts = List.of();
      return;
    }
    Merge current = Merge.of(from.saved(), from.mine(), reading.project(), keptMine);
    conflicts = current.conflicts();
    merged.put(from.mine(), current.project());
    // Theirs wins wherever the designer has not overruled it, so that undo cannot revert it.
    for (Project snapshot : from.snapshots()) {
      merged.computeIfAbsent(
          snapshot, old -> Merge.of(from.saved(), old, reading.project(), keptMine).project());
    }
  }

  /** Whether the files mean just what they did, as after a change of line ends. */
  public boolean isEmpty() {
    return empty;
  }

  /** Theirs wins each of these, unless {@link #keeping} says otherwise. */
  public List<Conflict> conflicts() {
    return conflicts;
  }

  public OutsideChange keeping(Set<Conflict.Spot> mine) {
    return new OutsideChange(from, reading, mine);
  }

  /** The project on disk. */
  public Project theirs() {
    return reading.project();
  }

  Reading reading() {
    return reading;
  }

  /** Whether nothing has been edited or saved since the look. */
  @SuppressWarnings("ReferenceEquality") // An equal value may have another history.
  boolean fits(Lookout now) {
    return now.saved() == from.saved()
        && (isEmpty()
            || (now.mine() == from.mine()
                && now.snapshots().stream().allMatch(merged::containsKey)));
  }

  Project into(Project snapshot) {
    return requireNonNull(merged.get(snapshot));
  }
}
