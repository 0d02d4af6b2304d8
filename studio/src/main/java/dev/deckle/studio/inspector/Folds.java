package dev.deckle.studio.inspector;

import dev.deckle.shared.schema.Words;
import dev.deckle.studio.ui.Controls;
import java.util.HashMap;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Remembers which kinds of card are folded, from one form to the next. */
final class Folds {
  private final Map<Class<?>, BooleanProperty> folded = new HashMap<>();

  /** Lets a card's heading, and an arrow before it, hide and show the card's rows. */
  void fit(Class<?> kind, boolean foldedAtFirst, HBox head, Node rows) {
    BooleanProperty shut =
        folded.computeIfAbsent(kind, none -> new SimpleBooleanProperty(foldedAtFirst));
    Runnable turn = () -> shut.set(!shut.get());
    Button arrow =
        Controls.styled(
            Controls.iconButton(MaterialDesignC.CHEVRON_DOWN, "Fold or unfold", turn), "fold");
    arrow.setId("fold-" + Words.key(kind));
    rows.visibleProperty().bind(shut.not());
    rows.managedProperty().bind(rows.visibleProperty());
    arrow
        .getGraphic()
        .rotateProperty()
        .bind(javafx.beans.binding.Bindings.when(shut).then(-90).otherwise(0));
    // Tab stops at it only where it is the way to the fields.
    arrow.focusTraversableProperty().bind(shut);
    head.getChildren().get(0).setOnMouseClicked(event -> turn.run());
    head.getChildren().add(0, arrow);
  }
}
