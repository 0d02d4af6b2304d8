package dev.deckle.studio.app;

import atlantafx.base.theme.Styles;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Sheets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Finds any menu command by a few of its letters. */
final class CommandPalette extends VBox {
  private record Entry(String path, MenuItem item) {}

  private final ListView<Entry> list = new ListView<>();

  private CommandPalette(List<Entry> all) {
    super(8);
    TextField typed = new TextField();
    typed.setId("palette");
    typed
        .textProperty()
        .subscribe(
            text -> {
              List<String> words = List.of(text.toLowerCase(Locale.ROOT).split(" ", -1));
              list.getItems()
                  .setAll(
                      all.stream()
                          .filter(
                              entry ->
                                  words.stream()
                                      .allMatch(entry.path.toLowerCase(Locale.ROOT)::contains))
                          .toList());
              list.getSelectionModel().selectFirst();
            });
    typed.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.DOWN) {
            list.getSelectionModel().selectNext();
          } else if (event.getCode() == KeyCode.UP) {
            list.getSelectionModel().selectPrevious();
          }
          list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 4));
        });
    list.setPrefHeight(290);
    list.setFixedCellSize(28);
    list.setPlaceholder(Controls.note("No command has those words."));
    list.setCellFactory(
        view ->
            new ListCell<>() {
              @Override
              protected void updateItem(@Nullable Entry entry, boolean empty) {
                super.updateItem(entry, empty);
                setGraphic(
                    entry == null
                        ? null
                        : Controls.row(
                            new Label(entry.path),
                            Controls.spring(),
                            Controls.styled(
                                new Label(
                                    entry.item.getAccelerator() == null
                                        ? ""
                                        : entry.item.getAccelerator().getDisplayText()),
                                Styles.TEXT_MUTED)));
              }
            });
    list.setOnMouseClicked(
        event ->
            fireEvent(
                new KeyEvent(
                    KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false)));
    getChildren().addAll(typed, list);
  }

  static void show(Sheets sheets, List<Menu> menus) {
    CommandPalette palette =
        new CommandPalette(menus.stream().flatMap(menu -> entries(menu.getText(), menu)).toList());
    MultipleSelectionModel<Entry> chosen = palette.list.getSelectionModel();
    sheets.show(
        "Find a command",
        palette,
        new Sheets.Answer(
            "Run",
            () -> chosen.getSelectedItem().item.fire(),
            chosen.selectedItemProperty().isNull()),
        Sheets.CANCEL);
  }

  private static Stream<Entry> entries(String path, MenuItem item) {
    return item instanceof Menu menu
        ? menu.getItems().stream()
            .filter(each -> each.getText() != null && !each.isDisable())
            .flatMap(each -> entries(path + " › " + each.getText(), each))
        : Stream.of(new Entry(path, item));
  }
}
