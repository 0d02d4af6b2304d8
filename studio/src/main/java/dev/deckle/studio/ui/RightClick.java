package dev.deckle.studio.ui;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;

/** Gives a panel a right-click menu. */
public final class RightClick {
  private RightClick() {}

  /**
   * The items are asked for each time, after the row or tile under the pointer has had the event.
   */
  public static void offer(Node panel, Supplier<List<MenuItem>> items) {
    ContextMenu menu = new ContextMenu();
    panel.addEventHandler(
        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
        event -> {
          event.consume();
          menu.hide();
          menu.getItems().setAll(items.get());
          // With the panel as its owner, a click on the panel would not close it.
          menu.show(panel.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
  }
}
