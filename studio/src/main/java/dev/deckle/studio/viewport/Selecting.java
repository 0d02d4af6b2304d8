package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.canvas.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.MouseEvent;

/** Selects objects by clicking on them, or on the markers of those that are not drawn. */
public record Selecting(Document document) {
  static boolean hasMarker(SceneObject object, Document document) {
    return document.meshOf(object).isEmpty();
  }

  public Optional<Picking.Hit> under(Pixel pixel, Lens lens) {
    Picking picking = new Picking(document);
    return document.shown(Level.class).stream()
        .flatMap(level -> level.objects().stream())
        .filter(
            object ->
                hasMarker(object, document)
                    && lens.project(markerOf(object, picking))
                        .filter(at -> at.distance(pixel) <= Sketch.MARKER_RADIUS)
                        .isPresent())
        .map(object -> new Picking.Hit(object, markerOf(object, picking), 0))
        .findFirst()
        .or(() -> picking.nearest(lens.ray(pixel)));
  }

  static Vec3 markerOf(SceneObject object, Picking picking) {
    return object.placement().toWorld().point(picking.localBounds(object).centre());
  }

  /** Shift or Ctrl adds to the selection, or takes out of it. */
  public void click(MouseEvent event, Lens lens) {
    List<Id> clicked = under(Board.at(event), lens).map(hit -> hit.object().id()).stream().toList();
    if (event.isShiftDown() || event.isShortcutDown()) {
      List<Id> ids =
          new ArrayList<>(
              document.selected(SceneObject.class).stream().map(SceneObject::id).toList());
      clicked.forEach(
          id -> {
            if (!ids.remove(id)) {
              ids.add(id);
            }
          });
      document.select(ids);
    } else {
      document.select(clicked);
    }
  }

  /** The object that was selected last. */
  public Optional<SceneObject> active() {
    return document.selected(SceneObject.class).stream().reduce((earlier, later) -> later);
  }
}
