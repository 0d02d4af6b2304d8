package dev.deckle.studio.app;

import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Typing;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.Ikon;

/** Makes the menu items of an open project. Each is a command that the palette can find too. */
record Commands(Workbench workbench, Node workspace) {
  /** The shortcut is as {@link KeyCombination} reads it, or empty. */
  MenuItem item(String text, String shortcut, Runnable action) {
    MenuItem item =
        Controls.item(
            text,
            null,
            () -> {
              // Shortcuts still fire under a sheet.
              if (workspace.getScene() != null && !workbench.sheets().isOpen()) {
                Typing.commitAll(workspace.getScene());
                action.run();
              }
            });
    if (!shortcut.isEmpty()) {
      item.setAccelerator(KeyCombination.valueOf(shortcut));
    }
    return item;
  }

  MenuItem item(String text, Runnable action) {
    return item(text, "", action);
  }

  /** A panel's own items, as commands of the window. */
  List<MenuItem> adopt(List<MenuItem> items) {
    return items.stream()
        .map(
            own -> {
              MenuItem item = item(own.getText(), own::fire);
              item.setAccelerator(own.getAccelerator());
              return item;
            })
        .toList();
  }

  /** A second shortcut, which the menu does not show. */
  MenuItem also(String shortcut, MenuItem item) {
    KeyCombination keys = KeyCombination.valueOf(shortcut);
    Runnable fire =
        () -> {
          if (!item.isDisable()) {
            item.fire();
          }
        };
    // On the scene, it works even while nothing has the keyboard.
    workspace
        .sceneProperty()
        .addListener(
            (property, left, entered) -> {
              if (left != null) {
                left.getAccelerators().remove(keys, fire);
              }
              if (entered != null) {
                entered.getAccelerators().put(keys, fire);
              }
            });
    return item;
  }

  /** An icon that stands for an item. */
  static Button button(MenuItem item, Ikon icon) {
    KeyCombination keys = item.getAccelerator();
    Button button =
        Controls.iconButton(
            icon,
            item.getText() + (keys == null ? "" : " (" + keys.getDisplayText() + ")"),
            item::fire);
    button.disableProperty().bind(item.disableProperty());
    return button;
  }
}
