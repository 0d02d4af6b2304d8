package dev.deckle.studio.editor.hull;

import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.studio.edit.HullChoice;
import dev.deckle.studio.edit.HullEdits;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * What the parts of the hull editor share: the set that is on it, what is chosen there, and what
 * the handles do.
 */
final class Desk {
  /** What the handles are for. */
  enum Mode {
    MOVE,
    TURN,
    SIZE,
    PLANE
  }

  final Workbench workbench;
  private final Runnable changed;
  private Optional<Subject> subject = Optional.empty();
  private HullChoice choice = HullChoice.NOTHING;
  private Mode mode = Mode.MOVE;

  /** A set that is shown in place of the object's own, until the object or its choice changes. */
  private Optional<Id> visiting = Optional.empty();

  Desk(Workbench workbench, Runnable changed) {
    this.workbench = workbench;
    this.changed = changed;
  }

  /** Things are chosen by number, so a choice ends when an undo or a generation renumbers them. */
  void follow(Optional<Subject> selected) {
    if (!selected.map(Desk::wearing).equals(subject.map(Desk::wearing))) {
      visiting = Optional.empty();
    }
    Optional<Subject> now = selected.map(held -> visiting.flatMap(held::showing).orElse(held));
    if (!now.map(Desk::numbering).equals(subject.map(Desk::numbering))
        || now.filter(held -> choice.points(held.set()).isEmpty()).isPresent()) {
      choice = HullChoice.NOTHING;
    }
    subject = now;
  }

  Optional<Subject> subject() {
    return subject;
  }

  HullChoice choice() {
    return choice;
  }

  Mode mode() {
    return mode;
  }

  void choose(HullChoice chosen) {
    choice = chosen;
    refresh();
  }

  /** Shows one of the model's sets, and leaves the object colliding by its own. */
  void visit(Id set) {
    visiting = Optional.of(set);
    refresh();
  }

  void use(Mode chosen) {
    mode = chosen;
    refresh();
  }

  void refresh() {
    changed.run();
  }

  void edit(String label, UnaryOperator<HullSet> change) {
    subject.ifPresent(held -> workbench.document().edit(label, held.changing(change)));
  }

  /** Adds a hull, and hands it to the move handles. */
  void add(String label, Function<Bounds, Hull> make) {
    subject.ifPresent(
        held -> {
          edit(label, set -> HullEdits.add(set, make.apply(held.mesh().bounds())));
          mode = Mode.MOVE;
          choose(new HullChoice.Hulls(List.of(held.set().hulls().size())));
        });
  }

  void addProbe(boolean capsule) {
    subject.ifPresent(
        held -> {
          edit(
              "Add probe",
              set ->
                  set.withProbes(Lists.plus(set.probes(), HullEdits.probe(held.mesh(), capsule))));
          mode = Mode.MOVE;
          choose(new HullChoice.Ends(held.set().probes().size(), true, true));
        });
  }

  void removeChosen() {
    if (!choice.equals(HullChoice.NOTHING)) {
      edit("Remove " + choice.noun(), choice::removed);
      choose(
          choice instanceof HullChoice.Corner
              ? new HullChoice.Hulls(choice.hulls())
              : HullChoice.NOTHING);
    }
  }

  private static List<Id> wearing(Subject held) {
    return List.of(held.object().id(), held.worn().id());
  }

  private static List<?> numbering(Subject held) {
    return List.of(
        held.object().id(), held.set().id(), held.set().hulls().size(), held.set().probes().size());
  }
}
