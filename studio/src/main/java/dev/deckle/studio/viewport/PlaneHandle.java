package dev.deckle.studio.viewport;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * A plane through an object, which an arrow slides and two rings turn. It stays with the object,
 * and is no part of the project.
 */
public final class PlaneHandle {
  private static final Color SHEET = Color.WHITE;
  private static final List<Vec3> CORNERS =
      List.of(new Vec3(-1, 0, -1), new Vec3(-1, 0, 1), new Vec3(1, 0, 1), new Vec3(1, 0, -1));

  private final Runnable moved;
  private final Grips grips = new Grips();
  private @Nullable Id owner;
  private Pose object = Pose.ORIGIN;
  private Bounds box = Bounds.EMPTY;

  /** In the object's space at its final size. Up is the normal. */
  private Pose pose = Pose.ORIGIN;

  private @Nullable Pose beforeDrag;

  public PlaneHandle(Runnable moved) {
    this.moved = moved;
  }

  /**
   * Follows an object in the world's space. In a new one it starts in the middle, across the
   * longest side.
   */
  public void follow(SceneObject followed, Mesh mesh) {
    Bounds now =
        Bounds.around(
            mesh.bounds().corners().stream().map(followed.placement().scale()::times).toList());
    object = followed.placement().pose();
    if (!followed.id().equals(owner) || !now.equals(box)) {
      owner = followed.id();
      box = now;
      pose =
          across(
              Stream.of(1, 0, 2).max(Comparator.comparingDouble(box.size()::axis)).orElseThrow());
    }
  }

  /** In the object's own space, at its final size. */
  public Plane plane() {
    return new Plane(pose.position(), pose.rotation().turn(Vec3.UP));
  }

  /** Takes a point in the object's own space, at its final size. */
  public void moveTo(Vec3 point) {
    pose = new Pose(point, pose.rotation());
  }

  /** The plane as a pane of glass, for a {@link StandIn}. */
  public Section sheet() {
    List<Vec3> corners = corners();
    SectionBuilder sheet = new SectionBuilder(Surface.plain("", Theme.colour(SHEET)));
    sheet.facet(new Triangle(corners.get(0), corners.get(1), corners.get(2)));
    sheet.facet(new Triangle(corners.get(0), corners.get(2), corners.get(3)));
    return sheet.build();
  }

  /** Buttons that put it back in the middle, across each axis. */
  public Node axisButtons() {
    HBox row = Controls.row();
    row.setSpacing(2);
    for (int axis = 0; axis < 3; axis++) {
      int chosen = axis;
      String name = "XYZ".substring(axis, axis + 1);
      Button button =
          Controls.compact(
              name,
              "Put the plane in the middle, across the object's " + name + " axis.",
              () -> {
                pose = across(chosen);
                moved.run();
              });
      button.setAccessibleText("Plane across " + name);
      row.getChildren().add(button);
    }
    return row;
  }

  /** Empty where the press is on none of its handles. */
  public Optional<Drag> press(Pixel pixel, Lens lens) {
    Pose start = object.toWorld(pose);
    Placement from = new Placement(start.position(), start.rotation().degrees(), Vec3.ONE);
    return grips.press(
        pixel,
        handles(lens),
        lens,
        change -> {
          beforeDrag = pose;
          Drag drag =
              (at, snap) ->
                  change
                      .apply(at, snap)
                      .filter(any -> beforeDrag != null)
                      .ifPresent(
                          move -> {
                            pose = object.toLocal(move.apply(from).pose());
                            moved.run();
                          });
          return drag.then(() -> beforeDrag = null);
        });
  }

  /** Takes back the drag that is going on, and returns whether there is one. */
  public boolean cancel() {
    if (beforeDrag == null) {
      return false;
    }
    pose = beforeDrag;
    beforeDrag = null;
    moved.run();
    return true;
  }

  public void paint(Sketch sketch, Captions captions) {
    List<Vec3> corners = corners().stream().map(object::toWorld).toList();
    for (int i = 0; i < corners.size(); i++) {
      sketch.line(corners.get(i), corners.get((i + 1) % corners.size()), SHEET, 1);
    }
    List<Handle> handles = handles(sketch.lens());
    grips.paint(sketch, handles);
    captions.avoid(handles);
  }

  private List<Handle> handles(Lens lens) {
    return Handle.of(List.of(Handle.Kind.RING, Handle.Kind.ARROW), object.toWorld(pose), lens)
        .stream()
        .filter(handle -> (handle.axis() == 1) == (handle.kind() == Handle.Kind.ARROW))
        .toList();
  }

  /** A little more than the object's shadow on the plane. */
  private List<Vec3> corners() {
    Bounds shadow = Bounds.around(box.corners().stream().map(pose::toLocal).toList());
    Vec3 half = shadow.size().times(0.5).plus(Vec3.ONE.times(0.08 * box.diagonal()));
    return CORNERS.stream()
        .map(corner -> pose.toWorld(shadow.centre().horizontal().plus(corner.times(half))))
        .toList();
  }

  private Pose across(int axis) {
    return new Pose(
        box.centre(),
        axis == 0
            ? Quat.around(Vec3.BACK, -90)
            : axis == 1 ? Quat.NONE : Quat.around(Vec3.RIGHT, 90));
  }
}
