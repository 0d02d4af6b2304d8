package dev.deckle.studio.viewport;

import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.edit.PointEdits;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.HandleDrag;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/**
 * Drags the points of the selected object's path and the ends of its joint, and adds and removes
 * points of the path.
 */
final class PointsTool implements SceneTool {
  /** A floor that is seen flatter than this is too touchy to drag along. */
  private static final double GLANCING = 0.15;

  private record Chosen(Id object, String point) {}

  private final Document document;
  private final Selecting selecting;
  private final HandleTool.Options options;
  private final Label summary = Controls.note("");
  private final Button add =
      Controls.button(
          "Add point", MaterialDesignP.PLUS, "Carry the path on by one point.", this::extend);
  private final Button remove =
      Controls.button(
          "Remove point",
          MaterialDesignD.DELETE_OUTLINE,
          "Remove the highlighted point (Delete).",
          this::removeChosen);
  private final VBox panel =
      Controls.styled(
          new VBox(Controls.heading("Points"), summary, Controls.row(add, remove)), "form");
  private @Nullable Chosen chosen;

  PointsTool(Document document, HandleTool.Options options) {
    this.document = document;
    this.options = options;
    selecting = new Selecting(document);
    document.watch(this::describe);
  }

  @Override
  public String name() {
    return "Points";
  }

  @Override
  public Ikon icon() {
    return MaterialDesignV.VECTOR_POLYLINE;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.K;
  }

  @Override
  public String hint() {
    return "Drag the points of a path, or the ends of a joint. Ctrl snaps.";
  }

  @Override
  public Optional<Node> panel() {
    return Optional.of(panel);
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    SceneObject object = active().orElse(null);
    Predicate<Vec3> isUnder =
        point ->
            lens.project(point)
                .filter(at -> at.distance(pixel) <= Sketch.MARKER_RADIUS)
                .isPresent();
    if (object != null) {
      for (PointEdits.Point point : PointEdits.of(object, document)) {
        if (isUnder.test(point.at())) {
          choose(object, point.name());
          return slide(object, "Move point", point, pixel, lens);
        }
      }
      Optional<Handle> handle = Handle.under(pixel, handles(lens), lens);
      if (handle.isPresent()) {
        PointEdits.Point point = chosenPoint().orElseThrow();
        HandleDrag drag = new HandleDrag(handle.get(), pixel, lens);
        return Drag.editing(
            document,
            "Move point",
            (at, snap) ->
                dragged(drag, at, snap)
                    .map(to -> edit(object, each -> point.move().apply(each, to))));
      }
      List<Vec3> middles = middles(object);
      for (int leg = 0; leg < middles.size(); leg++) {
        if (isUnder.test(middles.get(leg))) {
          return insert(object, leg + 1, middles.get(leg), pixel, lens);
        }
      }
    }
    selecting.click(event, lens);
    return Drag.NONE;
  }

  @Override
  public void paint(Sketch sketch) {
    active()
        .ifPresent(
            object -> {
              middles(object)
                  .forEach(
                      middle ->
                          sketch.marker(middle, MaterialDesignP.PLUS, Color.rgb(40, 40, 56, 0.55)));
              List<Handle> handles = handles(sketch.lens());
              sketch.handles(handles, Handle.under(sketch.pointer(), handles, sketch.lens()));
              for (PointEdits.Point point : PointEdits.of(object, document)) {
                boolean lit = new Chosen(object.id(), point.name()).equals(chosen);
                if (point.number() > 0) {
                  sketch.marker(point.at(), point.number(), lit ? Sketch.SELECTED : Guides.PATH);
                } else {
                  sketch.marker(
                      point.at(), Icons.of(Joint.class), lit ? Sketch.SELECTED : Guides.JOINT);
                }
              }
            });
  }

  /** Delete is always taken, so that it never removes the whole object by surprise. */
  @Override
  public boolean key(KeyEvent event) {
    boolean deletes = event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE;
    if (deletes) {
      removeChosen();
    }
    return deletes;
  }

