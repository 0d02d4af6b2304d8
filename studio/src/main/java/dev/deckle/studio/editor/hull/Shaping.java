package dev.deckle.studio.editor.hull;

import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.studio.edit.HullChoice;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.HandleDrag;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Captions;
import dev.deckle.studio.viewport.Grips;
import dev.deckle.studio.viewport.Marquee;
import dev.deckle.studio.viewport.Selecting;
import dev.deckle.studio.viewport.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Chooses hulls, corners and probes with the pointer, and drags them. */
final class Shaping {
  private static final double CORNER_REACH = 6;

  /** The dots of a hull with more than this would hide it, so they show only by the pointer. */
  private static final int FEW_CORNERS = 32;

  private static final Color LOCK = Color.web("#34506e");

  private final Desk desk;
  private final HullPicture picture;
  private final Grips grips = new Grips();
  private final Marquee marquee = new Marquee();

  Shaping(Desk desk, HullPicture picture) {
    this.desk = desk;
    this.picture = picture;
  }

  Drag press(Subject subject, MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    List<Handle> handles = event.isShiftDown() ? List.of() : handles(subject, lens);
    boolean onHandle = Handle.under(pixel, handles, lens).isPresent();
    Optional<HullChoice> point =
        under(subject, ProbePicture.grips(subject.set()), pixel, Sketch.MARKER_RADIUS, lens)
            .or(
                () ->
                    under(subject, corners(subject), pixel, CORNER_REACH, lens)
                        .filter(any -> !Marquee.adds(event)))
            .filter(found -> !onHandle || found.equals(desk.choice()));
    if (point.isPresent()) {
      desk.choose(point.get());
      HandleDrag acrossView =
          new HandleDrag(
              new Handle(
                  Handle.Kind.PLANE,
                  2,
                  new Pose(pivot(subject, point.get()), lens.orbit().pose().rotation()),
                  List.of()),
              pixel,
              lens);
      return drag(
          subject, "Move", (at, snap) -> acrossView.to(at, snap).map(HandleDrag.Change::apply));
    }
    String verb =
        desk.mode() == Desk.Mode.TURN ? "Turn" : desk.mode() == Desk.Mode.SIZE ? "Resize" : "Move";
    return grips
        .press(pixel, handles, lens, change -> drag(subject, verb, change))
        .orElseGet(
            () ->
                marquee.begin(
                    event,
                    lens,
                    () -> click(subject, event, lens),
                    inside ->
                        desk.choose(
                            new HullChoice.Hulls(
                                IntStream.range(0, subject.set().hulls().size())
                                    .boxed()
                                    .filter(
                                        i ->
                                            (Marquee.adds(event)
                                                    && desk.choice().hulls().contains(i))
                                                || picture
                                                    .middle(i)
                                                    .map(subject.toWorld()::point)
                                                    .filter(inside)
                                                    .isPresent())
                                    .toList()))));
  }

  void paint(Subject subject, Sketch sketch, Captions captions) {
    desk.choice().hulls().forEach(hull -> picture.outline(hull, subject.toWorld(), sketch));
    IntStream.range(0, subject.set().hulls().size())
        .filter(i -> subject.set().hulls().get(i).locked())
        .forEach(
            i ->
                picture
                    .middle(i)
                    .ifPresent(
                        middle ->
                            sketch.marker(
                                subject.toWorld().point(middle), MaterialDesignL.LOCK, LOCK)));
    List<HullChoice> corners = corners(subject);
    corners.stream()
        .filter(
            corner ->
                corners.size() <= FEW_CORNERS
                    || corner.equals(desk.choice())
                    || sketch
                        .lens()
                        .project(pivot(subject, corner))
                        .filter(at -> at.distance(sketch.pointer()) < 2 * CORNER_REACH)
                        .isPresent())
        .forEach(
            corner ->
                sketch.dot(
                    pivot(subject, corner),
                    corner.equals(desk.choice()) ? Sketch.SELECTED : Color.WHITE));
    List<Handle> handles = handles(subject, sketch.lens());
    grips.paint(sketch, handles);
    captions.avoid(handles);
    marquee.paint(sketch);
  }

