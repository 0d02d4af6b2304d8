package dev.deckle.studio.editor.strings;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.edit.StringEdits;
import dev.deckle.studio.ui.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Keys down the side, and languages across. Typing on a cell starts to edit it. */
final class StringsTable extends TableView<Id> {
  private static final double ROW_HEIGHT = 58;
  private static final double KEY_WIDTH = 130;
  private static final double LEAST_TEXT_WIDTH = 170;

  private final Document document;

  /** The cells follow this, so that a change redraws them without ending an edit. */
  private final ObjectProperty<Project> project = new SimpleObjectProperty<>();

  private List<String> tags = List.of();
  private boolean replacingRows;

  StringsTable(Document document) {
    this.document = document;
    setId("strings");
    setEditable(true);
    setFixedCellSize(ROW_HEIGHT);
    setColumnResizePolicy(UNCONSTRAINED_RESIZE_POLICY);
    getSelectionModel().setCellSelectionEnabled(true);
    Controls.styled(this, Tweaks.EDGE_TO_EDGE, Styles.BORDERED);
    setPlaceholder(
        Controls.note("No strings. Use Add string, or if there should be some, see Problems."));
    getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (property, old, id) -> {
              if (id != null && !replacingRows) {
                document.select(id);
              }
            });
    addEventHandler(KeyEvent.KEY_TYPED, this::typed);
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.DELETE && event.getTarget() == this) {
            event.consume();
            clearCell();
          }
        });
    widthProperty().addListener((property, old, now) -> shareWidth());
    document.watch(this::update);
  }

  static void step(TableView<Id> table, int down, int right) {
    TablePosition<?, ?> at = table.getFocusModel().getFocusedCell();
    int row = Math.min(at.getRow() + down, table.getItems().size() - 1);
    TableColumn<Id, ?> column =
        table
            .getColumns()
            .get((int) Numbers.clamp(at.getColumn() + right, 0, table.getColumns().size() - 1));
    table.getSelectionModel().clearAndSelect(row, column);
    table.scrollToColumn(column);
    if (table.lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow) {
      flow.scrollTo(row);
    }
  }

  void show(Id key, boolean rename) {
    int row = getItems().indexOf(key);
    getSelectionModel().clearAndSelect(row, getColumns().get(0));
    scrollTo(row);
    requestFocus();
    layout();
    if (rename) {
      edit(row, getColumns().get(0));
    }
  }

  /** The tag of the language whose column the cursor is in. */
  Optional<String> chosenLanguage() {
    int column = getFocusModel().getFocusedCell().getColumn();
    return column >= 1 && column <= tags.size()
        ? Optional.of(tags.get(column - 1))
        : Optional.empty();
  }

  private void typed(KeyEvent event) {
    TablePosition<?, ?> at = getFocusModel().getFocusedCell();
    boolean printable =
        !event.getCharacter().isEmpty() && !Character.isISOControl(event.getCharacter().charAt(0));
    // AltGr arrives as Ctrl and Alt together on Windows, and is typing.
    if (event.getTarget() == this
        && printable
        && event.isShortcutDown() == event.isAltDown()
        && at.getColumn() >= 0) {
      edit(at.getRow(), getColumns().get(at.getColumn()));
      if (getScene().getFocusOwner() instanceof TextArea box) {
        box.replaceSelection(event.getCharacter());
      }
    }
  }

  private void clearCell() {
    Id key = getSelectionModel().getSelectedItem();
    chosenLanguage().filter(tag -> key != null).ifPresent(tag -> write(tag, key, ""));
  }

  private void write(String tag, Id key, String text) {
    document.edit("Change text", now -> StringEdits.setText(now, tag, new Ref<>(key), text));
  }

  private void update() {
    Project now = document.project();
    project.set(now);
    List<String> wanted = now.languages().stream().map(Language::tag).toList();
    if (!wanted.equals(tags) || getColumns().isEmpty()) {
      tags = wanted;
      buildColumns();
    }
    List<Id> rows = now.stringKeys().stream().map(StringKey::id).toList();
    if (!rows.equals(getItems())) {
      replacingRows = true;
      getItems().setAll(rows);
      replacingRows = false;
    }
  }

  private void buildColumns() {
    List<TableColumn<Id, ?>> columns = new ArrayList<>();
    columns.add(
        column(
            "Key",
            (now, id) -> now.find(id, StringKey.class).map(StringKey::name),
            () ->
                new StringCell(
                    "",
                    false,
                    (id, name) ->
                        document.edit(
                            "Rename string",
                            now ->
                                now.find(id, StringKey.class)
                                    .filter(key -> !name.isBlank())
                                    .map(key -> now.with(Names.renamed(key, name.strip())))
                                    .orElse(now)))));
    for (String tag : tags) {
      boolean source = tag.equals(document.project().settings().sourceLanguage());
      columns.add(
          column(
              new Language(tag).englishName() + (source ? " (source)" : ""),
              (now, id) ->
                  StringEdits.language(now, tag).flatMap(language -> language.text(new Ref<>(id))),
              () ->
                  new StringCell(
                      source ? "Type the text" : "Not translated",
                      true,
                      (id, text) -> write(tag, id, text))));
    }
    getColumns().setAll(columns);
    shareWidth();
  }

  private void shareWidth() {
    double each =
        Math.max(LEAST_TEXT_WIDTH, (getWidth() - KEY_WIDTH - 16) / Math.max(1, tags.size()));
    getColumns()
        .forEach(column -> column.setPrefWidth(column == getColumns().get(0) ? KEY_WIDTH : each));
  }

  private TableColumn<Id, String> column(
      String title, BiFunction<Project, Id, Optional<String>> text, Supplier<StringCell> cell) {
    TableColumn<Id, String> column = new TableColumn<>(title);
    column.setSortable(false);
    column.setReorderable(false);
    column.setCellValueFactory(
        row ->
            Bindings.createStringBinding(
                () -> text.apply(project.get(), row.getValue()).orElse(""), project));
    column.setCellFactory(unused -> cell.get());
    return column;
  }
}
