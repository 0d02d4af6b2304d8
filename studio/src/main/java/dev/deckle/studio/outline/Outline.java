package dev.deckle.studio.outline;

import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.edit.RuleEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Lists what is in the level that is shown, with a search, and switches to hide and lock. */
public final class Outline extends VBox {
  /** All that a row shows, so that moving an object rebuilds nothing. */
  private record Row(
      Id id,
      String name,
      Ikon icon,
      Class<?> kind,
      boolean hidden,
      boolean locked,
      int depth,
      boolean branch,
      boolean folded) {
    Row inTree(int newDepth, boolean hasChildren, boolean isFolded) {
      return new Row(id, name, icon, kind, hidden, locked, newDepth, hasChildren, isFolded);
    }

    static Row of(Named thing) {
      return new Row(
          thing.id(),
          thing.name(),
          Icons.of(thing),
          thing.getClass(),
          thing instanceof SceneObject object && object.hiddenInStudio(),
          thing instanceof SceneObject object && object.locked(),
          thing instanceof Arrangement ? 0 : 1,
          false,
          false);
    }
  }

  private static final double INDENT = 14;
  private static final Ikon INSTANCE = Icons.of(Instance.class);
  private static final PseudoClass TARGET = PseudoClass.getPseudoClass("target");

  private final Document document;
  private final ListView<Row> list = Controls.growing(new ListView<>());
  private final TextField search = Controls.growing(new TextField());

  /**
   * The row of each thing as it was last seen. An edit shares most things, so most rows are found
   * here.
   */
  private IdentityHashMap<Named, Row> known = new IdentityHashMap<>();

  /** The rows that are not as they start: an instance starts folded, and the rest open. */
  private final Set<Id> folded = new HashSet<>();

  private boolean following;

