package dev.deckle.studio.ui;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.text.FontFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import javafx.application.Application;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** The two looks of the studio, with the colours that canvases need to match the style sheet. */
public enum Theme {
  DARK(0x14181f, 0x262d37, 0x4a5462, 0xd5dce4, 0x8b96a3, 0x58a6ff),
  LIGHT(0xffffff, 0xe6e9ed, 0xaab2bc, 0x24292f, 0x59636e, 0x0969da);

  private static final ObjectProperty<Theme> CURRENT = new SimpleObjectProperty<>(DARK);

  private final int background;
  private final int grid;
  private final int axis;
  private final int text;
  private final int muted;
  private final int accent;

  Theme(int background, int grid, int axis, int text, int muted, int accent) {
    this.background = background;
    this.grid = grid;
    this.axis = axis;
    this.text = text;
    this.muted = muted;
    this.accent = accent;
  }

  public static ReadOnlyObjectProperty<Theme> current() {
    return CURRENT;
  }

  /** Loads the fonts, and gives a scene the studio's own rules. */
  public static void install(Scene scene) {
    WrappedRuns.mend();
    for (InputStream font :
        List.of(
            FontFile.openBuiltIn("Regular"),
            FontFile.openBuiltIn("Bold"),
            FontFile.openRightToLeft())) {
      try (InputStream file = font) {
        Font.loadFont(file, 0);
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
    scene
        .getStylesheets()
        .add(requireNonNull(Theme.class.getResource("/deckle/studio.css")).toExternalForm());
  }

  public static Color colour(Colour colour) {
    return Color.rgb(colour.red(), colour.green(), colour.blue());
  }

  public static Colour colour(Color colour) {
    return Colour.of(
        (int) Math.round(colour.getRed() * 255),
        (int) Math.round(colour.getGreen() * 255),
        (int) Math.round(colour.getBlue() * 255));
  }

  public static Font font(double size) {
    return Font.font("Inter", size);
  }

  public void apply() {
    Application.setUserAgentStylesheet(
        (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    CURRENT.set(this);
  }

  public Color background() {
    return colour(new Colour(background));
  }

  public Color grid() {
    return colour(new Colour(grid));
  }

  public Color axis() {
    return colour(new Colour(axis));
  }

  public Color text() {
    return colour(new Colour(text));
  }

  public Color muted() {
    return colour(new Colour(muted));
  }

  public Color accent() {
    return colour(new Colour(accent));
  }
}
