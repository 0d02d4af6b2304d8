package dev.deckle.studio.editor.strings;

import com.ibm.icu.util.ULocale;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.tool.strings.Piece;
import dev.deckle.studio.ui.Theme;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.NodeOrientation;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Wrapping text whose pieces are each styled by their kind. */
final class MarkedText extends TextFlow {
  private static final int MOST_MEASURED = 4000;
  private static final Map<Measured, Double> HEIGHTS = new HashMap<>();
  private static final Text RULER = new Text();

  private record Measured(String text, double width) {}

  private List<Piece> shown = List.of();

  MarkedText() {
    getStyleClass().add("marked");
    setMinHeight(USE_PREF_SIZE);
  }

  MarkedText(List<Piece> pieces, String tag) {
    this();
    show(pieces, tag);
  }

  /** How tall a text is in the table's font, once it is wrapped. */
  static double heightOf(String text, double width) {
    if (HEIGHTS.size() > MOST_MEASURED) {
      HEIGHTS.clear();
    }
    return HEIGHTS.computeIfAbsent(
        new Measured(text, width),
        unknown -> {
          RULER.setFont(Theme.font(13));
          RULER.setWrappingWidth(Math.max(1, width));
          RULER.setText(text);
          return Math.ceil(RULER.getLayoutBounds().getHeight());
        });
  }

  static NodeOrientation directionOf(String tag) {
    return ULocale.forLanguageTag(tag).isRightToLeft()
        ? NodeOrientation.RIGHT_TO_LEFT
        : NodeOrientation.LEFT_TO_RIGHT;
  }

  /** Keeps its nodes where it can, since new ones cost a search of the style sheets. */
  void show(List<Piece> pieces, String tag) {
    setNodeOrientation(directionOf(tag));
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
