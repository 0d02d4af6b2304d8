package dev.deckle.studio.viewport;

import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.JumpResults;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;

/** The canvas over the 3D picture: it takes the mouse, moves the camera, and draws the markers. */
final class SceneBoard extends Board {
  static final Color MARKER = Color.web("#34506e");
  private static final Color PART = Color.web("#58a6ff");

  private final Document document;
  private final JumpResults jumps;
  private final ObjectProperty<Orbit> orbit;
  private final ObservableValue<SceneTool> tool;
  private final Supplier<List<SceneObject>> marked;

  private Pixel pointer = new Pixel(-1, -1);

  /**
   * {@code marked} gives the objects that are shown by an icon, and {@code steered} is told when
   * the tool's props may have moved.
   */
  SceneBoard(
      Workbench workbench,
      ObjectProperty<Orbit> orbit,
      ObservableValue<SceneTool> tool,
      Supplier<List<SceneObject>> marked,
      Runnable steered) {
    super(workbench.document());
    document = workbench.document();
    jumps = new JumpResults(workbench, this::repaint);
    this.orbit = orbit;
    this.tool = tool;
    this.marked = marked;

    setId("scene");
    Flight.attach(this, orbit, workbench.installation());
    // A trackpad has no middle button, so Shift with two fingers pans, and a pinch zooms.
    setOnScroll(
        event -> {
          if (tool.getValue().scroll(event)) {
            steered.run();
          } else if (event.isShiftDown()) {
            pan(event.getDeltaX(), event.getDeltaY());
          } else {
            orbit.set(orbit.get().zoomed(1 / zoomOf(event)));
          }
        });
    setOnZoom(event -> orbit.set(orbit.get().zoomed(1 / event.getZoomFactor())));
    addEventFilter(
        MouseEvent.ANY,
        event -> {
          pointer = at(event);
          if (tool.getValue().point(event, lens())) {
            steered.run();
          } else if (!document.selection().isEmpty()
              || tool.getValue() instanceof OutlineTool
              || tool.getValue() instanceof JumpTool) {
            repaint();
          }
        });
  }

  Lens lens() {
    return new Lens(orbit.get(), getWidth(), getHeight());
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    Sketch sketch = new Sketch(pen, lens(), pointer);
    Guides guides = new Guides(document, sketch);
    guides.paintMounts();
    if (!tool.getValue().hidesGuides()) {
      paintGuides(guides, sketch);
    }
    tool.getValue().paint(sketch);
    new AxisMarker(lens()).paint(pen);
  }

  private void paintGuides(Guides guides, Sketch sketch) {
    Picking picking = new Picking(document);
    guides.paintLines();
    new JumpMarks(document, jumps, sketch)
        .paint(marked.get().stream().filter(object -> object.has(JumpCheck.class)).toList());
    for (SceneObject object : marked.get()) {
      guides.paintReach(object);
      sketch.marker(
          Selecting.markerOf(object, picking),
          Icons.ofMarker(object),
          document.selection().contains(object.id()) ? Sketch.SELECTED : MARKER);
    }
    for (SceneObject object : document.selectedInWorld()) {
      if (object.has(Instance.class)) {
        paintParts(object, sketch, picking);
      }
      if (!Selecting.hasMarker(object, document) && tool.getValue().standIn(object).isEmpty()) {
        sketch.box(picking.localBounds(object), object.placement().toWorld(), Sketch.SELECTED);
        guides.paintReach(object);
      }
    }
    new FlightMarks(document, sketch).paintSelected();
    HandMarks.chosen(document).forEach(new HandMarks(sketch)::paint);
  }

  @Override
  protected Drag press(MouseEvent event) {
    Optional<Vec3> side = new AxisMarker(lens()).sideAt(at(event));
    side.ifPresent(from -> orbit.set(orbit.get().from(from)));
    return side.isPresent() ? Drag.NONE : tool.getValue().press(event, lens());
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    if (event.isSecondaryButtonDown()) {
      orbit.set(orbit.get().turned(right, down));
    } else if (event.isShiftDown()) {
      pan(right, down);
    } else {
      orbit.set(orbit.get().orbited(right, down));
    }
  }

  @Override
  protected boolean key(KeyEvent event) {
    return tool.getValue().key(event);
  }

  private void paintParts(SceneObject above, Sketch sketch, Picking picking) {
    for (SceneObject part : document.family().childrenOf(above)) {
      if (!Selecting.hasMarker(part, document)) {
        sketch.box(
            picking.localBounds(part), document.family().inWorld(part).placement().toWorld(), PART);
      }
      paintParts(part, sketch, picking);
    }
  }

  private void pan(double right, double down) {
    orbit.set(
        orbit
            .get()
            .moved(new Vec3(-right, down, 0).times(lens().metresPerPixel(orbit.get().target()))));
  }
}
