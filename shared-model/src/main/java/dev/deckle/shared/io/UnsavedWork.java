package dev.deckle.shared.io;

import dev.deckle.shared.merge.Conflict;
import dev.deckle.shared.merge.Merge;
import dev.deckle.shared.project.Project;
import java.time.Instant;
import java.util.Set;

/** The parts that had unsaved changes in a studio that died: as last saved, and as edited. */
public record UnsavedWork(Instant kept, Project base, Project edited) {
  /** Brings the changes into a project, which may itself have changed since. */
  public Merge into(Project project, Set<Conflict.Spot> keptMine) {
    return Merge.of(base, edited, project, keptMine);
  }
}
