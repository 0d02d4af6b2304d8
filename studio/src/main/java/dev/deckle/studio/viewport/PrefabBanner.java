package dev.deckle.studio.viewport;

import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.PrefabTrail;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Says that a prefab is being edited, and leads back to the level. */
final class PrefabBanner extends HBox {
  PrefabBanner(Document document) {
    PrefabTrail trail = new PrefabTrail(document);
    Label text = new Label("", Icons.node(Prefab.class));
    Button back =
        Controls.button(
            "Back to the level",
            MaterialDesignA.ARROW_LEFT,
            "Stop editing the prefab.",
            trail::back);
    back.setMnemonicParsing(false);
    Controls.styled(this, "bar", "prefab-banner").getChildren().addAll(back, text);
    document.watch(
        () -> {
          Optional<Prefab> prefab =
              document.arrangement().filter(Prefab.class::isInstance).map(Prefab.class::cast);
          Controls.show(this, prefab.isPresent());
          back.setText(
              "Back to "
                  + trail
                      .outerPrefab()
                      .map(outer -> Words.quoted(outer.name()))
                      .orElse("the level"));
          prefab.ifPresent(
              open ->
                  text.setText(
                      "Editing the prefab "
                          + Words.quoted(open.name())
                          + ", which has "
                          + Words.count(document.resolution().instancesOf(open).size(), "instance")
                          + "."));
        });
  }
}
