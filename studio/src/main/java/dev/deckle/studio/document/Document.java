package dev.deckle.studio.document;

import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.figurine.Figurine;
import dev.deckle.shared.figurine.Figurines;
import dev.deckle.shared.figurine.Mix;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The one place where the current project lives. Views listen, and read it again. */
public final class Document {
  private final ProjectFolder folder;
  private final History history = new History();
  private final Figurines figurines;
  private final List<Runnable> listeners = new ArrayList<>();

  /** The asset of each kind that its editor shows. */
  private final Map<Class<?>, Id> shown = new HashMap<>();

  private Resolution resolution;

  /** The resolution's project, or during a drag, what the drag has made of it. */
  private Project project;

  private @Nullable Id openPrefab;
  private Arrangement familyLevel = new Level();
  private Family family = new Family(familyLevel);
  private List<Id> selection = List.of();
  private @Nullable Gesture gesture;
  private @Nullable Consumer<SceneObject> picker;

  private boolean stringsOnly;
  private int retraced;

  public Document(ProjectFolder folder) {
    this.folder = folder;
    figurines = new Figurines(folder.models());
    resolution = Resolution.of(folder.saved());
    project = resolution.project();
    project
        .find(project.settings().firstLevel(), Level.class)
        .ifPresent(level -> shown.put(Level.class, level.id()));
    shown(Level.class)
        .flatMap(Player::in)
        .flatMap(object -> object.component(Player.class))
        .map(Player::jumpCurve)
        .ifPresent(jump -> shown.put(Curve.class, jump.id()));
  }

  /** For a localiser. It refuses any edit that reaches beyond the strings. */
  public static Document ofStrings(ProjectFolder folder) {
    Document document = new Document(folder);
    document.stringsOnly = true;
    return document;
  }

  public boolean isOfStringsOnly() {
    return stringsOnly;
  }

  /** How many undos and redos there have been, so that a view can show where one has acted. */
  public int retraced() {
    return retraced;
  }

  public ProjectFolder folder() {
    return folder;
  }

  /** With every prefab instance expanded, as editors see it. */
  public Project project() {
    return project;
  }

  /** As it is saved. A drag reaches it when it ends. */
  public Project stored() {
    return resolution.stored();
  }

  public Resolution resolution() {
    return resolution;
  }

  public boolean isUnsaved() {
    return !stored().equals(folder.saved());
  }

  /** Calls a listener now, and after every change to the project or the selection. */
  public void watch(Runnable listener) {
    listeners.add(listener);
    listener.run();
  }

  /** Tells the listeners of a change outside the project value, such as a finished save. */
  public void announce() {
    List.copyOf(listeners).forEach(Runnable::run);
  }

  /** Makes one undo step. An edit that changes nothing is dropped. */
  public void edit(String label, UnaryOperator<Project> change) {
    edit(label, change, selection);
  }

  /** As {@link #edit(String, UnaryOperator)}, and then selects something. */
  public void edit(String label, UnaryOperator<Project> change, List<Id> thenSelect) {
    restructure(label, now -> now.after(change), thenSelect);
  }

  /** An edit that also decides how things are stored, as making a prefab does. */
  public void restructure(String label, UnaryOperator<Resolution> change, List<Id> thenSelect) {
    cancelGesture();
    Resolution changed = change.apply(resolution);
    if (stringsOnly && !changed.stored().differsInStringsAlone(stored())) {
      throw new Refusal(
          Place.of(label),
          "Only strings can be changed here. Open the project in the whole studio.");
    }
    if (!changed.stored().equals(stored())) {
      history.add(new History.Entry(label, stored(), selection, changed.stored(), thenSelect));
      show(changed, thenSelect);
    }
  }

  /** Starts a drag, which becomes one undo step if it is committed. */
  public Gesture begin(String label) {
    cancelGesture();
    gesture = new Gesture(label);
    return gesture;
  }

  /** Returns whether there was one. */
  public boolean cancelGesture() {
    Gesture cancelled = gesture;
    gesture = null;
    if (cancelled != null) {
      show(cancelled.start, selection);
    }
    return cancelled != null;
  }

  public boolean isDragging() {
    return gesture != null;
  }

  public Lookout lookout() {
    return new Lookout(folder, folder.saved(), stored(), history.snapshots());
  }

  /**
   * False once a change has been overtaken by an edit or a save; then it must be looked for again.
   */
  public boolean canTake(OutsideChange change) {
    return gesture == null && change.fits(lookout());
  }

  /** Takes in someone else's change. It is no step, and no step undoes it. */
  public void take(OutsideChange change) {
    if (!canTake(change)) {
      throw new IllegalStateException("The document has changed since the look");
    }
    folder.accept(change.reading());
    if (!change.isEmpty()) {
      history.rewrite(change::into);
      resolution = resolution.next(change.into(stored()));
      project = resolution.project();
      selection = selection.stream().filter(id -> project.locate(id).isPresent()).toList();
      announce();
    }
  }

  public Optional<String> undoLabel() {
    return history.undoLabel();
  }

  public Optional<String> redoLabel() {
    return history.redoLabel();
  }