  /** The new point and its first drag are one undo step. */
  private Drag insert(SceneObject object, int number, Vec3 middle, Pixel pixel, Lens lens) {
    PointEdits.Point added =
        new PointEdits.Point(
            "", number, middle, null, (each, to) -> PointEdits.insert(each, number, to));
    Drag drag = slide(object, "Add point", added, pixel, lens);
    drag.to(pixel, options.snap().get());
    chooseNumber(object.id(), number);
    return drag;
  }

  /**
   * Over the surface that it belongs on, or else level, or else upright where the view is from the
   * side.
   */
  private Drag slide(
      SceneObject object, String label, PointEdits.Point point, Pixel start, Lens lens) {
    Vec3 view = lens.ray(start).direction();
    int axis = Math.abs(view.y()) > GLANCING ? 1 : Math.abs(view.x()) > Math.abs(view.z()) ? 0 : 2;
    HandleDrag drag =
        new HandleDrag(
            new Handle(Handle.Kind.PLANE, axis, new Pose(point.at(), Quat.NONE), List.of()),
            start,
            lens);
    return Drag.editing(
        document,
        label,
        (at, snap) ->
            Optional.ofNullable(point.surface())
                .filter(any -> snap == options.snap().get())
                .flatMap(surface -> new Picking(document).on(surface, lens.ray(at)))
                .map(Picking.Hit::point)
                .or(() -> dragged(drag, at, snap))
                .map(to -> edit(object, each -> point.move().apply(each, to))));
  }

  private Optional<Vec3> dragged(HandleDrag drag, Pixel at, boolean snap) {
    return drag.to(at, snap != options.snap().get())
        .map(
            change ->
                change
                    .apply()
                    .apply(new Placement().at(drag.handle().frame().position()))
                    .position());
  }

  private List<Handle> handles(Lens lens) {
    return chosenPoint()
        .map(point -> Handle.of(List.of(Handle.Kind.ARROW), new Pose(point.at(), Quat.NONE), lens))
        .orElse(List.of());
  }

  private static List<Vec3> middles(SceneObject object) {
    List<Vec3> route = PointEdits.route(object);
    return IntStream.range(1, route.size())
        .mapToObj(i -> route.get(i - 1).towards(route.get(i), 0.5))
        .toList();
  }

  private Optional<SceneObject> active() {
    return selecting.active().filter(Selecting::canBePicked);
  }

  private Optional<PointEdits.Point> chosenPoint() {
    return active()
        .flatMap(
            object ->
                PointEdits.of(object, document).stream()
                    .filter(point -> new Chosen(object.id(), point.name()).equals(chosen))
                    .findFirst());
  }

  private void choose(SceneObject object, String point) {
    chosen = new Chosen(object.id(), point);
    describe();
  }

  private void chooseNumber(Id object, int number) {
    chosen = new Chosen(object, PointEdits.nameOf(number));
    describe();
  }

  private void extend() {
    active()
        .ifPresent(
            object -> {
              chooseNumber(
                  object.id(),
                  object.component(Mover.class).map(mover -> mover.points().size()).orElse(0) + 1);
              document.edit("Add point", edit(object, PointEdits::extend));
            });
  }

  private void removeChosen() {
    chosenPoint()
        .filter(point -> point.number() > 0)
        .ifPresent(
            point -> {
              chosen = null;
              document.edit(
                  "Remove point",
                  edit(
                      active().orElseThrow(), object -> PointEdits.remove(object, point.number())));
            });
  }

  private static UnaryOperator<Project> edit(
      SceneObject object, UnaryOperator<SceneObject> change) {
    return project -> ObjectEdits.changeInWorld(project, List.of(object), change);
  }

  private void describe() {
    Optional<SceneObject> object = active().filter(each -> !each.has(Player.class));
    Controls.show(
        add, object.filter(each -> each.has(Mover.class) || !each.has(Joint.class)).isPresent());
    Controls.show(remove, chosenPoint().filter(point -> point.number() > 0).isPresent());
    summary.setText(
        object
            .map(PointsTool::advice)
            .orElse("Select an object to give it a path, or one with a joint."));
  }

  private static String advice(SceneObject object) {
    if (object.has(Mover.class)) {
      return "Drag a point, or its arrows to raise it. A plus adds one between two.";
    }
    return object.has(Joint.class)
        ? "Drag an end over its model, or by its arrows."
        : Words.quoted(object.name()) + " has no path. Add a point to make it a mover.";
  }
}
