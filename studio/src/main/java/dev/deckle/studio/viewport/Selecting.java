package dev.deckle.studio.viewport;

import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.JumpMarkEdits;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.canvas.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;

/** Selects objects by clicking on them or their markers, or by a box round them. */
public record Selecting(Document document) {
  static boolean canBePicked(SceneObject object) {
    return !object.locked() && !object.hiddenInStudio();
  }

  /** Objects that are not drawn are shown, and picked, by an icon. */
  static boolean hasMarker(SceneObject object, Document document) {
    return document.meshOf(object).isEmpty() && document.figurineOf(object).isEmpty();
  }

  static Vec3 markerOf(SceneObject object, Picking picking) {
    return object.placement().toWorld().point(picking.localBounds(object).centre());
  }

  private static Stream<Vec3> markersOf(SceneObject object, Picking picking) {
    return object.has(JumpCheck.class)
        ? Stream.of(markerOf(object, picking), JumpMarkEdits.landing(object))
        : Stream.of(markerOf(object, picking));
  }

  /** Shift or Ctrl adds to the selection, or takes out of it. */
  public void click(MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    Picking picking = new Picking(document);
    List<SceneObject> open = picking.visible().filter(Selecting::canBePicked).toList();
    Optional<Id> clicked =
        open.stream()
            .filter(
                object ->
                    hasMarker(object, document)
                        && markersOf(object, picking)
                            .flatMap(marker -> lens.project(marker).stream())
                            .anyMatch(at -> at.distance(pixel) <= Sketch.MARKER_RADIUS))
            .findFirst()
            .or(() -> picking.nearest(open.stream(), lens.ray(pixel)).map(Picking.Hit::object))
            .map(SceneObject::id)
            .map(
                id ->
                    event.isShiftDown() || event.isShortcutDown()
                        ? id.outermost()
                        : wholeFirst(id));
    List<Id> ids = kept(event);
    clicked.ifPresent(
        id -> {
          if (!ids.remove(id)) {
            ids.add(id);
          }
        });
    document.select(ids);
  }

  /** Takes what lies wholly inside, so that the ground under a box is left out. */
  void within(Pixel corner, Pixel opposite, MouseEvent press, Lens lens) {
    Picking picking = new Picking(document);
    Bounds box =
        Bounds.around(
            List.of(new Vec3(corner.x(), corner.y(), 0), new Vec3(opposite.x(), opposite.y(), 0)));
    Predicate<Vec3> inside =
        point ->
            lens.project(point).filter(at -> box.contains(new Vec3(at.x(), at.y(), 0))).isPresent();
    List<Id> ids = kept(press);
    picking
        .visible()
        .filter(Selecting::canBePicked)
        .filter(
            object ->
                hasMarker(object, document)
                    ? inside.test(markerOf(object, picking))
                    : picking.localBounds(object).corners().stream()
                        .map(object.placement().toWorld()::point)
                        .allMatch(inside))
        .forEach(object -> ids.add(object.id().outermost()));
    document.select(ids);
  }

  /** The first click on an instance selects all of it, and the next the part. */
  private Id wholeFirst(Id id) {
    return document.selection().size() == 1
            && document.selection().get(0).outermost().equals(id.outermost())
        ? id
        : id.outermost();
  }

  /** The object that was selected last, in the world's space. */
  public Optional<SceneObject> active() {
    return document.selectedInWorld().stream().reduce((earlier, later) -> later);
  }

  private List<Id> kept(MouseEvent event) {
    return new ArrayList<>(
        event.isShiftDown() || event.isShortcutDown()
            ? document.selected(SceneObject.class).stream().map(SceneObject::id).toList()
            : List.of());
  }
}