  /**
   * A click beside the hulls first lets go of what is chosen, and only then selects another object.
   */
  private void click(Subject subject, MouseEvent event, Lens lens) {
    Optional<Integer> hit = picture.along(subject.toModel(lens.ray(Board.at(event))));
    if (hit.isPresent()) {
      List<Integer> hulls =
          new ArrayList<>(Marquee.adds(event) ? desk.choice().hulls() : List.of());
      if (!hulls.remove(hit.get())) {
        hulls.add(hit.get());
      }
      desk.choose(new HullChoice.Hulls(List.copyOf(hulls)));
    } else if (desk.choice().equals(HullChoice.NOTHING)) {
      new Selecting(desk.workbench.document()).click(event, lens);
    } else if (!Marquee.adds(event)) {
      desk.choose(HullChoice.NOTHING);
    }
  }

  private List<HullChoice> corners(Subject subject) {
    List<Integer> hulls = desk.choice().hulls();
    return hulls.size() != 1 || desk.mode() != Desk.Mode.MOVE
        ? List.of()
        : IntStream.range(0, subject.set().hulls().get(hulls.get(0)).points().size())
            .<HullChoice>mapToObj(i -> new HullChoice.Corner(hulls.get(0), i))
            .toList();
  }

  /** Of several under the pointer, the one nearest to the eye. */
  private Optional<HullChoice> under(
      Subject subject, List<HullChoice> points, Pixel pixel, double reach, Lens lens) {
    return points.stream()
        .filter(
            point ->
                lens.project(pivot(subject, point))
                    .filter(at -> at.distance(pixel) <= reach)
                    .isPresent())
        .min(Comparator.comparingDouble(point -> lens.metresPerPixel(pivot(subject, point))));
  }

  /** Rounded as the handles round, so that a drag along one axis shifts no other. */
  private Vec3 pivot(Subject subject, HullChoice choice) {
    return subject
        .toWorld()
        .point(
            Bounds.around(choice.points(subject.set()))
                .centre()
                .plus(picture.offset(choice.hulls())))
        .rounded(3);
  }

  private Placement frame(Subject subject) {
    return new Placement(
        pivot(subject, desk.choice()), subject.object().placement().rotation(), Vec3.ONE);
  }

  private List<Handle> handles(Subject subject, Lens lens) {
    if (desk.choice().equals(HullChoice.NOTHING) || desk.mode() == Desk.Mode.PLANE) {
      return List.of();
    }
    return Handle.of(
        switch (desk.choice() instanceof HullChoice.Hulls ? desk.mode() : Desk.Mode.MOVE) {
          case TURN -> List.of(Handle.Kind.RING);
          case SIZE -> List.of(Handle.Kind.STRETCH, Handle.Kind.RESIZE);
          case MOVE, PLANE -> List.of(Handle.Kind.ARROW);
        },
        frame(subject).pose(),
        lens);
  }

  private Drag drag(
      Subject subject,
      String verb,
      BiFunction<Pixel, Boolean, Optional<UnaryOperator<Placement>>> change) {
    HullChoice choice = desk.choice();
    Placement frame = frame(subject);
    Affine drawn =
        subject
            .toWorld()
            .times(Affine.of(Pose.ORIGIN.movedBy(picture.offset(choice.hulls())), Vec3.ONE));
    return Drag.editing(
        desk.workbench.document(),
        (choice instanceof HullChoice.Hulls ? verb : "Move") + " " + choice.noun(),
        (at, snap) ->
            change
                .apply(at, snap)
                .map(
                    move -> {
                      Affine inModel =
                          drawn
                              .inverse()
                              .times(move.apply(frame).toWorld())
                              .times(frame.toWorld().inverse())
                              .times(drawn);
                      return subject.changing(set -> choice.moved(set, inModel::point));
                    }));
  }
}
