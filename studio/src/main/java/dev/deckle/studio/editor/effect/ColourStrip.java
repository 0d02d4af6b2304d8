package dev.deckle.studio.editor.effect;

import dev.deckle.shared.effect.ColourStop;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.ColourSpot;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.LayerEdits;
import dev.deckle.studio.inspector.MarkButton;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Ruler;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.application.Platform;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** A layer's colours from birth to death, with a pin for each that can be dragged. */
final class ColourStrip extends Board {
  private static final double MARGIN = 14;
  private static final double TOP = 5;
  private static final double BAND = 16;
  private static final double PIN = 7;

  private final Document document;
  private final Viewing viewing;
  private final ColorPicker picker = new ColorPicker();
  private final Button remove =
      Controls.iconButton(
          MaterialDesignD.DELETE_OUTLINE, "Remove this colour (Delete)", this::remove);
  private final MarkButton mark;
  private ColourStop lastChosen = new ColourStop();

  ColourStrip(Document document, Viewing viewing) {
    super(document);
    this.document = document;
    this.viewing = viewing;
    mark = new MarkButton(document, () -> viewing.layer().map(ColourSpot::of).orElse(List.of()));
    setId("colour-strip");
    setMinHeight(TOP + BAND + 2 * PIN + 8);
    setPrefHeight(getMinHeight());
    picker.setId("stop-colour");
    picker.setOnAction(
        event ->
            chosen()
                .ifPresent(
                    stop ->
                        put(
                            "Change colour",
                            stop,
                            new ColourStop(stop.at(), Theme.colour(picker.getValue())))));
    Controls.tip(
        picker,
        "The colour of the chosen pin. Click the band to add a pin, and drag one to move it.");
    setOnMouseMoved(
        event -> setCursor(stopAt(at(event)).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
  }

  /** Its name, and the controls of the chosen pin. */
  Node head() {
    Label hint = Controls.styled(new Label("over life"), "detail");
    hint.setMinWidth(0);
    return Controls.styled(
        Controls.row(
            Controls.heading("Colour"),
            hint,
            Controls.spring(),
            Controls.unshortened(picker),
            remove,
            mark),
        "curve-head");
  }

  void update() {
    picker.setDisable(chosen().isEmpty());
    chosen().ifPresent(stop -> picker.setValue(Theme.colour(stop.colour())));
    remove.setDisable(stops().size() < 2);
    mark.refresh();
    repaint();
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    pen.setFill(theme.background());
    pen.fillRect(0, 0, getWidth(), getHeight());
    viewing
        .layer()
        .ifPresent(
            layer -> {
              for (double x = MARGIN; x < getWidth() - MARGIN; x++) {
                pen.setFill(Theme.colour(layer.overLife().colourAt(ruler().value(x))));
                pen.fillRect(x, TOP, 1.5, BAND);
              }
            });
    pen.setStroke(theme.axis());
    pen.strokeRect(MARGIN - 0.5, TOP - 0.5, getWidth() - 2 * MARGIN + 1, BAND + 1);
    stops().forEach(stop -> paintPin(pen, stop, theme.muted(), 1));
    chosen()
        .ifPresent(
            stop -> paintPin(pen, stop, theme == Theme.DARK ? Color.WHITE : theme.accent(), 2));
  }

  @Override
  protected Drag press(MouseEvent event) {
    Spray layer = viewing.layer().orElse(null);
    if (layer == null) {
      return Drag.NONE;
    }
    Optional<ColourStop> hit = stopAt(at(event));
    double share = shareAt(at(event), false);
    ColourStop stop = hit.orElseGet(() -> new ColourStop(share, layer.overLife().colourAt(share)));
    lastChosen = stop;
    document.select(layer.id());
    if (hit.isEmpty()) {
      put("Add colour", null, stop);
    } else if (event.getClickCount() == 2) {
      Platform.runLater(picker::show);
      return Drag.NONE;
    }
    Spray start = viewing.layer().orElseThrow();
    return Drag.editing(
        document,
        "Move colour",
        (at, snap) -> {
          lastChosen = new ColourStop(shareAt(at, snap), stop.colour());
          return Optional.of(project -> project.with(LayerEdits.withStop(start, stop, lastChosen)));
        });
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {}

  @Override
  protected boolean key(KeyEvent event) {
    boolean removes = event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE;
    if (removes) {
      remove.fire();
    }
    return removes;
  }

  private void paintPin(GraphicsContext pen, ColourStop stop, Color rim, double width) {
    double x = ruler().pixel(stop.at());
    double y = TOP + BAND;
    double[] xs = {x, x + PIN, x + PIN, x - PIN, x - PIN};
    double[] ys = {y - 1, y + 6, y + 4 + 2 * PIN, y + 4 + 2 * PIN, y + 6};
    pen.setFill(Theme.colour(stop.colour()));
    pen.fillPolygon(xs, ys, 5);
    pen.setStroke(rim);
    pen.setLineWidth(width);
    pen.strokePolygon(xs, ys, 5);
  }

  private void put(String label, @Nullable ColourStop old, ColourStop stop) {
    lastChosen = stop;
    viewing
        .layer()
        .ifPresent(
            layer ->
                document.edit(
                    label, project -> project.with(LayerEdits.withStop(layer, old, stop))));
  }

  private void remove() {
    viewing
        .layer()
        .ifPresent(
            layer ->
                document.edit(
                    "Remove colour",
                    project -> project.with(LayerEdits.withoutStop(layer, chosen().orElse(null)))));
  }

  /** The one that was last chosen, or after an undo or in another layer, the nearest to that. */
  private Optional<ColourStop> chosen() {
    return stops().stream()
        .min(
            Comparator.comparingDouble(
                stop -> stop.equals(lastChosen) ? -1 : Math.abs(stop.at() - lastChosen.at())));
  }

  private Optional<ColourStop> stopAt(Pixel pixel) {
    ToDoubleFunction<ColourStop> away = stop -> Math.abs(ruler().pixel(stop.at()) - pixel.x());
    return stops().stream()
        .filter(stop -> away.applyAsDouble(stop) <= PIN + 1)
        .min(Comparator.comparingDouble(away));
  }

  private List<ColourStop> stops() {
    return viewing.layer().map(layer -> layer.overLife().colours()).orElse(List.of());
  }

  private double shareAt(Pixel pixel, boolean snap) {
    return Numbers.snap(Numbers.clamp(ruler().value(pixel.x()), 0, 1), snap ? 0.1 : 0.01);
  }

  private Ruler ruler() {
    return Ruler.spanning(0, 1, MARGIN, Math.max(getWidth() - MARGIN, MARGIN + 1));
  }
}
