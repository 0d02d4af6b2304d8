package dev.deckle.studio.app;

import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Controls;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** While an eyedropper waits for a click, brings the Scene view forward and says what to do. */
final class EyedropperBanner extends HBox {
  private @Nullable Tab interrupted;

  EyedropperBanner(Document document, Tab sceneTab, Node workspace) {
    Controls.styled(this, "bar", "prefab-banner")
        .getChildren()
        .addAll(
            new Label(
                "Click an object here or in the outline.",
                new FontIcon(MaterialDesignE.EYEDROPPER)),
            Controls.spring(),
            Controls.button(
                "Cancel",
                MaterialDesignC.CLOSE,
                "Keep what was chosen before (Escape).",
                document::cancelPick));
    workspace.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE && document.isPicking()) {
            event.consume();
            document.cancelPick();
          }
        });
    document.watch(
        () -> {
          Controls.show(this, document.isPicking());
          if (document.isPicking() && interrupted == null) {
            interrupted = sceneTab.getTabPane().getSelectionModel().getSelectedItem();
            sceneTab.getTabPane().getSelectionModel().select(sceneTab);
            workspace.setCursor(Cursor.CROSSHAIR);
          } else if (!document.isPicking() && interrupted != null) {
            Tab back = interrupted;
            interrupted = null;
            workspace.setCursor(null);
            sceneTab.getTabPane().getSelectionModel().select(back);
          }
        });
  }
}
