package dev.deckle.studio.outline;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.RightClick;
import dev.deckle.studio.ui.Workbench;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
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
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Lists what is in the level that is shown, with a search, and switches to hide and lock. */
public final class Outline extends VBox {
  private static final double INDENT = 14;
  private static final PseudoClass TARGET = PseudoClass.getPseudoClass("target");

  private final Workbench workbench;
  private final Document document;
  private final OutlineRows tree;
  private final ListView<Row> list = Controls.growing(new ListView<>());
  private final TextField search = Controls.growing(new TextField());

  private boolean following;

  /** {@code commands} are for a right-click, and {@code frame} brings the selection into view. */
  public Outline(
      Workbench workbench, Supplier<List<MenuItem>> commands, MenuButton add, Runnable frame) {
    this.workbench = workbench;
    document = workbench.document();
    tree = new OutlineRows(document);
    RightClick.offer(list, commands);
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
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

  private void press(KeyEvent event) {
    if (event.getCode() == KeyCode.PAGE_DOWN || event.getCode() == KeyCode.F2) {
      // The list would keep these shortcuts for itself.
      event.consume();
      fireEvent(event.copyFor(this, this));
    } else if (event.getCode() == KeyCode.A && event.isShortcutDown()) {
      event.consume();
      document.select(
          list.getItems().stream()
              .filter(row -> row.depth() > 0 && !row.dimmed())
              .map(Row::id)
              .toList());
    }
  }

  /** In the order in which they were selected, which the list does not keep. */
  private List<Id> chosen() {
    Set<Id> rows =
        list.getSelectionModel().getSelectedItems().stream()
            .map(Row::id)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    return Stream.concat(document.selection().stream().filter(rows::contains), rows.stream())
        .distinct()
        .toList();
  }

  private void follow() {
    if (following) {
      return;
    }
    following = true;
    List<Row> rows = tree.matching(search.getText());
    if (!rows.equals(list.getItems())) {
      list.getItems().setAll(rows);
    }
    Set<Id> selection = new HashSet<>(document.selection());
    if (!new HashSet<>(chosen()).equals(selection)) {
      list.getSelectionModel().clearSelection();
      int[] indices =
          IntStream.range(0, rows.size())
              .filter(i -> selection.contains(rows.get(i).id()))
              .toArray();
      if (indices.length > 0) {
        list.getSelectionModel().selectIndices(indices[0], indices);
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
          // It scrolls by the rows that it had when it was last laid out.
          list.layout();
          flow.scrollTo(indices[0]);
        }
      }
    }
    following = false;
  }

  /**
   * A rule that is dropped on an object comes to belong to it. Dropping on the level's own row
   * unparents.
   */
  private void dropSelectionOn(Row row) {
    Optional<SceneObject> parent = document.project().find(row.id(), SceneObject.class);
    workbench.reparent(
        "Parent",
        document.selected(SceneObject.class),
        parent,
        project ->
            document.selected(Rule.class).stream()
                .map(rule -> Descriptor.with(rule, "owner", parent.map(Ref::to).orElse(null)))
                .reduce(project, Project::with, (first, second) -> second));
  }

  /** A switch on a selected row sets the whole selection. */
  private void set(Row row, String label, String field, boolean value) {
    List<SceneObject> objects =
        document.selection().contains(row.id())
            ? document.selected(SceneObject.class)
            : document.project().find(row.id(), SceneObject.class).stream().toList();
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
                    getItem().hidden() ? "Show" : "Hide",
                    "hiddenInStudio",
                    !getItem().hidden()));
    private final Button lock =
        Controls.iconButton(
            MaterialDesignL.LOCK_OUTLINE,
            "Lock or unlock in the Scene view",
            () ->
                set(
                    getItem(),
                    getItem().locked() ? "Unlock" : "Lock",
                    "locked",
                    !getItem().locked()));
    private final Button twisty =
        Controls.iconButton(
            MaterialDesignC.CHEVRON_DOWN,
            "Fold or unfold",
            () -> {
              tree.fold(getItem());
              follow();
            });
    private final Label mark =
        Controls.unshortened(
            Controls.tip(
                Controls.styled(new Label(" ●"), "overridden", Styles.TEXT_SMALL),
                "It differs from its prefab."));
    private boolean wasSelected;
    private final HBox content = new HBox(twisty, name, mark, Controls.spring(), lock, eye);

    RowCell() {
      setPrefWidth(0);
      content.setAlignment(Pos.CENTER_LEFT);
      // The list sees no change when its only selected row is clicked, but more may be selected out
      // of sight.
      addEventFilter(MouseEvent.MOUSE_PRESSED, event -> wasSelected = isSelected());
      setOnMouseClicked(
          event -> {
            if (wasSelected
                && getItem() != null
                && event.getButton() == MouseButton.PRIMARY
                && event.isStillSincePress()
                && !event.isShiftDown()
                && !event.isShortcutDown()) {
              document.select(getItem().id());
            }
          });
      setOnContextMenuRequested(event -> document.select(getItem() == null ? List.of() : chosen()));
      setOnDragDetected(
          event -> {
            if (getItem() != null
                && (getItem().kind() == SceneObject.class || getItem().kind() == Rule.class)) {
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
        name.setText(row.name());
        Icons.show(name, row.icon());
        name.setOpacity(row.hidden() || row.dimmed() ? 0.5 : 1);
        Controls.show(mark, row.overridden());
        Icons.show(
            eye, row.hidden() ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE);
        Icons.show(lock, row.locked() ? MaterialDesignL.LOCK : MaterialDesignL.LOCK_OPEN_OUTLINE);
        Icons.show(
            twisty, row.folded() ? MaterialDesignC.CHEVRON_RIGHT : MaterialDesignC.CHEVRON_DOWN);
        twisty.setVisible(row.branch());
        twisty.setManaged(row.depth() > 0);
        content.setPadding(new Insets(0, 0, 0, INDENT * Math.max(0, row.depth() - 1)));
        pseudoClassStateChanged(PseudoClass.getPseudoClass("child"), row.depth() > 0);
        name.pseudoClassStateChanged(
            PseudoClass.getPseudoClass("prefab"), row.id().isPart() || row.isInstance());
        showSwitches();
      }
    }

    private boolean takesDrop(MouseDragEvent event) {
      return getItem() != null
          && getItem().kind() != Rule.class
          && getItem().kind() != Prefab.class
          && event.getGestureSource() instanceof RowCell
          && !isSelected();
    }

    private void showSwitches() {
      Row row = getItem();
      boolean object = row != null && row.kind() == SceneObject.class;
      Controls.show(eye, object && (isHover() || row.hidden()));
      Controls.show(lock, object && (isHover() || row.locked()));
    }
  }
}
