package dev.deckle.studio.tool.hand;

import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.studio.edit.Workpiece;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Finds an object's knobs as one view shows them, and says what dragging each does.
 *
 * @param surface where a ray meets its model, in the world
 */
public record Knobs(Workpiece piece, Lens lens, Function<Ray, Optional<Vec3>> surface) {
  /** In pixels: how near a knob is taken, and how near a corner draws a point in. */
  private static final double NEAR = 11;

  /** An axis within this cosine of one of the object's own falls into line with it. */
  private static final double ALIGNED = 0.97;

  public List<Knob> all() {
    List<Knob> knobs = new ArrayList<>();
    piece.guide().ifPresent(guide -> addGuide(knobs, new GuidePath(piece, guide, lens)));
    piece.object().component(Socket.class).ifPresent(socket -> addSocket(knobs, socket));
    piece
        .object()
        .component(Interactive.class)
        .ifPresent(
            way ->
                knobs.add(
                    ring(
                        Knob.Kind.REACH,
                        "Reach ",
                        piece.middle(),
                        way,
                        "reach",
                        way.reach(),
                        true)));
    knobs.sort(Comparator.comparing(Knob::kind));
    return knobs;
  }

  public Optional<Knob> under(Pixel pixel) {
    ToDoubleFunction<Knob> away =
        knob -> lens.project(knob.at()).map(pixel::distance).orElse(Double.POSITIVE_INFINITY);
    return all().stream()
        .filter(knob -> away.applyAsDouble(knob) <= NEAR)
        .min(Comparator.comparingDouble(knob -> Math.rint(away.applyAsDouble(knob) / 3)));
  }

  /** The arrows of a pivot, and the arrows and rings of a seat. */
  public List<Handle> handles(Knob.Kind kind) {
    return frame(kind)
        .map(
            frame ->
                Handle.of(
                    kind == Knob.Kind.SEAT
                        ? List.of(Handle.Kind.RING, Handle.Kind.ARROW)
                        : List.of(Handle.Kind.ARROW),
                    frame,
                    lens))
        .orElse(List.of());
  }

  /** What one of the {@link #handles} makes of the object. */
  public SceneObject moved(Knob.Kind kind, UnaryOperator<Placement> move) {
    Pose from = frame(kind).orElseThrow();
    Pose to =
        piece
            .pose()
            .toLocal(
                move.apply(new Placement(from.position(), from.rotation().degrees(), Vec3.ONE))
                    .pose());
    SceneObject object = piece.object();
    if (kind == Knob.Kind.PIVOT) {
      return object.with(
          Descriptor.with(
              object.component(Hinge.class).orElseThrow(), "pivot", piece.unscaled(to.position())));
    }
    Socket socket =
        Descriptor.with(
            object.component(Socket.class).orElseThrow(), "point", piece.unscaled(to.position()));
    return object.with(Descriptor.with(socket, "rotation", to.rotation().degrees().rounded(1)));
  }

  private Optional<Pose> frame(Knob.Kind kind) {
    return kind == Knob.Kind.SEAT
        ? piece
            .object()
            .component(Socket.class)
            .map(socket -> piece.pose().toWorld(socket.seat(piece.scale())))
        : piece
            .object()
            .component(Hinge.class)
            .filter(any -> kind == Knob.Kind.PIVOT)
            .map(
                hinge ->
                    new Pose(new GuidePath(piece, hinge, lens).centre(), piece.pose().rotation()));
  }

  private void addGuide(List<Knob> knobs, GuidePath path) {
    Guide guide = path.guide();
    boolean isButton = !piece.object().has(Guide.class);
    knobs.add(
        new Knob(
            Knob.Kind.OPEN_END,
            path.at(guide.most()),
            (isButton ? "Sinks " : "Open ") + GuidePath.words(guide, guide.most()),
            start -> end(path, "most", guide.most(), start)));
    if (!isButton) {
      knobs.add(
          new Knob(
              Knob.Kind.SHUT_END,
              path.at(guide.least()),
              "Shut " + GuidePath.words(guide, guide.least()),
              start -> end(path, "least", guide.least(), start)));
    }
    knobs.add(new Knob(Knob.Kind.AXIS, path.tip(), "Axis", start -> axis(path, start)));
    if (guide instanceof Hinge hinge) {
      knobs.add(new Knob(Knob.Kind.PIVOT, path.centre(), "Pivot", start -> pivot(hinge, path)));
    }
  }

  private void addSocket(List<Knob> knobs, Socket socket) {
    Vec3 seat = frame(Knob.Kind.SEAT).orElseThrow().position();
    knobs.add(
        new Knob(
            Knob.Kind.SEAT,
            seat,
            "Seat",
            start ->
                (at, snap) -> {
                  // It goes over the model, and beside that, across the view.
                  return surface
                      .apply(lens.ray(at))
                      .or(() -> lens.ray(at).meet(new Plane(seat, lens.ray(start).direction())))
                      .map(piece.pose()::toLocal)
                      .map(
                          to ->
                              piece
                                  .object()
                                  .with(
                                      Descriptor.with(
                                          socket,
                                          "point",
                                          piece.unscaled(drawnIn(to, Vec3.ZERO, snap)))));
                }));
    knobs.add(
        ring(Knob.Kind.RADIUS, "Takes within ", seat, socket, "radius", socket.radius(), false));
  }

