package dev.deckle.studio.editor.playthrough;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.DrawThrough;
import dev.deckle.shared.playthrough.Expectation;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.HandStep;
import dev.deckle.shared.playthrough.HopTo;
import dev.deckle.shared.playthrough.JumpTo;
import dev.deckle.shared.playthrough.LookAtObject;
import dev.deckle.shared.playthrough.PlaceCharacter;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.ThrowAt;
import dev.deckle.shared.playthrough.Use;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WalkToObject;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.SceneTool;
import dev.deckle.studio.viewport.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Draws the route of the playthrough that is shown, moves its points, and adds to it. */
public final class RouteTool implements SceneTool {
  private static final Color WALK = Color.web("#1f6feb");
  private static final Color JUMP = Color.web("#a371f7");
  private static final Color HAND = Color.web("#c2569b");
  private static final Color AIM = Color.web("#2da44e");
  private static final Color PAINT = Color.web("#e5534b");
  private static final String POINT = "point";

  /** A step that is somewhere in the level that is shown. */
  private record Stop(int index, Step step, Vec3 at) {
    boolean isMove() {
      return step instanceof WalkTo || step instanceof WalkToObject || isJump();
    }

    boolean isJump() {
      return step instanceof JumpTo || step instanceof HopTo;
    }
  }

  private final Workbench workbench;
  private final Document document;
  private final StepCursor cursor;
  private final Runnable showSteps;

  /** The stroke that is being dragged out. */
  private final List<Vec3> drawn = new ArrayList<>();

  private @Nullable RouteParty party;
  private @Nullable Family partyOf;
  private List<Step> partySteps = List.of();

  public RouteTool(Workbench workbench, StepCursor cursor, Runnable showSteps) {
    this.workbench = workbench;
    this.cursor = cursor;
    this.showSteps = showSteps;
    document = workbench.document();
  }

  @Override
  public String name() {
    return "Route";
  }

  @Override
  public Ikon icon() {
    return MaterialDesignM.MAP_MARKER_PATH;
  }

  @Override
  public boolean isLabelled() {
    return false;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.P;
  }

  @Override
  public String hint() {
    return "Click to walk or to handle a thing. Shift jumps, and Ctrl uses a tool or builds. Drag a point to move it.";
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    showSteps.run();
    if (event.isShortcutDown() && build(lens.ray(pixel))) {
      return Drag.NONE;
    }
    if (event.isShortcutDown()) {
      return new Picking(document)
          .nearest(lens.ray(pixel))
          .filter(hit -> canAdd())
          .map(hit -> useTool(hit.point(), lens))
          .orElse(Drag.NONE);
    }
    Optional<Drag> corner = dragCorner(lens, pixel);
    if (corner.isPresent()) {
      return corner.get();
    }
    Optional<Stop> grabbed =
        stops().stream()
            .filter(
                stop ->
                    lens.project(stop.at)
                        .filter(at -> at.distance(pixel) <= Sketch.MARKER_RADIUS)
                        .isPresent())
            .max(Comparator.comparing(stop -> stop.index == cursor.index()));
    if (grabbed.isPresent()) {
      cursor.choose(grabbed.get().index);
      Step step = grabbed.get().step;
      return pointOf(step).isPresent()
          ? slide(
              grabbed.get().index,
              lens,
              pixel,
              point -> Descriptor.with(step, POINT, point.rounded(2)))
          : dragCorner(lens, pixel).orElse(Drag.NONE);
    }
    new Picking(document).nearest(lens.ray(pixel)).ifPresent(hit -> add(hit, event.isShiftDown()));
    return Drag.NONE;
  }

