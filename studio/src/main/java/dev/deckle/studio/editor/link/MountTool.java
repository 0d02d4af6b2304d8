package dev.deckle.studio.editor.link;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.linking.Site;
import dev.deckle.shared.linking.Surfaces;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.link.Survey;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.SceneTool;
import dev.deckle.studio.viewport.Selecting;
import dev.deckle.studio.viewport.Sketch;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Puts mount points on the edge of the terrain, and drags them and their reach. */
public final class MountTool implements SceneTool {
  /** How far a click on terrain looks for its edge, in metres. */
  private static final double DEPTH = 2;

  /** How near to terrain a click in the air must be, in pixels. */
  private static final double MAGNET = 24;

  private static final Color NEW = Color.web("#2fd6c3");

  /** Where a mount would go, and the terrain that it would be on. */
  private record Seat(Vec3 point, Optional<Id> on) {}

  private final Workbench workbench;
  private final Document document;
  private @Nullable Family surveyed;
  private @Nullable Survey survey;
  private Site site = new Site();
  private Optional<Seat> hovered = Optional.empty();
  private String amount = "";

  /** The next one gets the reach that was last dragged to. */
  private double reach = new MountPoint().reach();

  public MountTool(Workbench workbench) {
    this.workbench = workbench;
    document = workbench.document();
  }

  @Override
  public String name() {
    return "Mount points";
  }

  @Override
  public Ikon icon() {
    return Icons.of(MountPoint.class);
  }

  @Override
  public boolean isLabelled() {
    return false;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.M;
  }

  @Override
  public String hint() {
    return "Click terrain to add one, or Ctrl-click anywhere. Drag its square for the reach.";
  }

  @Override
  public Optional<String> offer() {
    return new Selecting(document)
        .active()
        .filter(object -> object.has(MountPoint.class))
        .map(any -> "Drag its reach");
  }

  @Override
  public void use(Optional<Runnable> redraw) {
    hovered = Optional.empty();
  }

  @Override
  public boolean point(MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    boolean idle =
        event.getEventType() != MouseEvent.MOUSE_EXITED
            && event.getButton() == MouseButton.NONE
            && mounts().stream()
                .noneMatch(
                    mount ->
                        isAt(mount.placement().position(), pixel, lens)
                            || isAt(knob(mount, lens), pixel, lens));
    hovered = idle ? seat(pixel, lens, event.isShortcutDown()) : Optional.empty();
    return true;
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    for (SceneObject mount : mounts()) {
      if (isAt(mount.placement().position(), pixel, lens)) {
        document.select(mount.id());
        return Drag.editing(
            document,
            "Move mount point",
            (at, free) ->
                seat(at, lens, free)
                    .map(to -> edit(mount, each -> each.placed(each.placement().at(to.point)))));
      }
      if (isAt(knob(mount, lens), pixel, lens)) {
        document.select(mount.id());
        return stretch(mount, lens);
      }
    }
    seat(pixel, lens, event.isShortcutDown())
        .ifPresentOrElse(
            this::add,
            () ->
                workbench
                    .jobs()
                    .say(
                        "Click on terrain in the player's plane, or hold Ctrl for a mount point in mid-air."));
    return Drag.NONE;
  }

  @Override
  public void paint(Sketch sketch) {
    for (SceneObject mount : mounts()) {
      Vec3 knob = knob(mount, sketch.lens());
      sketch.line(mount.placement().position().towards(knob, 0.6), knob, Color.WHITE, 1);
      sketch.knob(knob, isAt(knob, sketch.pointer(), sketch.lens()) ? Color.YELLOW : Color.WHITE);
    }
    hovered.ifPresent(
        seat -> {
          sketch.circle(seat.point, reach, NEW);
          sketch.marker(seat.point, MaterialDesignP.PLUS, NEW);
        });
    if (!amount.isEmpty()) {
      sketch.note(amount);
    }
  }

  private Drag stretch(SceneObject mount, Lens lens) {
    Vec3 centre = mount.placement().position();
    Field field = Descriptor.of(MountPoint.class).field("reach");
    /* The knob of a small reach stands outside its circle. */
    double offset = knob(mount, lens).distance(centre) - reachOf(mount);
    return Drag.editing(
            document,
            "Change reach",
            (at, snap) ->
                lens.ray(at)
                    .meet(new Plane(centre, Vec3.BACK))
                    .map(
                        to -> {
                          reach =
                              Numbers.clamp(
                                  Numbers.snap(to.distance(centre) - offset, snap ? 0.25 : 0.01),
                                  field.min(),
                                  field.max());
                          amount = Numbers.brief(reach, 2) + " m";
                          MountPoint changed = new MountPoint(reach);
                          return edit(mount, each -> each.with(changed));
                        }))
        .then(() -> amount = "");
  }

