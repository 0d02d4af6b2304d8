package dev.deckle.studio.edit;

import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.move.Route;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Thing;
import dev.deckle.studio.document.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds and changes the points of an object's path and of its joint. Objects and points come in the
 * world's space.
 */
public final class PointEdits {
  private static final int DECIMALS = 3;

  /** How far past the end of a path a new point goes, in metres. */
  private static final double STRIDE = 2;

  /**
   * One point that can be dragged.
   *
   * @param number its number on the path, from 1; 0 for a joint's
   * @param surface the object that it belongs on, if any
   */
  public record Point(
      String name,
      int number,
      Vec3 at,
      @Nullable SceneObject surface,
      BiFunction<SceneObject, Vec3, SceneObject> move) {}

  private PointEdits() {}

  public static List<Point> of(SceneObject object, Document document) {
    List<Point> points = new ArrayList<>();
    object
        .component(Mover.class)
        .ifPresent(
            mover -> {
              for (int i = 0; i < mover.points().size(); i++) {
                int index = i;
                points.add(
                    new Point(
                        nameOf(i + 1),
                        i + 1,
                        object.placement().pose().toWorld(mover.points().get(i)),
                        null,
                        (each, to) ->
                            withPath(each, path -> Lists.with(path, index, onPath(each, to)))));
              }
            });
    object
        .component(Joint.class)
        .ifPresent(
            joint -> {
              SceneObject other = joinedTo(joint, document).orElse(null);
              Vec3 far = joint.farEnd(object.placement(), other == null ? null : other.placement());
              points.add(
                  new Point(
                      joint.isCord() ? "The near end" : "The joint",
                      0,
                      joint.nearEnd(object.placement()),
                      object,
                      (each, to) -> {
                        Joint moved = Descriptor.with(joint, "point", onModel(each, to));
                        return each.with(
                            joint.uses("worldEnd") ? fixedAt(moved, each, far) : moved);
                      }));
              if (joint.isCord()) {
                points.add(
                    new Point(
                        "The far end",
                        0,
                        far,
                        other,
                        (each, to) ->
                            each.with(
                                other == null
                                    ? fixedAt(joint, each, to)
                                    : Descriptor.with(joint, "farPoint", onModel(other, to)))));
              }
            });
    return points;
  }

  public static String nameOf(int number) {
    return "Point " + number;
  }

  public static Optional<SceneObject> joinedTo(Joint joint, Document document) {
    return document
        .project()
        .find(joint.to(), Thing.class)
        .map(SceneObject.class::cast)
        .map(document.family()::inWorld);
  }

  /** The corners of its path, from where it starts; none without a mover. */
  public static List<Vec3> route(SceneObject object) {
    return object.component(Mover.class).stream()
        .flatMap(mover -> new Route(mover).corners().stream())
        .map(object.placement().pose()::toWorld)
        .toList();
  }

  /** Makes a point the one with some number, moving the later ones up. */
  public static SceneObject insert(SceneObject object, int number, Vec3 point) {
    return withPath(
        object,
        path -> {
          List<Vec3> longer = new ArrayList<>(path);
          longer.add(number - 1, onPath(object, point));
          return longer;
        });
  }

  /** Carries the path on in the way that it was going. An object with no mover gets one. */
  public static SceneObject extend(SceneObject object) {
    if (!object.has(Mover.class)) {
      return object.with(new Mover());
    }
    return withPath(
        object,
        path -> {
          Vec3 last = path.isEmpty() ? Vec3.ZERO : path.get(path.size() - 1);
          Vec3 way = last.minus(path.size() < 2 ? Vec3.ZERO : path.get(path.size() - 2)).unit();
          return Lists.plus(
              path,
              last.plus((way.equals(Vec3.ZERO) ? Vec3.RIGHT : way).times(STRIDE))
                  .rounded(DECIMALS));
        });
  }

  public static SceneObject remove(SceneObject object, int number) {
    return withPath(object, path -> Lists.without(path, number - 1));
  }

  private static SceneObject withPath(SceneObject object, UnaryOperator<List<Vec3>> change) {
    Mover mover = object.component(Mover.class).orElseThrow();
    return object.with(mover.withPoints(change.apply(mover.points())));
  }

  private static Joint fixedAt(Joint joint, SceneObject object, Vec3 far) {
    Placement own = object.placement();
    return Descriptor.with(
        joint,
        "worldEnd",
        own.pose().rotation().inverse().turn(far.minus(joint.nearEnd(own))).rounded(DECIMALS));
  }

  private static Vec3 onPath(SceneObject object, Vec3 point) {
    return object.placement().pose().toLocal(point).rounded(DECIMALS);
  }

  /** The origin, where a scale of zero leaves no answer. */
  private static Vec3 onModel(SceneObject object, Vec3 point) {
    Vec3 local = object.placement().toWorld().inverse().point(point);
    return Double.isFinite(local.length()) ? local.rounded(DECIMALS + 1) : Vec3.ZERO;
  }
}
