package dev.deckle.studio.editor.strings;

import dev.deckle.shared.schema.Words;
import dev.deckle.studio.tool.strings.Piece;
import dev.deckle.studio.ui.Script;
import java.util.List;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Wrapping text whose pieces are each styled by their kind. */
final class MarkedText extends TextFlow {

  private List<Piece> shown = List.of();

  MarkedText() {
    getStyleClass().add("marked");
    setMinHeight(USE_PREF_SIZE);
  }

  MarkedText(List<Piece> pieces, Script script) {
    this();
    show(pieces, script);
  }

  /** Keeps its nodes where it can, since new ones cost a search of the style sheets. */
  void show(List<Piece> pieces, Script script) {
    script.applyTo(this);
    if (getChildren().size() > pieces.size()) {
      getChildren().remove(pieces.size(), getChildren().size());
    }
    for (int i = 0; i < pieces.size(); i++) {
      if (i == getChildren().size()) {
        getChildren().add(new Text());
      }
      Text text = (Text) getChildren().get(i);
      text.setText(pieces.get(i).text());
      if (i >= shown.size() || shown.get(i).kind() != pieces.get(i).kind()) {
        text.getStyleClass().setAll("piece-" + Words.key(pieces.get(i).kind()));
      }
    }
    shown = pieces;
  }
}
