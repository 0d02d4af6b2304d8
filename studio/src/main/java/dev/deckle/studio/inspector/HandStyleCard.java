package dev.deckle.studio.inspector;

import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.reticle.Gesture;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Preview;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The hands of a hand style, as the game draws them. Shown while one is selected. */
final class HandStyleCard extends HBox {
  private static final double SIDE = 72;

  private final Document document;
  private List<Object> shown = List.of();

  HandStyleCard(Document document) {
    this.document = document;
    Controls.styled(this, "part").setAlignment(Pos.CENTER);
    setId("hand-style-hands");
    document.watch(this::update);
  }

  private void update() {
    List<HandStyle> styles = document.selected(HandStyle.class);
    List<Gesture> gestures = styles.size() == 1 ? Gesture.of(styles.get(0)) : List.of();
    Controls.show(this, !gestures.isEmpty());
    Wardrobe wardrobe = new Wardrobe(document.project(), document.folder().models());
    List<Object> wanted =
        List.of(gestures, gestures.stream().map(each -> each.picture(wardrobe)).toList());
    if (!wanted.equals(shown)) {
      shown = wanted;
      getChildren().setAll(gestures.stream().map(each -> tile(each, wardrobe)).toList());
    }
  }

  private static Label tile(Gesture gesture, Wardrobe wardrobe) {
    Preview preview = new Preview(SIDE);
    preview.show(pixels -> Optional.of(gesture.draw(wardrobe, pixels)));
    Label tile = new Label(Words.label(gesture.moment()), preview);
    tile.setContentDisplay(ContentDisplay.TOP);
    return tile;
  }
}
