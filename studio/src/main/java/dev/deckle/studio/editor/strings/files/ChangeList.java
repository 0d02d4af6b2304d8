package dev.deckle.studio.editor.strings.files;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.exchange.strings.Change;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Script;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The changes that an import would make, with the chosen one in full below, where a conflict is
 * settled.
 */
final class ChangeList extends VBox {
  private final TableView<Change> table = Controls.growing(new TableView<>());
  private final Set<Change> fromFile = new HashSet<>();
  private final ToggleGroup sides = new ToggleGroup();
  private final RadioButton mine = side("Keep the project's", false);
  private final RadioButton theirs = side("Take the file's", true);
  private final Label mineTitle = Controls.styled(new Label("In the project"), Styles.TEXT_MUTED);
  private final Label theirTitle = Controls.styled(new Label("In the file"), Styles.TEXT_MUTED);
  private final TextArea mineText = text();
  private final TextArea theirText = text();
  private final MenuButton all =
      Controls.styled(new MenuButton("For all"), Styles.SMALL, Styles.FLAT);

  ChangeList() {
    super(6);
    table.setId("import-changes");
    table.getStyleClass().add(Styles.DENSE);
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    table.setPlaceholder(Controls.note("There is nothing to import."));
    table.setPrefHeight(200);
    column("Change", 150, this::verdict);
    column("Key", 120, Change::key);
    column("Language", 110, Change::subject);
    column("In the project", 150, Change::mine);
    column("In the file", 150, Change::theirs);
    table.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.SPACE && mine.isVisible()) {
            sides.selectToggle(mine.isSelected() ? theirs : mine);
          }
        });
    table
        .getSelectionModel()
        .selectedItemProperty()
        .addListener((property, was, now) -> showChosen());
    all.getItems()
        .addAll(
            Controls.item("Keep the project's texts", null, () -> chooseAll(change -> false)),
            Controls.item(
                "Take the file's in every conflict",
                null,
                () -> chooseAll(change -> change.kind() == Change.Kind.CONFLICT)),
            Controls.item(
                "Take the file's, even where the project's are newer",
                null,
                () -> chooseAll(change -> true)));
    getChildren()
        .addAll(
            table,
            new HBox(
                10,
                half(Controls.row(mineTitle, mine), mineText),
                half(Controls.row(theirTitle, theirs, Controls.spring(), all), theirText)));
    showChosen();
  }

  void show(List<Change> changes) {
    table.setItems(FXCollections.observableList(changes));
    table.getSelectionModel().selectFirst();
    showChosen();
  }

  void takeKeyboard() {
    table.requestFocus();
  }

  /** The optional changes in which the file's text was chosen. */
  Set<Change> fromFile() {
    return Set.copyOf(fromFile);
  }

  private String verdict(Change change) {
    return Words.label(change.kind())
        + (!change.isOptional() ? "" : fromFile.contains(change) ? " → file's" : " → project's")
        + (change.oldSource() ? ", old source" : "");
  }

  private void column(String title, double width, Function<Change, String> text) {
    TableColumn<Change, Change> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setSortable(false);
    column.setReorderable(false);
    column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
    boolean first = table.getColumns().isEmpty();
    column.setCellFactory(
        same ->
            new TableCell<>() {
              @Override
              protected void updateItem(@Nullable Change change, boolean empty) {
                super.updateItem(change, empty);
                setText(change == null ? null : text.apply(change).replace('\n', '↵'));
                Script.ofText(requireNonNullElse(getText(), "")).lendFontTo(this);
                pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("attention"),
                    first
                        && change != null
                        && (change.kind() == Change.Kind.CONFLICT || change.oldSource()));
              }
            });
    table.getColumns().add(column);
  }

  private void showChosen() {
    Change change = table.getSelectionModel().getSelectedItem();
    boolean optional = change != null && change.isOptional();
    Stream.of(mine, theirs, all).forEach(control -> Controls.show(control, optional));
    Stream.of(mineTitle, theirTitle).forEach(title -> Controls.show(title, !optional));
    mineText.setText(change == null ? "" : change.mine());
    theirText.setText(change == null ? "" : change.theirs());
    sides.selectToggle(fromFile.contains(change) ? theirs : mine);
  }

  private void chooseAll(Predicate<Change> isTaken) {
    fromFile.clear();
    table.getItems().stream().filter(Change::isOptional).filter(isTaken).forEach(fromFile::add);
    table.refresh();
    showChosen();
  }

  private RadioButton side(String label, boolean isFile) {
    RadioButton button =
        Controls.tip(new RadioButton(label), "In the list, Space changes the choice.");
    button.setToggleGroup(sides);
    button
        .selectedProperty()
        .addListener(
            (property, was, selected) -> {
              Change change = table.getSelectionModel().getSelectedItem();
              if (selected
                  && change != null
                  && (isFile ? fromFile.add(change) : fromFile.remove(change))) {
                table.refresh();
              }
            });
    return button;
  }

  private static TextArea text() {
    TextArea area = new TextArea();
    area.textProperty().subscribe(text -> Script.ofText(text).applyTo(area));
    area.setEditable(false);
    area.setWrapText(true);
    area.setFocusTraversable(false);
    area.setPrefRowCount(3);
    area.setMinHeight(USE_PREF_SIZE);
    return area;
  }

  private static VBox half(HBox title, TextArea text) {
    title.setMinHeight(28);
    VBox half = Controls.growing(new VBox(2, title, text));
    half.setPrefWidth(1);
    return half;
  }
}
