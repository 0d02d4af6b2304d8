package dev.deckle.studio.editor.effect;

import dev.deckle.shared.effect.Burst;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Lists;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.LayerEdits;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Ruler;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.RightClick;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Sketch;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/**
 * A row for each layer under a ruler: when it gives off particles, its bursts, and how long they
 * linger.
 */
final class LayerLanes extends Board {
  private static final double NAMES = 132;
  private static final double EYE = 26;
  private static final double RULER = 20;
  private static final double ROW = 24;
  private static final double REACH = 6;

  /** More rows than this are squeezed, so that the picture keeps its room. */
  private static final int ROOMY_ROWS = 5;

  private final Workbench workbench;
  private final Document document;
  private final Viewing viewing;
  private Pixel pointer = new Pixel(-1, -1);

  /** In seconds. It holds still under a drag. */
  private double span = 1;

  LayerLanes(Workbench workbench, Viewing viewing) {
    super(workbench.document());
    this.workbench = workbench;
    this.viewing = viewing;
    document = workbench.document();
    setId("layer-lanes");
    setMinHeight(USE_PREF_SIZE);
    viewing.time().addListener((property, old, now) -> repaint());
    addEventFilter(
        MouseEvent.ANY,
        event -> {
          pointer = at(event);
          setCursor(
              layerAt(pointer)
                  .filter(layer -> pointer.x() > NAMES)
                  .map(
                      layer ->
                          burstAt(layer, pointer).isPresent()
                              ? Cursor.HAND
                              : isAtEnd(layer, pointer) ? Cursor.H_RESIZE : Cursor.DEFAULT)
                  .orElse(Cursor.DEFAULT));
        });
    RightClick.offer(this, this::menu);
  }

  void update() {
    if (!document.isDragging()) {
      span =
          1.08
              * viewing.layers().stream()
                  .mapToDouble(layer -> Math.max(layer.length(), end(layer)))
                  .max()
                  .orElse(1);
    }
    setPrefHeight(RULER + 2 + rowHeight() * Math.max(1, viewing.layers().size()));
    repaint();
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    pen.setFill(theme.background());
    pen.fillRect(0, 0, getWidth(), getHeight());
    pen.setFill(theme.grid().deriveColor(0, 1, 1, 0.5));
    pen.fillRect(0, 0, getWidth(), RULER);
    for (double tick : ruler().ticks(ruler().pixel(0), getWidth() - 24, 44)) {
      double x = Math.floor(ruler().pixel(tick)) + 0.5;
      pen.setStroke(theme.grid());
      pen.strokeLine(x, 0, x, getHeight());
      pen.setFill(theme.muted());
      pen.fillText(Numbers.brief(tick) + " s", x + 4, RULER / 2);
    }
    pen.setFill(theme.text());
    pen.fillText(String.format(Locale.ROOT, "%.2f s", viewing.time().get()), 8, RULER / 2);
    for (int row = 0; row < viewing.layers().size(); row++) {
      paintRow(pen, theme, viewing.layers().get(row), RULER + row * rowHeight());
    }
    if (viewing.layers().isEmpty()) {
      pen.fillText("There are no layers. Add one above.", 8, RULER + ROW / 2);
    }
    double x = Math.min(getWidth() - 2, ruler().pixel(viewing.time().get()));
    pen.setFill(Sketch.SELECTED);
    pen.fillRect(x - 0.75, 0, 1.5, getHeight());
    pen.fillPolygon(new double[] {x - 5, x + 5, x}, new double[] {0, 0, 7}, 3);
  }

