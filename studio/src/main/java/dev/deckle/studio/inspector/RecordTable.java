package dev.deckle.studio.inspector;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Lists;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Theme;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A list of records as a table, with the inspector's own editor in each cell. */
public final class RecordTable extends TableView<Integer> {
  private static final double NUMBER_WIDTH = 62;

  private final Set<EditorCell> cells = Collections.newSetFromMap(new WeakHashMap<>());

  private @Nullable Slot list;

  /** {@code badge} stands before a row, by its index. */
  public RecordTable(Class<?> kind, IntFunction<Node> badge, String ifEmpty) {

    Controls.styled(
        Controls.growing(this), Styles.DENSE, Styles.BORDERED, Tweaks.EDGE_TO_EDGE, "record-table");
    setSelectionModel(null);
    setPrefHeight(0);
    setPlaceholder(Controls.styled(Controls.note(ifEmpty), "padded"));
    getColumns()
        .add(
            column(
                new Label(),
                58,
                (rows, row) ->
                    new ValueEditors.Editor(
                        Controls.row(
                            badge.apply(row),
                            Controls.iconButton(
                                MaterialDesignC.CLOSE,
                                "Remove this row",
                                () -> rows.item(row).change("Remove a row", old -> null))),
                        () -> {})));
    for (Field field : Descriptor.of(kind).fields()) {
      Label heading =
          Controls.tip(
              new Label(field.label() + (field.unit().isEmpty() ? "" : ", " + field.unit())),
              field.doc());
      Text measured = new Text(heading.getText());
      measured.setFont(Theme.font(12));
      double least =
          field.type() instanceof FieldType.Reference
              ? 140
              : field.type() == FieldType.Plain.YES_OR_NO ? 0 : NUMBER_WIDTH;
      getColumns()
          .add(
              column(
                  heading,
                  Math.max(least, measured.getLayoutBounds().getWidth() + 14),
                  (rows, row) -> editor(rows.item(row).member(field))));
    }
  }

  public void show(Slot rows) {
    List<Integer> indices =
        IntStream.range(0, Slot.items(rows.values().get(0).orElse(List.of())).size())
            .boxed()
            .toList();
    boolean other = list == null || !list.address().equals(rows.address());
    list = rows;
    if (other) {
      refresh();
    }
    if (!indices.equals(getItems())) {
      getItems().setAll(indices);
    }
    List.copyOf(cells).forEach(cell -> cell.follow.run());
  }

  /** Adds a row at the end, and brings it into view. */
  public void add(Object record) {
    requireNonNull(list).change("Add a row", old -> Lists.plus(Slot.items(old), record));
    scrollTo(getItems().size() - 1);
  }

  private static ValueEditors.Editor editor(Slot slot) {
    ValueEditors.Editor editor = ValueEditors.of(slot.field().type(), slot, new Label());
    Region node = ValueEditors.identified(editor, slot);
    // The heading has the unit.
    node.lookupAll(".unit").forEach(unit -> Controls.show(unit, false));
    return new ValueEditors.Editor(
        node,
        () -> {
          if (slot.holder().isPresent()) {
            node.setVisible(slot.matters());
            editor.refresh().run();
          }
        });
  }

  private TableColumn<Integer, Integer> column(
      Node heading, double width, BiFunction<Slot, Integer, ValueEditors.Editor> editors) {
    TableColumn<Integer, Integer> column = new TableColumn<>();
    column.setGraphic(heading);
    column.setSortable(false);
    column.setReorderable(false);
    column.setPrefWidth(width);
    column.setCellValueFactory(row -> new SimpleObjectProperty<>(row.getValue()));
    column.setCellFactory(each -> new EditorCell(editors));
    return column;
  }

  private final class EditorCell extends TableCell<Integer, Integer> {
    private final BiFunction<Slot, Integer, ValueEditors.Editor> editors;
    private Runnable follow = () -> {};

    EditorCell(BiFunction<Slot, Integer, ValueEditors.Editor> editors) {
      this.editors = editors;
      cells.add(this);
    }

    @Override
    protected void updateItem(@Nullable Integer row, boolean empty) {
      boolean same = Objects.equals(row, getItem());
      super.updateItem(row, empty);
      if (!same) {
        Optional<ValueEditors.Editor> editor =
            Optional.ofNullable(row).map(index -> editors.apply(requireNonNull(list), index));
        editor
            .filter(made -> !(made.node() instanceof CheckBox))
            .ifPresent(made -> made.node().prefWidthProperty().bind(widthProperty()));
        setGraphic(editor.map(ValueEditors.Editor::node).orElse(null));
        follow = editor.map(ValueEditors.Editor::refresh).orElse(() -> {});
        follow.run();
      }
    }
  }
}
