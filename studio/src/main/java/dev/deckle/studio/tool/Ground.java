package dev.deckle.studio.tool;

import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.terrain.Land;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.document.Document;
import java.util.Optional;
import java.util.OptionalDouble;

/** A terrain where an object lays it. Points are in the world. */
public record Ground(SceneObject owner, LandPlan plan, Land land) {
  /** In metres. A ray is followed no further over the land. */
  private static final double REACH = 3000;

  /** The object must be in the world's space. */
  public static Optional<Ground> of(SceneObject object, Project project) {
    return object
        .component(Landscape.class)
        .flatMap(landscape -> project.find(landscape.terrain(), Terrain.class))
        .flatMap(terrain -> LandPlan.of(terrain, project))
        .map(plan -> new Ground(object, plan, plan.land()));
  }

  /** That of the level that is shown. */
  public static Optional<Ground> in(Document document) {
    return document.arrangement().stream()
        .flatMap(level -> level.objects().stream())
        .filter(object -> object.has(Landscape.class))
        .findFirst()
        .flatMap(object -> of(document.family().inWorld(object), document.project()));
  }

  public Vec3 origin() {
    return owner.placement().position();
  }

  /** Empty beyond its edges. */
  public OptionalDouble heightAt(Vec3 point) {
    Vec3 local = point.minus(origin());
    return land.covers(local)
        ? OptionalDouble.of(origin().y() + land.heightAt(local))
        : OptionalDouble.empty();
  }

  /** Empty for a miss, and for a ray that comes from under the ground. */
  Optional<Double> distanceAlong(Ray ray) {
    Ray local = new Ray(ray.origin().minus(origin()), ray.direction());
    Terrain terrain = plan.terrain();
    double top =
        terrain.relief().height()
            * (1 + terrain.relief().hilliness())
            * plan.mask().map(mask -> Math.max(0, mask.values().getMax())).orElse(1.0);
    Vec3 low = new Vec3(-terrain.chunking().width() / 2, -terrain.seaLevel() - 1, 0);
    Vec3 high = new Vec3(-low.x(), top + 1, 0);
    // An orthographic eye is kilometres off, so only the part that is among the hills is followed.
    double enter = 0;
    double leave = Double.POSITIVE_INFINITY;
    for (int axis = 0; axis < 2; axis++) {
      double toLow = (low.axis(axis) - local.origin().axis(axis)) / local.direction().axis(axis);
      double toHigh = (high.axis(axis) - local.origin().axis(axis)) / local.direction().axis(axis);
      enter = Math.max(enter, Math.min(toLow, toHigh));
      leave = Math.min(leave, Math.max(toLow, toHigh));
    }
    double start = enter;
    double length = Math.min(leave - enter, REACH);
    if (!(length > 0) || local.at(start).y() < land.heightAt(local.at(start))) {
      return Optional.empty();
    }
    return land.firstTouch(local.at(start), local.at(start + length), 0).stream()
        .mapToObj(share -> start + share * length)
        .findFirst();
  }
}
