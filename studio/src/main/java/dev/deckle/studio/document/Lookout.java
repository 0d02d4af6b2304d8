package dev.deckle.studio.document;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.Reading;
import dev.deckle.shared.project.Project;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A document at one moment, from which any thread can look for someone else's changes.
 *
 * @param snapshots everything that undo and redo can reach
 */
public record Lookout(ProjectFolder folder, Project saved, Project mine, List<Project> snapshots) {
  /** Empty where no file's size or time has changed. */
  public Optional<OutsideChange> glance() {
    return folder.glance().map(this::change);
  }

  /** Trusts no size or time, as is right before saving. */
  public OutsideChange look() {
    return change(folder.look());
  }

  private OutsideChange change(Reading reading) {
    return new OutsideChange(this, reading, Set.of());
  }
}
