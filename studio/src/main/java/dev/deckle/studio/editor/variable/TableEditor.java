package dev.deckle.studio.editor.variable;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.inspector.ExpressionBox;
import dev.deckle.studio.inspector.Slot;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.TextBox;
import dev.deckle.studio.ui.Workbench;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * A table's cells. A column's heading selects it, so that the inspector can rename or retype it.
 */
final class TableEditor extends VBox {
  private static final double COLUMN_WIDTH = 110;

  private final Workbench workbench;
  private final TableView<Id> view =
      Controls.growing(
          Controls.styled(new TableView<>(), Styles.DENSE, Styles.BORDERED, Tweaks.EDGE_TO_EDGE));
  private final Set<EditorCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
  private ConstantTable table = new ConstantTable();
  private List<ConstantTable.Column> columns = List.of();

  TableEditor(Workbench workbench) {
    this.workbench = workbench;
    setId("table");
    view.setSelectionModel(null);
    view.setPlaceholder(Controls.note("It has no rows. Add one."));
    getChildren()
        .addAll(
            Controls.bar(
                Controls.button(
                    "Row",
                    MaterialDesignP.PLUS,
                    "Add a row at the end.",
                    () -> add("rows", table.rows(), new ConstantTable.Row())),
                Controls.button(
                    "Column",
                    MaterialDesignP.PLUS,
                    "Add a column at the end.",
                    () -> add("columns", table.columns(), new ConstantTable.Column())),
                Controls.styled(
                    new Label("Click a heading to rename or retype it."), Styles.TEXT_MUTED)),
            view);
  }

  void show(ConstantTable shown) {
    table = shown;
    if (!shown.columns().equals(columns) || view.getColumns().isEmpty()) {
      columns = shown.columns();
      view.getColumns().clear();
      view.getColumns().add(column(new Label("Row"), this::rowHead));
      view.getColumns().get(0).setPrefWidth(COLUMN_WIDTH + 50);
      columns.forEach(
          column ->
              view.getColumns()
                  .add(
                      column(
                          heading(column),
                          row -> {
                            ExpressionBox box =
                                new ExpressionBox(
                                    Slot.of(workbench, row, "cells").row(Ref.to(column)));
                            box.setPromptText(Type.words(column.type().blank(), Id::text));
                            box.setAccessibleText(row.name() + ", " + column.name());
                            return new Editor(box, box::refresh);
                          })));
    }
    List<Id> rows = shown.rows().stream().map(ConstantTable.Row::id).toList();
    if (!rows.equals(view.getItems())) {
      view.getItems().setAll(rows);
    }
    List.copyOf(cells).forEach(cell -> cell.refresh.run());
  }

  private <T extends Named> void add(String field, List<T> list, T blank) {
    T added = Names.renamed(blank, Names.unique(blank.name(), list));
    workbench
        .document()
        .edit(
            "Add " + Words.noun(blank.getClass()),
            project -> project.with(Descriptor.with(table, field, Lists.plus(list, added))),
            List.of(added.id()));
  }

  private Node heading(ConstantTable.Column column) {
    Button name =
        Controls.tip(
            Controls.styled(new Button(column.name()), Styles.FLAT, "compact"),
            Words.label(column.holds()));
    name.setMnemonicParsing(false);
    name.setOnAction(event -> workbench.document().select(column.id()));
    return Controls.row(name, remover(column));
  }

  private Editor rowHead(ConstantTable.Row row) {
    TextBox name = Controls.growing(new TextBox(Slot.of(workbench, row, "name")::write));
    Label number = Controls.styled(new Label(), "rule-number");
    return new Editor(
        Controls.row(number, name, remover(row)),
        () -> {
          number.setText(String.valueOf(view.getItems().indexOf(row.id()) + 1));
          workbench.project().named(row.id()).ifPresent(now -> name.show(now.name()));
        });
  }

  private Button remover(Named part) {
    return Controls.iconButton(
        MaterialDesignC.CLOSE,
        "Delete this " + Words.noun(part.getClass()),
        () -> workbench.delete(workbench.project().named(part.id()).stream().toList()));
  }

  private TableColumn<Id, Id> column(Node heading, Function<ConstantTable.Row, Editor> editors) {
    TableColumn<Id, Id> column = new TableColumn<>();
    column.setGraphic(heading);
    column.setSortable(false);
    column.setReorderable(false);
    column.setPrefWidth(COLUMN_WIDTH);
    column.setCellValueFactory(row -> new SimpleObjectProperty<>(row.getValue()));
    column.setCellFactory(each -> new EditorCell(editors));
    return column;
  }

  private record Editor(Region node, Runnable refresh) {}

  private final class EditorCell extends TableCell<Id, Id> {
    private final Function<ConstantTable.Row, Editor> editors;
    private Runnable refresh = () -> {};

    EditorCell(Function<ConstantTable.Row, Editor> editors) {
      this.editors = editors;
      cells.add(this);
    }

    @Override
    protected void updateItem(@Nullable Id row, boolean empty) {
      boolean same = Objects.equals(row, getItem());
      super.updateItem(row, empty);
      if (!same) {
        Optional<Editor> editor =
            Optional.ofNullable(row)
                .flatMap(id -> workbench.project().find(id, ConstantTable.Row.class))
                .map(editors);
        editor.ifPresent(made -> made.node.prefWidthProperty().bind(widthProperty()));
        setGraphic(editor.map(Editor::node).orElse(null));
        refresh = editor.map(Editor::refresh).orElse(() -> {});
        refresh.run();
      }
    }
  }
}
