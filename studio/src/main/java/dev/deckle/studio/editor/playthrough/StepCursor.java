package dev.deckle.studio.editor.playthrough;

import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.NewObjects;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Which step of the playthrough that is shown is being worked on, and the edits that are made
 * there.
 */
public final class StepCursor {
  private final Document document;
  private @Nullable Id owner;
  private int index;

  public StepCursor(Document document) {
    this.document = document;
  }

  Optional<Playthrough> playthrough() {
    return document.shown(Playthrough.class);
  }

  /** It is -1 where no step is chosen. */
  int index() {
    return playthrough()
            .filter(shown -> shown.id().equals(owner) && index < shown.steps().size())
            .isPresent()
        ? index
        : -1;
  }

  /** Where a new step goes: after the chosen one, or else at the end. */
  int next() {
    return index() < 0 ? playthrough().map(shown -> shown.steps().size()).orElse(0) : index() + 1;
  }

  void choose(int step) {
    point(step);
    document.announce();
  }

  /** It starts in the level that is shown. */
  void newPlaythrough() {
    Playthrough made =
        Descriptor.with(
            NewObjects.asset(Playthrough.class, document.project()),
            "level",
            document.shown(Level.class).map(Ref::to).orElse(null));
    document.edit("New playthrough", project -> project.with(made), List.of(made.id()));
  }

  void add(Step step) {
    int at = next();
    change("Add step", at, steps -> steps.add(at, step));
  }

  void add(List<Step> added) {
    int at = next();
    change("Add step", at + added.size() - 1, steps -> steps.addAll(at, added));
  }

  void duplicate() {
    int at = index();
    change("Duplicate step", at + 1, steps -> steps.add(at, steps.get(at)));
  }

  void move(int by) {
    int at = index();
    playthrough()
        .filter(shown -> at >= 0 && at + by >= 0 && at + by < shown.steps().size())
        .ifPresent(
            shown ->
                change("Reorder steps", at + by, steps -> Collections.swap(steps, at, at + by)));
  }

  void remove() {
    int at = index();
    playthrough()
        .filter(shown -> at >= 0)
        .ifPresent(
            shown ->
                change(
                    "Remove step",
                    Math.min(at, shown.steps().size() - 2),
                    steps -> steps.remove(at)));
  }

  private void point(int step) {
    owner = playthrough().map(Playthrough::id).orElse(null);
    index = step;
  }

  private void change(String label, int thenChoose, Consumer<List<Step>> change) {
    playthrough()
        .ifPresent(
            shown -> {
              List<Step> steps = new ArrayList<>(shown.steps());
              change.accept(steps);
              document.edit(label, project -> project.with(shown.withSteps(steps)));
              choose(thenChoose);
            });
  }
}