  /** {@code frame} brings the selection into view. */
  public Outline(Document document, MenuButton add, Runnable frame) {
    this.document = document;
    setId("outline");
    search.setId("outline-search");
    search.setPromptText("Search");
    search.textProperty().addListener((property, old, text) -> follow());
    search.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            search.clear();
            list.requestFocus();
          }
        });
    getChildren()
        .addAll(
            Controls.bar(Controls.heading("Outline"), Controls.spring(), add),
            Controls.bar(search),
            list);
    Controls.styled(list, Tweaks.EDGE_TO_EDGE)
        .setPlaceholder(
            Controls.styled(
                Controls.note(
                    "Nothing here. Clear the search, see Problems for a level that could not be read, or make one from the Add menu."),
                "padded"));
    list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    list.setCellFactory(view -> new RowCell());
    list.getSelectionModel()
        .getSelectedItems()
        .addListener(
            (ListChangeListener<Row>)
                change -> {
                  if (!following) {
                    following = true;
                    boolean picking = document.isPicking();
                    if (!picking || !chosen().isEmpty()) {
                      document.select(chosen());
                    }
                    following = false;
                    if (picking) {
                      // The eyedropper took the click, so the selection is as it was.
                      Platform.runLater(this::follow);
                    }
                  }
                });
    list.setOnMouseClicked(
        event -> {
          if (event.getClickCount() == 2) {
            frame.run();
          }
        });
    document.watch(this::follow);
  }

  private List<Id> chosen() {
    return list.getSelectionModel().getSelectedItems().stream().map(Row::id).toList();
  }

  private void follow() {
    if (following) {
      return;
    }
    following = true;
    List<Row> rows = rows();
    if (!rows.equals(list.getItems())) {
      list.getItems().setAll(rows);
    }
    Set<Id> selection = new HashSet<>(document.selection());
    if (!new HashSet<>(chosen()).equals(selection)) {
      list.getSelectionModel().clearSelection();
      int[] indices =
          IntStream.range(0, rows.size()).filter(i -> selection.contains(rows.get(i).id)).toArray();
      if (indices.length > 0) {
        list.getSelectionModel().selectIndices(indices[0], indices);
        if (list.lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow) {
          flow.scrollTo(indices[0]);
        }
      }
    }
    following = false;
  }

  private List<Row> rows() {
    String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
    IdentityHashMap<Named, Row> before = known;
    known = new IdentityHashMap<>(before.size());
    Family family = document.family();
    Set<Id> aboveSelection = aboveSelection();
    Map<Optional<Id>, List<Rule>> rules =
        document.arrangement().map(RuleEdits::own).orElse(List.of()).stream()
            .collect(Collectors.groupingBy(rule -> ownerOf(rule).map(SceneObject::id)));
    List<Row> rows = new ArrayList<>();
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
      // A search looks inside folded rows too.
      boolean closed =
          wanted.isEmpty()
              && !children.isEmpty()
              && folded.contains(row.id) != (row.icon == INSTANCE)
              && !aboveSelection.contains(row.id);
      if (wanted.isEmpty() || row.name.toLowerCase(Locale.ROOT).contains(wanted)) {
        rows.add(
            depth <= 1 && children.isEmpty()
                ? row
                : row.inTree(depth, !children.isEmpty(), closed));
      }
      for (int i = children.size() - 1; !closed && i >= 0; i--) {
        pending.push(Map.entry(children.get(i), depth + 1));
      }
    }
    return rows;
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

  private void fold(Row row) {
    if (row.folded == (row.icon == INSTANCE)) {
      folded.add(row.id);
    } else {
      folded.remove(row.id);
    }
    if (!row.folded && aboveSelection().contains(row.id)) {
      document.select(row.id);
    }
    follow();
  }

  /**
   * A rule that is dropped on an object comes to belong to it. Dropping on the level's own row
   * unparents.
   */
  private void dropSelectionOn(Row row) {
    Optional<SceneObject> parent = document.project().find(row.id, SceneObject.class);
    document.edit(
        "Parent",
        project ->
            document.selected(Rule.class).stream()
                .map(rule -> Descriptor.with(rule, "owner", parent.map(Ref::to).orElse(null)))
                .reduce(
                    ObjectEdits.reparent(project, document.selected(SceneObject.class), parent),
                    Project::with,
                    (first, second) -> second));
  }

  /** A switch on a selected row sets the whole selection. */
  private void set(Row row, String label, String field, boolean value) {
    List<SceneObject> objects =
        document.selection().contains(row.id)
            ? document.selected(SceneObject.class)
            : document.project().find(row.id, SceneObject.class).stream().toList();
    document.edit(
        label,
        project ->
            ObjectEdits.change(project, objects, object -> Descriptor.with(object, field, value)));
  }

  private final class RowCell extends ListCell<Row> {
    private final Label name = new Label();
    private final Button eye =
        Controls.iconButton(
            MaterialDesignE.EYE_OUTLINE,
            "Hide or show in the Scene view",
            () ->
                set(
                    getItem(),
                    getItem().hidden ? "Show" : "Hide",
                    "hiddenInStudio",
                    !getItem().hidden));
    private final Button lock =
        Controls.iconButton(
            MaterialDesignL.LOCK_OUTLINE,
            "Lock or unlock in the Scene view",
            () ->
                set(getItem(), getItem().locked ? "Unlock" : "Lock", "locked", !getItem().locked));
    private final Button twisty =
        Controls.iconButton(MaterialDesignC.CHEVRON_DOWN, "Fold or unfold", () -> fold(getItem()));
    private final HBox content = new HBox(twisty, name, Controls.spring(), lock, eye);

    RowCell() {
      setPrefWidth(0);
      content.setAlignment(Pos.CENTER_LEFT);
      setOnDragDetected(
          event -> {
            if (getItem() != null
                && (getItem().kind == SceneObject.class || getItem().kind == Rule.class)) {
              startFullDrag();
            }
          });
      setOnMouseDragEntered(event -> pseudoClassStateChanged(TARGET, takesDrop(event)));
      setOnMouseDragExited(event -> pseudoClassStateChanged(TARGET, false));
      setOnMouseDragReleased(
          event -> {
            if (takesDrop(event)) {
              dropSelectionOn(getItem());
            }
          });
      hoverProperty().addListener((property, was, hovered) -> showSwitches());
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      setGraphic(row == null ? null : content);
      if (row != null) {
        name.setText(row.name);
        name.setGraphic(new FontIcon(row.icon));
        name.setOpacity(row.hidden ? 0.5 : 1);
        eye.setGraphic(
            new FontIcon(
                row.hidden ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE));
        lock.setGraphic(
            new FontIcon(row.locked ? MaterialDesignL.LOCK : MaterialDesignL.LOCK_OPEN_OUTLINE));
        twisty.setGraphic(
            new FontIcon(
                row.folded ? MaterialDesignC.CHEVRON_RIGHT : MaterialDesignC.CHEVRON_DOWN));
        twisty.setVisible(row.branch);
        twisty.setManaged(row.depth > 0);
        content.setPadding(new Insets(0, 0, 0, INDENT * Math.max(0, row.depth - 1)));
        pseudoClassStateChanged(PseudoClass.getPseudoClass("child"), row.depth > 0);
        name.pseudoClassStateChanged(
            PseudoClass.getPseudoClass("prefab"), row.id.isPart() || row.icon == INSTANCE);
        showSwitches();
      }
    }

    private boolean takesDrop(MouseDragEvent event) {
      return getItem() != null
          && getItem().kind != Rule.class
          && getItem().kind != Prefab.class
          && event.getGestureSource() instanceof RowCell
          && !isSelected();
    }

    private void showSwitches() {
      Row row = getItem();
      boolean object = row != null && row.kind == SceneObject.class;
      Controls.show(eye, object && (isHover() || row.hidden));
      Controls.show(lock, object && (isHover() || row.locked));
    }
  }
}