  @Override
  public void paint(Sketch sketch) {
    List<Stop> stops = stops();
    Vec3 feet =
        document
            .shown(Level.class)
            .flatMap(Player::in)
            .map(document.family()::inWorld)
            .map(player -> player.placement().position())
            .orElse(Vec3.ZERO);
    Vec3 hand = feet;
    for (Stop stop : stops) {
      if (stop.step instanceof HandStep) {
        boolean takes = stop.step instanceof Grab || stop.step instanceof Use;
        sketch.path(
            stop.step instanceof ThrowAt
                ? arc(hand, stop.at)
                : List.of(takes ? feet : hand, stop.at),
            HAND);
        hand = stop.at;
      } else if (stop.isMove()) {
        sketch.path(stop.isJump() ? arc(feet, stop.at) : List.of(feet, stop.at), colour(stop));
        feet = stop.at;
      } else if (!(stop.step instanceof Expectation)) {
        sketch.line(feet, stop.at, AIM, 1);
      }
      sketch.path(
          party().shapeAt(stop.index), stop.index == cursor.index() ? Sketch.SELECTED : AIM);
      if (stop.step instanceof DrawThrough draw) {
        sketch.path(draw.points(), PAINT);
        if (stop.index == cursor.index()) {
          draw.points().forEach(point -> sketch.knob(point, Sketch.SELECTED));
        }
      }
    }
    sketch.path(drawn, Sketch.SELECTED);
    stops.stream()
        .sorted(Comparator.comparing(stop -> stop.index == cursor.index()))
        .forEach(stop -> number(sketch, stop));
  }

  /** Delete is always taken, so that it never removes an object by surprise. */
  @Override
  public boolean key(KeyEvent event) {
    boolean deletes = event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE;
    if (deletes) {
      cursor.remove();
    }
    return deletes;
  }

  private void add(Picking.Hit hit, boolean jump) {
    if (canAdd()) {
      cursor.add(
          jump
              ? List.of(new JumpTo(hit.point().rounded(2)))
              : RouteSteps.at(hit, stepsBefore(), document.family()));
    }
  }

  /** Makes a playthrough if there is none, and says what is in the way. */
  private boolean canAdd() {
    if (!(document.arrangement().orElse(null) instanceof Level)) {
      workbench.jobs().say("A route goes through a level. Close the prefab first.");
      return false;
    }
    if (cursor.playthrough().isEmpty()) {
      cursor.newPlaythrough();
    }
    Playthrough playthrough = cursor.playthrough().orElseThrow();
    boolean here = isHere(playthrough, cursor.next());
    if (!here) {
      workbench
          .jobs()
          .say(
              Words.quoted(playthrough.name())
                  + " is in another level at this step. Show that level, or choose another step or playthrough.");
    }
    return here;
  }

  private List<Step> stepsBefore() {
    return cursor.playthrough().orElseThrow().steps().subList(0, cursor.next());
  }

  /**
   * Places a character or takes one back, if the level has a party and the hand no tool. Says
   * whether the click is spent.
   */
  private boolean build(Ray ray) {
    Vec3 point = party().pointOn(ray).orElse(null);
    if (point == null || !canAdd()) {
      return point != null;
    }
    if (new RouteBelt(stepsBefore(), document.family()).using(point).isPresent()) {
      return false;
    }
    new RouteParty(stepsBefore(), document)
        .building(point)
        .ifPresentOrElse(
            cursor::add,
            () ->
                workbench
                    .jobs()
                    .say(
                        "Every character is placed at this step. Ctrl-click one to take it back."));
    return true;
  }

  /** For the whole route. It is worked out again only after an edit. */
  @SuppressWarnings("ReferenceEquality")
  private RouteParty party() {
    List<Step> steps = cursor.playthrough().map(Playthrough::steps).orElse(List.of());
    if (party == null || partyOf != document.family() || !partySteps.equals(steps)) {
      partyOf = document.family();
      partySteps = steps;
      party = new RouteParty(steps, document);
    }
    return party;
  }

  private Drag useTool(Vec3 point, Lens lens) {
    Step step = new RouteBelt(stepsBefore(), document.family()).using(point).orElse(null);
    if (step == null) {
      workbench.jobs().say("The player holds no tool at this step. Click one first.");
    } else if (step instanceof DrawThrough) {
      return draw(point, lens);
    } else {
      cursor.add(step);
    }
    return Drag.NONE;
  }

  private Drag draw(Vec3 start, Lens lens) {
    drawn.clear();
    drawn.add(start);
    Drag drag =
        (at, snap) ->
            new Picking(document).nearest(lens.ray(at)).ifPresent(hit -> drawn.add(hit.point()));
    return drag.then(
        () -> {
          Step step = DrawThrough.along(drawn);
          drawn.clear();
          cursor.add(step);
        });
  }

