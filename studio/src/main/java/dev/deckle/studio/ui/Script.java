package dev.deckle.studio.ui;

import static java.util.Objects.requireNonNull;

import com.ibm.icu.util.ULocale;
import dev.deckle.shared.text.FontFile;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import javafx.geometry.NodeOrientation;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** How the studio sets a language's text. */
public enum Script {
  LEFT_TO_RIGHT(NodeOrientation.LEFT_TO_RIGHT, "Inter"),

  /**
   * On Linux, JavaFX scrambles such a line if its letters and its punctuation come from different
   * fonts.
   */
  RIGHT_TO_LEFT(NodeOrientation.RIGHT_TO_LEFT, "Deckle Right To Left"),

  /** On Linux, JavaFX may never get as far as these among the fonts that it falls back on. */
  JAPANESE(
      NodeOrientation.LEFT_TO_RIGHT,
      "Noto Sans CJK JP",
      "Yu Gothic UI",
      "Hiragino Sans",
      Script.BUILT_IN),
  KOREAN(
      NodeOrientation.LEFT_TO_RIGHT,
      "Noto Sans CJK KR",
      "Malgun Gothic",
      "Apple SD Gothic Neo",
      Script.BUILT_IN),
  CHINESE(
      NodeOrientation.LEFT_TO_RIGHT,
      "Noto Sans CJK SC",
      "Microsoft YaHei",
      "PingFang SC",
      Script.BUILT_IN);

  /** Stands for the game's own Japanese and Korean font, where the system has none. */
  private static final String BUILT_IN = "";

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
            .filter(name -> name.equals(BUILT_IN) || Font.font(name, 1).getFamily().equals(name))
            .findFirst()
            .map(name -> name.equals(BUILT_IN) ? loadBuiltIn() : name)
            .orElse(families[0]);
  }

  public static Script of(String languageTag) {
    return KNOWN.computeIfAbsent(
        languageTag,
        tag ->
            switch (ULocale.addLikelySubtags(ULocale.forLanguageTag(tag)).getScript()) {
              case "Jpan" -> JAPANESE;
              case "Kore" -> KOREAN;
              case "Hans", "Hant" -> CHINESE;
              default ->
                  ULocale.forLanguageTag(tag).isRightToLeft() ? RIGHT_TO_LEFT : LEFT_TO_RIGHT;
            });
  }

  /** For a text whose language is not known, by its letters. */
  public static Script ofText(String text) {
    return text.codePoints()
        .mapToObj(
            letter ->
                switch (Character.UnicodeScript.of(letter)) {
                  case HIRAGANA, KATAKANA -> JAPANESE;
                  case HANGUL -> KOREAN;
                  case HAN -> CHINESE;
                  case ARABIC, HEBREW -> RIGHT_TO_LEFT;
                  default -> LEFT_TO_RIGHT;
                })
        .filter(script -> script != LEFT_TO_RIGHT)
        .min(Comparator.naturalOrder())
        .orElse(LEFT_TO_RIGHT);
  }

  /** Gives a field the font for whatever is typed into it. */
  public static TextField following(TextField field) {
    field.textProperty().subscribe(text -> ofText(text).lendFontTo(field));
    return field;
  }

  private static String loadBuiltIn() {
    return Font.loadFont(
            requireNonNull(FontFile.class.getResource("/deckle/fonts/japanese-korean.ttf"))
                .toExternalForm(),
            0)
        .getFamily();
  }

  /** Only its font, for a control that must not be mirrored. */
  public void lendFontTo(Node node) {
    node.setStyle(this == LEFT_TO_RIGHT ? "" : "-fx-font-family: '" + family + "'");
  }

  public void applyTo(Node node) {
    node.setNodeOrientation(direction);
    lendFontTo(node);
  }

  public double lineHeight() {
    return heightOf("x", 100);
  }

  /** Once it is wrapped. */
  public double heightOf(String text, double width) {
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
