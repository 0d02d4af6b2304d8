package dev.deckle.shared.screen.shown;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.Widget;
import java.util.List;

/**
 * One thing drawn over the world. Later layers cover earlier ones, and each is drawn as a screen.
 */
public sealed interface Layer
    permits ShownScreen, Layer.Tint, Layer.Caption, Layer.Banner, Layer.Aside {
  ShownScreen shown();

  /** Whether it keeps its place among other layers when it is laid out for a smaller screen. */
  default boolean canBeMagnified() {
    return true;
  }

  /** The words that can be read in some layers. */
  static List<String> texts(List<? extends Layer> layers) {
    return layers.stream()
        .flatMap(layer -> layer.shown().all())
        .filter(shown -> shown.opacity() > 0.5 && !shown.text().isEmpty())
        .map(Shown::text)
        .toList();
  }

  /** A panel that no designer has placed, which gives way to what lies under it. */
  record Aside(ShownScreen shown) implements Layer {}

  /** A colour over the whole picture. */
  record Tint(Colour colour, double opacity) implements Layer {
    @Override
    public ShownScreen shown() {
      Widget panel =
          new Widget(new Id("tint"), "Tint", new PanelWidget(), new Framing().filling())
              .with("background", colour)
              .with("solidity", 100 * Numbers.clamp(opacity, 0, 1));
      return only(Shown.plain(panel, "", List.of()));
    }
  }

  /**
   * Centred text with a dark outline.
   *
   * @param height of its middle, as a share of the picture's height from the bottom
   * @param size of its letters, as a share of the picture's height
   */
  record Caption(String text, double height, double size, Colour colour, double opacity)
      implements Layer {
    private static final double MARGIN = 90;

    /** What a rule says. */
    public static Caption said(String text, double opacity) {
      return new Caption(text, 0.16, 0.05, Colour.WHITE, opacity);
    }

    public Caption noLowerThan(double lowest) {
      return new Caption(text, Math.max(height, lowest), size, colour, opacity);
    }

    /** Those that a timeline puts higher up are often lines of one heading. */
    @Override
    public boolean canBeMagnified() {
      return height < 1.0 / 3;
    }

    public static Caption subtitle(String text) {
      return new Caption(text, 0.26, 0.042, new Colour(0xfff3c4), 1);
    }

    @Override
    public ShownScreen shown() {
      double letters = size * Screen.USUAL_HEIGHT;
      Widget words =
          new Widget(
                  new Id("caption"),
                  "Caption",
                  new TextWidget(new Legend().with("size", letters).with("rim", letters / 18)),
                  new Framing())
              .with("colour", colour)
              .with("opacity", 100 * Numbers.clamp(opacity, 0, 1));
      // A line with no height, on which the words are centred however many lines they take.
      Pin pin = height > 2.0 / 3 ? Pin.TOP : height < 1.0 / 3 ? Pin.BOTTOM : Pin.CENTRE;
      Widget line =
          new Widget(
              new Id("line"),
              "Line",
              new PanelWidget(),
              new Framing()
                  .filling()
                  .tall(Framing.Sizing.FIXED, 0)
                  .at(pin, MARGIN, (1 - height - pin.down()) * Screen.USUAL_HEIGHT));
      return only(Shown.plain(line, "", List.of(Shown.plain(words, text, List.of()))));
    }
  }

  /** A notice, on a band across the top, so that it can be read over any HUD or menu. */
  record Banner(String text) implements Layer {
    @Override
    public ShownScreen shown() {
      Widget words =
          new Widget(
                  new Id("words"),
                  "Words",
                  new TextWidget(new Legend().with("size", 26.0)),
                  new Framing())
              .with("colour", new Colour(0xffd166));
      Widget band =
          new Widget(
                  new Id("banner"),
                  "Banner",
                  new PanelWidget(),
                  new Framing().wide(Framing.Sizing.FILL, 0).at(Pin.TOP, 0, 0).padded(40, 10))
              .with("solidity", 100.0);
      return only(Shown.plain(band, "", List.of(Shown.plain(words, text, List.of()))));
    }
  }

  private static ShownScreen only(Shown widget) {
    return new ShownScreen(
        new Screen(widget.widget().id(), "", Screen.Use.HUD, List.of()),
        List.of(widget),
        "",
        false);
  }
}