  public void undo() {
    if (!cancelGesture()) {
      retraced++;
      history
          .undo()
          .ifPresent(entry -> show(resolution.next(entry.before()), entry.selectedBefore()));
    }
  }

  public void redo() {
    if (!cancelGesture()) {
      retraced++;
      history
          .redo()
          .ifPresent(entry -> show(resolution.next(entry.after()), entry.selectedAfter()));
    }
  }

  public List<Id> selection() {
    return selection;
  }

  public <T> List<T> selected(Class<T> kind) {
    return Lists.ofType(
        selection.stream().flatMap(id -> project.locate(id).stream()).map(Found::value).toList(),
        kind);
  }

  public void select(Id id) {
    select(List.of(id));
  }

  /** Also makes the editors show the assets that the selected things are in. */
  public void select(List<Id> ids) {
    Consumer<SceneObject> waiting = picker;
    if (waiting == null) {
      show(project, ids);
      return;
    }
    Lists.ofType(ids.stream().flatMap(id -> project.named(id).stream()).toList(), SceneObject.class)
        .stream()
        .reduce((earlier, later) -> later)
        .ifPresentOrElse(
            object -> {
              picker = null;
              waiting.accept(object);
              announce();
            },
            this::cancelPick);
  }

  /** Starts an eyedropper: the next object that would be selected is handed over instead. */
  public void pick(Consumer<SceneObject> then) {
    picker = then;
    announce();
  }

  public boolean isPicking() {
    return picker != null;
  }

  public void cancelPick() {
    picker = null;
    announce();
  }

  /** The asset of a kind that was last selected, or else the first. */
  public <T extends Asset> Optional<T> shown(Class<T> kind) {
    return Optional.ofNullable(shown.get(kind))
        .flatMap(id -> project.find(id, kind))
        .or(() -> project.all(kind).stream().findFirst());
  }

  /** What the Scene view and the outline show: the prefab that is open, or else the level. */
  public Optional<Arrangement> arrangement() {
    return Optional.ofNullable(openPrefab)
        .flatMap(id -> project.find(id, Arrangement.class))
        .or(() -> shown(Level.class));
  }

  /** Shows a level or a prefab, and selects it. */
  public void open(Arrangement arrangement) {
    openPrefab = arrangement instanceof Prefab ? arrangement.id() : null;
    select(arrangement.id());
  }

  /** The tree of the arrangement that is shown. */
  @SuppressWarnings("ReferenceEquality") // It is only worked out again for a new level value.
  public Family family() {
    Arrangement level = arrangement().orElseGet(Level::new);
    if (level != familyLevel) {
      familyLevel = level;
      family = new Family(level);
    }
    return family;
  }

  /** The selected objects, with their placements in the world's space. */
  public List<SceneObject> selectedInWorld() {
    return selected(SceneObject.class).stream().map(family()::inWorld).toList();
  }

  /** Empty where an object has no model, or its file cannot be read; the problems list says why. */
  public Optional<Mesh> meshOf(SceneObject object) {
    return project.modelOf(object).flatMap(this::meshOf);
  }

  public Figurines figurines() {
    return figurines;
  }

  /** A companion, put together. One that is left to chance is shown as one that it could be. */
  public Optional<Figurine> figurineOf(SceneObject object) {
    return object
        .component(Companion.class)
        .flatMap(
            companion ->
                project
                    .find(companion.kit(), CompanionKit.class)
                    .flatMap(
                        kit ->
                            figurines.assemble(
                                kit,
                                Mix.numbered(
                                    kit,
                                    companion.mix() == 0
                                        ? object.id().hashCode()
                                        : companion.mix()),
                                project)));
  }

  public Optional<Mesh> meshOf(Model model) {
    try {
      return Optional.of(folder.models().of(model));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  private void show(Resolution next, List<Id> selected) {
    // The field that an eyedropper was for may have gone.
    picker = null;
    resolution = next;
    show(next.project(), selected);
  }

  private void show(Project next, List<Id> selected) {
    project = next;
    selection = selected.stream().filter(id -> next.locate(id).isPresent()).distinct().toList();
    for (Id id : selection) {
      if (next.part(next.locate(id).orElseThrow().file()) instanceof Asset asset) {
        shown.put(asset.getClass(), asset.id());
        // A prefab is selected in order to be placed too, so only what is inside it opens it.
        if (asset instanceof Level || (asset instanceof Prefab && !asset.id().equals(id))) {
          openPrefab = asset instanceof Prefab ? asset.id() : null;
        }
      }
    }
    announce();
  }

  /** A drag. Once it is cancelled or overtaken by another edit, it does nothing more. */
  public final class Gesture {
    private final String label;
    private final Project start = project;

    private Gesture(String label) {
      this.label = label;
    }

    /** Shows a change to the project as it was when the drag began. */
    public void update(UnaryOperator<Project> change) {
      if (gesture == this) {
        show(change.apply(start), selection);
      }
    }

    public void commit() {
      if (gesture == this) {
        gesture = null;
        Project dragged = project;
        project = start;
        edit(label, same -> dragged);
        announce();
      }
    }
  }
}
