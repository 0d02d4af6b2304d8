package dev.deckle.studio.editor.screen;

import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/**
 * The screen and its widgets, each under what it is in. Rows are dragged into another, or between
 * two.
 */
final class WidgetTree extends ListView<WidgetTree.Branch> {
  private static final double INDENT = 12;

  /** One row. */
  record Branch(
      Id id, String name, Ikon icon, int depth, boolean parent, boolean folded, boolean hidden) {}

  /** Where dragged rows would go, from the row that they are over. */
  private enum Drop {
    BEFORE,
    INTO,
    AFTER
  }

  private final Mockup mockup;
  private final Document document;
  private final WidgetCommands commands;
  private final Set<Id> folded = new HashSet<>();
  private List<Id> selection = List.of();
  private boolean following;

  WidgetTree(Mockup mockup, WidgetCommands commands) {
    this.mockup = mockup;
    this.commands = commands;
    document = mockup.workbench().document();
    setId("widget-tree");
    Controls.styled(this, Tweaks.EDGE_TO_EDGE);
    setPlaceholder(new Label());
    getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    setCellFactory(view -> new BranchCell());
    getSelectionModel()
        .getSelectedItems()
        .addListener(
            (ListChangeListener<Branch>)
                change -> {
                  if (!following) {
                    following = true;
                    mockup.choose(
                        getSelectionModel().getSelectedItems().stream().map(Branch::id).toList());
                    following = false;
                  }
                });
    mockup.watch(this::follow);
  }

  private void follow() {
    if (following) {
      selection = document.selection();
      return;
    }
    following = true;
    boolean reselected = !selection.equals(document.selection());
    selection = document.selection();
    List<Branch> rows = new ArrayList<>();
    mockup
        .screen()
        .ifPresent(
            screen -> {
              if (reselected) {
                screen
                    .allWidgets()
                    .filter(
                        widget ->
                            selection.stream()
                                .anyMatch(id -> WidgetEdits.holds(widget.children(), id)))
                    .forEach(widget -> folded.remove(widget.id()));
              }
              rows.add(
                  new Branch(screen.id(), screen.name(), Icons.of(screen), 0, false, false, false));
              list(screen.widgets(), 1, rows);
            });
    if (!rows.equals(getItems())) {
      getSelectionModel().clearSelection();
      getItems().setAll(rows);
    }
    List<Integer> wanted =
        IntStream.range(0, rows.size())
            .filter(i -> selection.contains(rows.get(i).id))
            .boxed()
            .toList();
    if (!wanted.equals(getSelectionModel().getSelectedIndices())) {
      getSelectionModel().clearSelection();
      wanted.forEach(getSelectionModel()::select);
    }
    if (reselected
        && !wanted.isEmpty()
        && lookup(".virtual-flow") instanceof VirtualFlow<?> flow
        && flow.getVisibleCell(wanted.get(0)) == null) {
      scrollTo(Math.max(0, wanted.get(0) - 3));
    }
    following = false;
  }

  private void list(List<Widget> widgets, int depth, List<Branch> into) {
    for (Widget widget : widgets) {
      boolean shut = folded.contains(widget.id());
      into.add(
          new Branch(
              widget.id(),
              widget.name(),
              WidgetPalette.iconOf(widget),
              depth,
              !widget.children().isEmpty(),
              shut,
              mockup.isHidden(widget.id())));
      if (!shut) {
        list(widget.children(), depth + 1, into);
      }
    }
  }

  private void drop(Branch row, Drop where) {
    commands.arrange(
        "Move widget",
        all -> {
          Screen screen = all.map().screen();
          if (where == Drop.INTO) {
            return all.movedInto(row.depth == 0 ? null : row.id, null);
          }
          return all.movedInto(
              WidgetEdits.parentOf(screen, row.id),
              where == Drop.BEFORE ? row.id : WidgetEdits.after(screen, row.id));
        });
  }

  private final class BranchCell extends ListCell<Branch> {
    private final Region indent = Controls.unshortened(new Region());
    private final Button fold =
        Controls.iconButton(
            MaterialDesignC.CHEVRON_DOWN,
            "Fold or unfold",
            () -> {
              if (!folded.remove(getItem().id)) {
                folded.add(getItem().id);
              }
              follow();
            });
    private final Label name = Controls.growing(new Label());
    private final Button eye =
        Controls.iconButton(
            MaterialDesignE.EYE_OUTLINE,
            "Hide it while you work. The game still shows it.",
            () -> mockup.toggleHidden(getItem().id));
    private final HBox row = new HBox(indent, fold, name, eye);

    BranchCell() {
      row.setAlignment(Pos.CENTER_LEFT);
      name.setMaxWidth(Double.MAX_VALUE);
      name.setMnemonicParsing(false);
      fold.setFocusTraversable(false);
      eye.setFocusTraversable(false);
      setPrefWidth(0);
      hoverProperty().addListener((property, was, now) -> showEye());
      setOnDragDetected(
          event -> {
            if (!isEmpty() && getItem().depth > 0) {
              startFullDrag();
            }
          });
      setOnMouseDragOver(event -> mark(dropAt(event)));
      setOnMouseDragExited(event -> mark(Optional.empty()));
      setOnMouseDragReleased(
          event -> {
            mark(Optional.empty());
            dropAt(event)
                .ifPresent(where -> drop(isEmpty() ? getItems().get(0) : getItem(), where));
          });
    }

    @Override
    protected void updateItem(@Nullable Branch item, boolean empty) {
      super.updateItem(item, empty);
      setGraphic(item == null ? null : row);
      if (item != null) {
        indent.setPrefWidth(INDENT * Math.max(0, item.depth - 1));
        fold.setVisible(item.parent);
        fold.setManaged(item.depth > 0);
        Icons.show(
            fold, item.folded ? MaterialDesignC.CHEVRON_RIGHT : MaterialDesignC.CHEVRON_DOWN);
        name.setText(item.name);
        name.setOpacity(item.hidden ? 0.5 : 1);
        name.pseudoClassStateChanged(PseudoClass.getPseudoClass("top"), item.depth == 0);
        Icons.show(name, item.icon);
        Icons.show(
            eye, item.hidden ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE);
        showEye();
      }
    }

    private void showEye() {
      Controls.show(
          eye, getItem() != null && getItem().depth > 0 && (isHover() || getItem().hidden));
    }

    /** Under the last row is the screen itself. */
    private Optional<Drop> dropAt(MouseEvent event) {
      if (isEmpty() || getItem().depth == 0) {
        return Optional.of(Drop.INTO);
      }
      double share = event.getY() / getHeight();
      return Optional.of(
              share < 0.3
                  ? Drop.BEFORE
                  : share < 0.7 || (getItem().parent && !getItem().folded) ? Drop.INTO : Drop.AFTER)
          .filter(any -> !WidgetEdits.holds(mockup.chosen(), getItem().id));
    }

    private void mark(Optional<Drop> where) {
      for (Drop each : Drop.values()) {
        pseudoClassStateChanged(
            PseudoClass.getPseudoClass(Words.key(each)),
            !isEmpty() && where.equals(Optional.of(each)));
      }
    }
  }
}
