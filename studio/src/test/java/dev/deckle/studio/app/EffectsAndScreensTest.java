package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.studio.edit.WidgetWords;
import dev.deckle.studio.editor.curve.CurveBoard;
import dev.deckle.studio.editor.screen.ScreenBoard;
import dev.deckle.studio.tool.Pixel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes a particle effect and a menu with the real pointer and keys. */
class EffectsAndScreensTest {
  @TempDir Path scratch;
  private StudioDriver studio;

  /** In one window, because opening one takes longer than all the rest. */
  @Test
  void anEffectAndAMenuAreMadeByDragging() throws Exception {
    new Yard().saveTo(scratch.resolve("project"));
    studio = new StudioDriver(scratch.resolve("settings"));
    studio.openProject(scratch.resolve("project"));
    anEffectIsShapedAndThePlayerDrawsItAsItChanges();
    aMenuIsLaidOutByDraggingAndItsCornerHoldsInAWiderWindow();
  }

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  private void anEffectIsShapedAndThePlayerDrawsItAsItChanges() {
    studio.click("Particles", "Make an effect", "Fire");
    ImageView picture = studio.find("#effect-picture");
    studio.until("flames are drawn", () -> flamePixels(picture) > 100);

    CurveBoard opacity = studio.find("#curve-opacity-over-life");
    Key peak = layer().overLife().opacity().get(1);
    Point2D from = studio.onScreen(opacity, StudioDriver.ask(() -> opacity.pixelOf(peak)));
    studio.drag(from, from.add(0, 90));
    assertThat(layer().overLife().opacity())
        .extracting(Key::value)
        .as("no key goes below nothing")
        .containsOnly(0.0);
    studio.until("they have faded", () -> flamePixels(picture) == 0);
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    studio.until("they are back", () -> flamePixels(picture) > 100);

    Point2D middlePin = studio.centre(studio.find("#colour-strip"));
    studio.drag(middlePin, middlePin.add(60, 0));
    assertThat(layer().overLife().colours().get(1).at()).isBetween(0.55, 0.9);
    Point2D lane = studio.centre(studio.find("#layer-lanes")).add(0, 10);
    studio.drag(lane, lane.add(40, 0));
    assertThat(layer().delay()).isPositive();
  }

  private void aMenuIsLaidOutByDraggingAndItsCornerHoldsInAWiderWindow() {
    studio.click("Screens", "Make a screen", "Menu");
    ScreenBoard board = studio.find("#screen-board");
    untilDrawn(board);
    studio.drag(studio.centre(studio.find("#new-button")), at(board, 640, 360));
    studio.type("Play");
    /* The screen's own row. Clicking away keeps what was typed. */
    studio.click(studio.onScreen(studio.find("#widget-tree"), new Pixel(60, 12)));
    assertThat(WidgetWords.of(studio.project(), menu().widgets().get(0), "en")).contains("Play");

    untilDrawn(board);
    studio.drag(at(board, 640, 360), at(board, 1150, 620));
    Framing cornered = menu().widgets().get(0).framing();
    assertThat(cornered.anchor()).isEqualTo(Pin.BOTTOM_RIGHT);
    studio.keys(KeyCode.CONTROL, KeyCode.D);
    untilDrawn(board);
    studio.keys(KeyCode.CONTROL, KeyCode.A);
    studio.keys(KeyCode.CONTROL, KeyCode.L);
    Widget column = menu().widgets().get(0);
    assertThat(column.children())
        .extracting(Widget::name)
        .containsExactlyInAnyOrder("Play", "Play 2");

    Region shapes = studio.find("#window-shapes");
    studio.click(
        studio.onScreen(
            shapes,
            StudioDriver.ask(
                () -> new Pixel(20, 3.5 * Math.min(shapes.getWidth(), shapes.getHeight() / 5)))));
    studio.until(
        "the window is 21:9", () -> board.map().orElseThrow().layout().whole().width() > 1679);
    assertThat(
            StudioDriver.ask(
                () -> board.map().orElseThrow().placeOf(column.id()).orElseThrow().box().right()))
        .isCloseTo(1680 + cornered.x(), within(1.0));
  }

  private Spray layer() {
    return studio.project().all(ParticleEffect.class).get(0).layers().get(0);
  }

  private Screen menu() {
    return studio.project().all(Screen.class).stream()
        .filter(screen -> screen.name().equals("Menu"))
        .findFirst()
        .orElseThrow();
  }

  private void untilDrawn(ScreenBoard board) {
    studio.until(
        "the picture is up to date",
        () ->
            board
                .map()
                .filter(map -> map.layout().shown().screen().equals(map.screen()))
                .isPresent());
  }

  private Point2D at(ScreenBoard board, double x, double y) {
    return studio.onScreen(board, StudioDriver.ask(() -> board.pixelOf(new Pixel(x, y))));
  }

  /** The backdrop is bluish, so only flames have more red than blue. */
  private static long flamePixels(ImageView view) {
    javafx.scene.image.Image image = view.getImage();
    if (image == null) {
      return 0;
    }
    int width = (int) image.getWidth();
    return IntStream.range(0, width * (int) image.getHeight())
        .mapToObj(i -> new Colour(image.getPixelReader().getArgb(i % width, i / width)))
        .filter(colour -> colour.red() > colour.blue() + 40)
        .count();
  }
}