  @Override
  protected Drag press(MouseEvent event) {
    Pixel pressed = at(event);
    if (pressed.y() < RULER) {
      Drag scrubbing =
          (at, snap) -> viewing.time().set(Numbers.clamp(ruler().value(at.x()), 0, span));
      viewing.running().set(false);
      scrubbing.to(pressed, false);
      return scrubbing;
    }
    Spray layer = layerAt(pressed).orElse(null);
    if (layer == null) {
      return Drag.NONE;
    }
    if (pressed.x() < EYE) {
      viewing.toggle(layer);
      return Drag.NONE;
    }
    document.select(layer.id());
    if (pressed.x() < NAMES) {
      return Drag.NONE;
    }
    OptionalInt burst = burstAt(layer, pressed);
    if (burst.isPresent()) {
      return dragging(
          "Move burst",
          pressed,
          layer.emission().bursts().get(burst.getAsInt()).time(),
          seconds -> LayerEdits.withBurstAt(layer, burst.getAsInt(), seconds));
    }
    if (event.getClickCount() == 2 && !layer.isRibbon()) {
      addBurst(layer, pressed);
      return Drag.NONE;
    }
    return isAtEnd(layer, pressed)
        ? dragging(
            "Change duration",
            pressed,
            layer.duration(),
            seconds -> LayerEdits.withDuration(layer, seconds))
        : dragging(
            "Change delay",
            pressed,
            layer.delay(),
            seconds -> LayerEdits.withDelay(layer, seconds));
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {}

  @Override
  protected boolean key(KeyEvent event) {
    Spray layer = viewing.layer().orElse(null);
    if (layer == null) {
      return false;
    }
    if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
      List<Spray> layers = viewing.layers();
      document.select(
          layers
              .get(
                  Math.floorMod(
                      layers.indexOf(layer) + (event.getCode() == KeyCode.UP ? -1 : 1),
                      layers.size()))
              .id());
    } else if (event.getCode() == KeyCode.DELETE) {
      workbench.delete(List.of(layer));
    } else if (event.getCode() == KeyCode.D && event.isShortcutDown()) {
      duplicate(layer);
    } else {
      return false;
    }
    return true;
  }

  private void paintRow(GraphicsContext pen, Theme theme, Spray layer, double top) {
    double middle = top + rowHeight() / 2;
    pen.save();
    if (viewing.layer().equals(Optional.of(layer))) {
      pen.setFill(theme.accent().deriveColor(0, 1, 1, 0.2));
      pen.fillRect(0, top, getWidth(), rowHeight());
    }
    pen.setGlobalAlpha(viewing.isSeen(layer) ? 1 : 0.4);
    Color colour = Theme.colour(layer.overLife().colourAt(0.5));
    double left = ruler().pixel(layer.delay());
    double right = ruler().pixel(end(layer));
    double thick = rowHeight() - 10;
    pen.setFill(colour.deriveColor(0, 1, 1, 0.3));
    if (layer.loops()) {
      pen.fillRect(right, middle - thick / 2, getWidth() - right, thick);
    } else {
      pen.fillRoundRect(left, middle - 2, ruler().pixel(layer.length()) - left, 4, 4, 4);
    }
    pen.setFill(
        colour.deriveColor(
            0, 1, 1, layer.emission().rate() > 0 || layer.needsMotion() ? 0.9 : 0.25));
    pen.fillRoundRect(left, middle - thick / 2, right - left, thick, 5, 5);
    pen.setStroke(theme.axis());
    pen.strokeRoundRect(left, middle - thick / 2, right - left, thick, 5, 5);
    for (Burst burst : bursts(layer)) {
      double x = ruler().pixel(layer.delay() + burst.time());
      double[] xs = {x - REACH, x, x + REACH, x};
      double[] ys = {middle, middle - REACH, middle, middle + REACH};
      pen.setFill(theme.text());
      pen.fillPolygon(xs, ys, 4);
      pen.setStroke(theme.background());
      pen.strokePolygon(xs, ys, 4);
    }
    pen.setFill(theme.muted());
    pen.setFont(Font.font(Sketch.ICON_FONT, 15));
    pen.fillText(
        Character.toString(
            (viewing.isSeen(layer) ? MaterialDesignE.EYE_OUTLINE : MaterialDesignE.EYE_OFF_OUTLINE)
                .getCode()),
        7,
        middle);
    if (layer.loops()) {
      pen.setFill(theme.text());
      pen.fillText(Character.toString(MaterialDesignR.REPEAT.getCode()), right + 4, middle);
    }
    pen.beginPath();
    pen.rect(0, top, NAMES - 4, rowHeight());
    pen.clip();
    pen.setFill(theme.text());
    pen.setFont(Theme.font(12));
    pen.fillText(layer.name(), EYE + 2, middle);
    pen.restore();
  }