  private Knob.Pull end(GuidePath path, String field, double first, Pixel start) {
    Guide guide = path.guide();
    Field limits = Descriptor.of(guide.getClass()).field(field);
    double fine = guide instanceof Hinge ? 1 : guide.most() - guide.least() < 0.1 ? 0.001 : 0.01;
    Stroke stroke = new Stroke(path, path.centre(), lens, start);
    return (at, snap) ->
        Optional.of(
            piece.guidedBy(
                Descriptor.with(
                    guide,
                    field,
                    Numbers.clamp(
                        Numbers.snap(
                            first + stroke.to(at),
                            fine * (!snap ? 1 : guide instanceof Hinge ? 15 : 5)),
                        limits.min(),
                        limits.max()))));
  }

  /** The tip goes over a ball round the centre, on the side that it was on. */
  private Knob.Pull axis(GuidePath path, Pixel start) {
    Vec3 out = path.tip().minus(path.centre());
    double side = out.dot(lens.ray(start).direction()) > 0 ? 1 : -1;
    Guide guide =
        path.guide() instanceof Hinge hinge
            ? Descriptor.with(hinge, "pivot", piece.unscaled(piece.pose().toLocal(path.centre())))
            : path.guide();
    return (at, snap) -> {
      Ray ray = lens.ray(at);
      Vec3 off = ray.origin().minus(path.centre()).without(ray.direction());
      Vec3 way =
          piece
              .pose()
              .rotation()
              .inverse()
              .turn(
                  off.plus(
                      ray.direction()
                          .times(side * Math.sqrt(Math.max(0, out.dot(out) - off.dot(off))))))
              .unit();
      Vec3 even =
          snap
              ? Quat.ofDegrees(Quat.facing(way).degrees().times(1 / 15.0).rounded(0).times(15))
                  .turn(Vec3.FORWARD)
              : way.rounded(0).unit().dot(way) > ALIGNED ? way.rounded(0).unit() : way;
      return Optional.of(
          even.distance(guide.direction()) < 1e-3
              ? piece.object()
              : piece.guidedBy(Descriptor.with(guide, "axis", even.rounded(3))));
    };
  }

  /**
   * It moves square to the axis. Where that plane is seen edge on, it moves only across the view.
   */
  private Knob.Pull pivot(Hinge hinge, GuidePath path) {
    Vec3 view = path.centre().minus(lens.orbit().pose().position()).unit();
    Plane plane =
        new Plane(
            path.centre(),
            Math.abs(view.dot(path.axis())) > 0.25 ? path.axis() : view.without(path.axis()));
    return (at, snap) ->
        lens.ray(at)
            .meet(plane)
            .map(
                point ->
                    piece
                        .pose()
                        .toLocal(
                            path.centre().plus(point.minus(path.centre()).without(path.axis()))))
            .map(
                point ->
                    piece
                        .object()
                        .with(
                            Descriptor.with(
                                hinge,
                                "pivot",
                                piece.unscaled(drawnIn(point, hinge.direction(), snap)))));
  }

  /**
   * Onto a corner of the box, or the middle of an edge or a face, that looks near. It does not move
   * along {@code free}.
   */
  private Vec3 drawnIn(Vec3 point, Vec3 free, boolean snap) {
    Bounds box = piece.box();
    Optional<Pixel> seen = lens.project(piece.pose().toWorld(point));
    ToDoubleFunction<Vec3> away =
        mark ->
            seen.flatMap(from -> lens.project(piece.pose().toWorld(mark)).map(from::distance))
                .orElse(Double.POSITIVE_INFINITY);
    return IntStream.range(0, 27)
        .mapToObj(
            i ->
                box.min()
                    .plus(
                        box.size()
                            .times(
                                new Vec3(i % 3, Math.floorDiv(i, 3) % 3, Math.floorDiv(i, 9))
                                    .times(0.5))))
        .map(mark -> point.plus(mark.minus(point).without(free)))
        .filter(
            mark ->
                snap
                    || (away.applyAsDouble(mark) < NEAR
                        && mark.distance(point) < 4 * NEAR * lens.metresPerPixel(piece.middle())))
        .min(Comparator.comparingDouble(point::distance))
        .orElse(point.rounded(3));
  }

  /**
   * A radius. Its knob is on the right of its ring, or else on the first part of that which is in
   * view.
   */
  private Knob ring(
      Knob.Kind kind,
      String words,
      Vec3 centre,
      Component component,
      String field,
      double radius,
      boolean level) {
    Quat view = lens.orbit().pose().rotation();
    Vec3 right = view.turn(Vec3.RIGHT);
    Vec3 normal = level ? Vec3.UP : view.turn(Vec3.BACK);
    Vec3 way =
        IntStream.range(0, 36)
            .mapToObj(i -> Quat.around(normal, 10 * i).turn(right))
            .filter(
                each ->
                    lens.project(centre.plus(each.times(radius))).filter(this::isClear).isPresent())
            .findFirst()
            .orElse(right);
    double most = Descriptor.of(component.getClass()).field(field).max();
    return new Knob(
        kind,
        centre.plus(way.times(radius)),
        words + Numbers.brief(radius, 2) + " m",
        start ->
            (at, snap) ->
                Stroke.along(new Ray(centre, way), lens, start, at)
                    .map(
                        moved ->
                            piece
                                .object()
                                .with(
                                    Descriptor.with(
                                        component,
                                        field,
                                        Numbers.clamp(
                                            Numbers.snap(
                                                radius + moved, !snap ? 0.01 : level ? 0.25 : 0.05),
                                            0,
                                            most)))));
  }

  /** In view, and under neither the panel nor the axis marker in the top corners. */
  private boolean isClear(Pixel at) {
    boolean inCorner = at.y() < 150 && (at.x() < 250 || at.x() > lens.width() - 110);
    return !inCorner
        && at.x() > 2 * NEAR
        && at.x() < lens.width() - 2 * NEAR
        && at.y() > 2 * NEAR
        && at.y() < lens.height() - 4 * NEAR;
  }
}
