package dev.deckle.studio.tool;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Drags objects along one axis, or across a plane, from the point where they were taken hold of.
 */
public record MoveDrag(List<SceneObject> objects, Plane plane, Optional<Vec3> axis, Vec3 grip) {
  /** The grid that Ctrl snaps to, in metres. */
  public static final double SNAP = 0.25;

  /** A ray that meets the plane further away than this is all but parallel to it. */
  private static final double FARTHEST = 1000;

  public static Optional<MoveDrag> along(
      Vec3 axis, Vec3 pivot, List<SceneObject> objects, Ray ray) {
    Plane facing = new Plane(pivot, ray.direction().without(axis));
    return ray.meet(facing).map(grip -> new MoveDrag(objects, facing, Optional.of(axis), grip));
  }

  /** Across the level plane through the point that was pressed. */
  public static MoveDrag level(Vec3 grip, List<SceneObject> objects) {
    return new MoveDrag(objects, new Plane(grip, Vec3.UP), Optional.empty(), grip);
  }

  /** Empty where the ray no longer meets the plane. */
  public Optional<UnaryOperator<Project>> to(Ray ray, boolean snap) {
    return ray.meet(plane)
        .map(point -> point.minus(grip))
        .filter(offset -> offset.length() < FARTHEST)
        .map(offset -> axis.map(direction -> direction.times(offset.dot(direction))).orElse(offset))
        .map(offset -> project -> moved(project, snap ? snapped(offset) : offset));
  }

  /** Puts the first object on the grid, on the axes that move. */
  private Vec3 snapped(Vec3 offset) {
    Vec3 start = objects.get(0).placement().position();
    Vec3 result = offset;
    for (int i = 0; i < 3; i++) {
      if (Math.abs(offset.axis(i)) > 1e-6) {
        result =
            result.withAxis(i, Numbers.snap(start.axis(i) + offset.axis(i), SNAP) - start.axis(i));
      }
    }
    return result;
  }

  private Project moved(Project project, Vec3 offset) {
    Project changed = project;
    for (SceneObject object : objects) {
      changed =
          changed.with(
              object.placed(
                  object.placement().at(object.placement().position().plus(offset).rounded(3))));
    }
    return changed;
  }
}