  /**
   * Moves a time by as much as the pointer moves: in hundredths of a second, or with Ctrl in
   * tenths.
   */
  private Drag dragging(String label, Pixel pressed, double from, DoubleFunction<Spray> change) {
    return Drag.editing(
        document,
        label,
        (at, snap) ->
            Optional.of(
                project ->
                    project.with(
                        change.apply(
                            Numbers.snap(
                                from + (at.x() - pressed.x()) / ruler().scale(),
                                snap ? 0.1 : 0.01)))));
  }

  private List<MenuItem> menu() {
    Pixel at = pointer;
    Spray layer = layerAt(at).orElse(null);
    if (layer == null) {
      return List.of();
    }
    document.select(layer.id());
    OptionalInt burst = burstAt(layer, at);
    MenuItem bursting =
        burst.isPresent()
            ? Controls.item(
                "Remove this burst",
                null,
                () ->
                    document.edit(
                        "Remove burst",
                        project ->
                            project.with(
                                LayerEdits.withBursts(
                                    layer,
                                    Lists.without(layer.emission().bursts(), burst.getAsInt())))))
            : Controls.item("Add a burst here", null, () -> addBurst(layer, at));
    bursting.setDisable(layer.isRibbon());
    return List.of(
        bursting,
        Controls.item("Show alone, or show all", null, () -> viewing.solo(layer)),
        new SeparatorMenuItem(),
        Controls.item("Duplicate layer", null, () -> duplicate(layer)),
        Controls.item("Delete layer", null, () -> workbench.delete(List.of(layer))));
  }

  private void addBurst(Spray layer, Pixel at) {
    document.edit(
        "Add burst",
        project ->
            project.with(
                LayerEdits.addBurst(
                    layer, Numbers.snap(ruler().value(at.x()) - layer.delay(), 0.01))));
  }

  private void duplicate(Spray layer) {
    Spray copy = LayerEdits.copy(layer);
    viewing
        .effect()
        .ifPresent(
            effect ->
                document.edit(
                    "Duplicate layer",
                    project -> project.with(LayerEdits.add(effect, copy)),
                    List.of(copy.id())));
  }

  private Optional<Spray> layerAt(Pixel pixel) {
    int row = (int) Math.floor((pixel.y() - RULER) / rowHeight());
    return row >= 0 && row < viewing.layers().size()
        ? Optional.of(viewing.layers().get(row))
        : Optional.empty();
  }

  private OptionalInt burstAt(Spray layer, Pixel pixel) {
    List<Burst> bursts = bursts(layer);
    return IntStream.range(0, bursts.size())
        .filter(
            i -> Math.abs(ruler().pixel(layer.delay() + bursts.get(i).time()) - pixel.x()) <= REACH)
        .findFirst();
  }

  private boolean isAtEnd(Spray layer, Pixel pixel) {
    return Math.abs(ruler().pixel(end(layer)) - pixel.x()) <= REACH;
  }

  private static List<Burst> bursts(Spray layer) {
    return layer.isRibbon() ? List.of() : layer.emission().bursts();
  }

  private static double end(Spray layer) {
    return layer.delay() + layer.duration();
  }

  private double rowHeight() {
    return Math.max(
        15, ROW * Math.min(1, (double) ROOMY_ROWS / Math.max(1, viewing.layers().size())));
  }

  private Ruler ruler() {
    return Ruler.spanning(0, Math.max(span, 0.1), NAMES + REACH, Math.max(getWidth(), NAMES + 20));
  }
}
