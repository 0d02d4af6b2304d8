package dev.deckle.studio.editor.strings;

import com.ibm.icu.util.ULocale;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import javafx.geometry.NodeOrientation;
import javafx.scene.Node;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** How the table sets a language's text. */
enum Script {
  LEFT_TO_RIGHT(NodeOrientation.LEFT_TO_RIGHT, "Inter"),

  /**
   * On Linux, JavaFX scrambles such a line if its letters and its punctuation come from different
   * fonts.
   */
  RIGHT_TO_LEFT(NodeOrientation.RIGHT_TO_LEFT, "DejaVu Sans", "Segoe UI", "Arial", "FreeSerif");

  private static final double SIZE = 13;
  private static final int MOST_MEASURED = 4000;
  private static final Map<String, Script> KNOWN = new HashMap<>();
  private static final Map<Measured, Double> HEIGHTS = new HashMap<>();
  private static final Text RULER = new Text();

  private record Measured(Script script, String text, double width) {}

  private final NodeOrientation direction;
  private final String family;

  Script(NodeOrientation direction, String... families) {
    this.direction = direction;
    family =
        Arrays.stream(families)
            .filter(name -> Font.font(name, 1).getFamily().equals(name))
            .findFirst()
            .orElse(families[0]);
  }

  static Script of(String languageTag) {
    return KNOWN.computeIfAbsent(
        languageTag,
        tag -> ULocale.forLanguageTag(tag).isRightToLeft() ? RIGHT_TO_LEFT : LEFT_TO_RIGHT);
  }

  void applyTo(Node node) {
    node.setNodeOrientation(direction);
    node.setStyle(this == LEFT_TO_RIGHT ? "" : "-fx-font-family: '" + family + "'");
  }

  double lineHeight() {
    return heightOf("x", 100);
  }

  /** Once it is wrapped. */
  double heightOf(String text, double width) {
    if (HEIGHTS.size() > MOST_MEASURED) {
      HEIGHTS.clear();
    }
    return HEIGHTS.computeIfAbsent(
        new Measured(this, text, width),
        unknown -> {
          RULER.setFont(Font.font(family, SIZE));
          RULER.setWrappingWidth(Math.max(1, width));
          RULER.setText(text);
          return Math.ceil(RULER.getLayoutBounds().getHeight());
        });
  }
}
