package dev.deckle.studio.viewport;

import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;

/** The canvas over the 3D picture: it takes the mouse, moves the camera, and draws the markers. */
final class SceneBoard extends Board {
  private static final Color MARKER = Color.web("#34506e");
  private static final Color ZONE = Color.web("#2fd6c3");

  private final Document document;
  private final ObjectProperty<Orbit> orbit;
  private final ObservableValue<SceneTool> tool;

  SceneBoard(Document document, ObjectProperty<Orbit> orbit, ObservableValue<SceneTool> tool) {
    super(document);
    this.document = document;
    this.orbit = orbit;
    this.tool = tool;
    setId("scene");
    setOnScroll(event -> orbit.set(orbit.get().zoomed(1 / zoomOf(event))));
  }

  Lens lens() {
    return new Lens(orbit.get(), getWidth(), getHeight());
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    Sketch sketch = new Sketch(pen, lens());
    Picking picking = new Picking(document);
    for (SceneObject object : document.shown(Level.class).map(Level::objects).orElse(List.of())) {
      boolean selected = document.selection().contains(object.id());
      boolean marked = Selecting.hasMarker(object, document);
      if (selected) {
        sketch.box(picking.localBounds(object), object.placement().toWorld(), Sketch.SELECTED);
      }
      if (selected || marked) {
        object
            .component(Zone.class)
            .ifPresent(
                zone ->
                    sketch.box(Bounds.centred(zone.size()), object.placement().toWorld(), ZONE));
      }
      if (marked) {
        sketch.marker(
            Selecting.markerOf(object, picking),
            Icons.of(object),
            selected ? Sketch.SELECTED : MARKER);
      }
    }
    tool.getValue().paint(sketch);
  }

  @Override
  protected Drag press(MouseEvent event) {
    return tool.getValue().press(event, lens());
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    double metres = lens().metresPerPixel(orbit.get().target());
    orbit.set(
        event.isShiftDown()
            ? orbit.get().moved(new Vec3(-right, down, 0).times(metres))
            : orbit.get().orbited(right, down));
  }

  @Override
  protected boolean key(KeyEvent event) {
    return tool.getValue().key(event);
  }
}