  /** One on something that moves goes under it, and so does one in a prefab under its root. */
  private void add(Seat seat) {
    Arrangement level = document.arrangement().orElse(null);
    if (level == null) {
      return;
    }
    SceneObject mount =
        NewObjects.at(
            Words.label(MountPoint.class), seat.point, level, List.of(new MountPoint(reach)));
    Optional<SceneObject> parent =
        seat.on
            .flatMap(level::object)
            .filter(
                terrain ->
                    terrain
                        .component(Body.class)
                        .filter(body -> body.motion() == Body.Motion.MOVED)
                        .isPresent())
            .or(() -> level instanceof Prefab prefab ? prefab.root() : Optional.empty());
    document.edit(
        "Add " + Words.quoted(mount.name()),
        project ->
            ObjectEdits.reparent(
                project.with(ObjectEdits.add(level, List.of(mount))), List.of(mount), parent),
        List.of(mount.id()));
  }

  private Optional<Seat> seat(Pixel pixel, Lens lens, boolean free) {
    Survey level = survey();
    double z = level.lane().z();
    Ray ray = lens.ray(pixel);
    if (free) {
      return level
          .pointOn(ray)
          .map(point -> new Seat(point.withAxis(2, z).rounded(3), Optional.empty()));
    }
    /* Terrain has depth, so the face that is clicked is before the plane. */
    Optional<Vec3> face =
        level
            .pointOn(ray)
            .flatMap(
                point -> {
                  Set<Id> near = new Surfaces(site).terrainNear(point, 2 * DEPTH);
                  Picking picking = new Picking(document);
                  return picking.nearest(
                      picking.visible().filter(object -> near.contains(object.id())), ray);
                })
            .map(Picking.Hit::point)
            .filter(point -> point.z() >= z - level.lane().width())
            /* Ground that runs on towards the eye is hit far from where it crosses the plane. */
            .flatMap(point -> point.z() - z > DEPTH ? level.pointOn(ray) : Optional.of(point));
    return face.flatMap(point -> new Surfaces(site).edgeNear(point, DEPTH))
        .or(
            () ->
                level
                    .pointOn(ray)
                    .flatMap(
                        point ->
                            new Surfaces(site)
                                .edgeNear(
                                    point,
                                    Math.min(
                                        DEPTH,
                                        MAGNET * lens.metresPerPixel(point.withAxis(2, z))))))
        .map(spot -> new Seat(spot.point().withAxis(2, z).rounded(3), Optional.of(spot.on().id())));
  }

  /** A drag moves no terrain, so it keeps the survey that it began with. */
  @SuppressWarnings("ReferenceEquality")
  private Survey survey() {
    if (survey == null || (surveyed != document.family() && !document.isDragging())) {
      surveyed = document.family();
      survey = new Survey(document);
      site = survey.site();
    }
    return survey;
  }

  private List<SceneObject> mounts() {
    return document.arrangement().stream()
        .flatMap(level -> level.objects().stream())
        .filter(object -> object.has(MountPoint.class))
        .map(document.family()::inWorld)
        .filter(object -> !object.locked() && !object.hiddenInStudio())
        .toList();
  }

  private static double reachOf(SceneObject mount) {
    return mount.component(MountPoint.class).orElseThrow().reach();
  }

  private static Vec3 knob(SceneObject mount, Lens lens) {
    Vec3 centre = mount.placement().position();
    return centre.plus(
        new Vec3(1, 1, 0)
            .unit()
            .times(
                Math.max(reachOf(mount), 2 * Sketch.MARKER_RADIUS * lens.metresPerPixel(centre))));
  }

  private static boolean isAt(Vec3 point, Pixel pixel, Lens lens) {
    return lens.project(point).filter(at -> at.distance(pixel) <= Sketch.MARKER_RADIUS).isPresent();
  }

  private static UnaryOperator<Project> edit(SceneObject mount, UnaryOperator<SceneObject> change) {
    return project -> ObjectEdits.changeInWorld(project, List.of(mount), change);
  }
}