  /** Moves a point of the chosen stroke, if one is there. */
  private Optional<Drag> dragCorner(Lens lens, Pixel pixel) {
    return stops().stream()
        .filter(stop -> stop.index == cursor.index() && stop.step instanceof DrawThrough)
        .findFirst()
        .flatMap(
            stop -> {
              List<Vec3> points = ((DrawThrough) stop.step).points();
              ToDoubleFunction<Integer> gap =
                  i ->
                      lens.project(points.get(i))
                          .map(pixel::distance)
                          .orElse(Double.POSITIVE_INFINITY);
              return IntStream.range(0, points.size())
                  .boxed()
                  .min(Comparator.comparingDouble(gap))
                  .filter(i -> gap.applyAsDouble(i) <= Sketch.MARKER_RADIUS)
                  .map(
                      i ->
                          slide(
                              stop.index,
                              lens,
                              pixel,
                              point -> new DrawThrough(Lists.with(points, i, point.rounded(3)))));
            });
  }

  private Drag slide(int index, Lens lens, Pixel grabbed, Function<Vec3, Step> movedTo) {
    Playthrough playthrough = cursor.playthrough().orElseThrow();
    // A click that only chooses the step must not drop its point onto whatever is behind it.
    return Drag.editing(
        document,
        "Move step",
        (at, snap) ->
            (playthrough.steps().get(index) instanceof PlaceCharacter
                    ? party().pointOn(lens.ray(at))
                    : new Picking(document).nearest(lens.ray(at)).map(Picking.Hit::point))
                .filter(point -> at.distance(grabbed) > 3)
                .map(
                    point ->
                        project ->
                            project.with(
                                playthrough.withSteps(
                                    Lists.with(
                                        playthrough.steps(), index, movedTo.apply(point))))));
  }

  private List<Stop> stops() {
    return cursor.playthrough().stream()
        .flatMap(
            playthrough ->
                IntStream.range(0, playthrough.steps().size())
                    .boxed()
                    .filter(index -> isHere(playthrough, index))
                    .flatMap(
                        index ->
                            placeOf(playthrough.steps().get(index))
                                .or(() -> RouteSteps.workedTo(playthrough.steps(), index, document))
                                .or(() -> party().takenAt(index))
                                .map(at -> new Stop(index, playthrough.steps().get(index), at))
                                .stream()))
        .toList();
  }

  private boolean isHere(Playthrough playthrough, int step) {
    Ref<Level> level = playthrough.levelAt(step);
    return level != null
        && document.arrangement().filter(shown -> shown.id().equals(level.id())).isPresent();
  }

  private Optional<Vec3> placeOf(Step step) {
    if (step instanceof DrawThrough draw) {
      return draw.points().stream().findFirst();
    }
    Ref<Thing> named =
        step instanceof WalkToObject walk
            ? walk.object()
            : step instanceof LookAtObject look
                ? look.object()
                : step instanceof Grab grab
                    ? grab.object()
                    : step instanceof Use use ? use.object() : null;
    return pointOf(step)
        .or(
            () ->
                Optional.ofNullable(named)
                    .flatMap(object -> document.family().flattened().object(object.id()))
                    .map(object -> new Picking(document).bounds(List.of(object)).centre()));
  }

  private static Optional<Vec3> pointOf(Step step) {
    return Descriptor.of(step.getClass()).fields().stream()
        .filter(field -> field.name().equals(POINT))
        .findFirst()
        .map(field -> (Vec3) field.read(step));
  }

  private static List<Vec3> arc(Vec3 from, Vec3 to) {
    return IntStream.rangeClosed(0, 12)
        .mapToObj(i -> from.towards(to, i / 12.0).plus(Vec3.UP.times(i * (12 - i) / 45.0)))
        .toList();
  }

  private static Color colour(Stop stop) {
    return stop.isJump() ? JUMP : stop.isMove() ? WALK : stop.step instanceof HandStep ? HAND : AIM;
  }

  private void number(Sketch sketch, Stop stop) {
    sketch
        .lens()
        .project(stop.at)
        .ifPresent(
            at -> {
              GraphicsContext pen = sketch.pen();
              boolean chosen = stop.index == cursor.index();
              double radius = Sketch.MARKER_RADIUS - 1;
              pen.setFill(chosen ? Sketch.SELECTED : colour(stop));
              pen.fillOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
              pen.setStroke(Color.WHITE);
              pen.setLineWidth(1.5);
              pen.strokeOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
              pen.setFill(chosen ? Color.BLACK : Color.WHITE);
              pen.setFont(Theme.font(11));
              pen.setTextAlign(TextAlignment.CENTER);
              pen.fillText(String.valueOf(stop.index + 1), at.x(), at.y());
            });
  }
}
