package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Sky;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;

/**
 * A small 3D view of some props, for an editor of its own to draw over. Dragging orbits, Shift
 * pans, the wheel zooms and F frames.
 */
public abstract class Turntable extends StackPane {
  private static final Sky STUDIO_LIGHT = new Sky();

  private final Document document;
  private final Props props = new Props();
  private final Stage3D stage = new Stage3D(props);
  private final Board board;
  private final Label help = Controls.styled(new Label(), "scene-help");

  /** From the front, since parts face along -Z. */
  private Orbit orbit = new Orbit(Vec3.ZERO, 200, -12, 1, false);

  private Pixel pointer = new Pixel(-1, -1);

  /** What takes the mouse. */
  private final class Glass extends Board {
    Glass() {
      super(document);
      setOnScroll(event -> look(orbit.zoomed(1 / zoomOf(event))));
      addEventFilter(
          MouseEvent.ANY,
          event -> {
            pointer = at(event);
            repaint();
          });
    }

    @Override
    protected void paint(GraphicsContext pen, Theme theme) {
      Turntable.this.paint(new Sketch(pen, lens(), pointer));
      new AxisMarker(lens()).paint(pen);
    }

    @Override
    protected Drag press(MouseEvent event) {
      Pixel start = at(event);
      Optional<Vec3> side = new AxisMarker(lens()).sideAt(start);
      side.ifPresent(from -> look(orbit.from(from)));
      Orbit first = orbit;
      return side.isPresent()
          ? Drag.NONE
          : Turntable.this
              .press(start, lens())
              .orElse(
                  (now, snap) ->
                      look(
                          moved(
                              first,
                              event.isShiftDown(),
                              now.x() - start.x(),
                              now.y() - start.y())));
    }

    @Override
    protected void navigate(MouseEvent event, double right, double down) {
      look(moved(orbit, event.isShiftDown(), right, down));
    }

    @Override
    protected boolean key(KeyEvent event) {
      if (event.getCode() == KeyCode.F) {
        frame();
      }
      /* Any other letter would choose a tool, and bring the Scene view forward. */
      return Turntable.this.key(event) || Focus.types(event);
    }
  }

  protected Turntable(Document document, String id) {
    this.document = document;
    board = new Glass();
    board.setId(id);
    help.setMouseTransparent(true);
    help.setWrapText(true);
    help.visibleProperty().bind(help.textProperty().isNotEmpty());
    setAlignment(help, Pos.BOTTOM_LEFT);
    getChildren().addAll(stage, board, help);
    setMinSize(0, 0);
    setPrefSize(0, 0);
    stage.light(STUDIO_LIGHT, new Vec3(-0.4, 0.7, -0.6).unit());
    stage.look(orbit);
  }

  public final Lens lens() {
    return new Lens(orbit, board.getWidth(), board.getHeight());
  }

  public final void frame() {
    Bounds box = subject();
    if (!box.isEmpty()) {
      /* Orbit leaves room round what is tiny, and goes by the view's height alone. */
      double narrow = board.getWidth() > 0 ? Math.max(1, board.getHeight() / board.getWidth()) : 1;
      look(orbit.framing(box).zoomed(narrow * Math.min(1, box.diagonal() / 0.25)));
    }
  }

  protected final void show(List<Props.Prop> shown, String hint) {
    props.show(shown, document);
    help.setText(hint);
    board.repaint();
  }

  /** The box that framing takes in. */
  protected abstract Bounds subject();

  protected abstract void paint(Sketch sketch);

  /** Empty where the press is on nothing, and so turns the view. */
  protected abstract Optional<Drag> press(Pixel at, Lens lens);

  /** Returns whether the key was used. */
  protected abstract boolean key(KeyEvent event);

  private Orbit moved(Orbit from, boolean pans, double right, double down) {
    return pans
        ? from.moved(new Vec3(-right, down, 0).times(lens().metresPerPixel(orbit.target())))
        : from.orbited(2 * right, 2 * down);
  }

  private void look(Orbit changed) {
    orbit = changed;
    stage.look(orbit);
    board.repaint();
  }
}
