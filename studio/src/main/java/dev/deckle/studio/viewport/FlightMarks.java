package dev.deckle.studio.viewport;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.flight.Course;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.FlightPath;
import dev.deckle.studio.tool.Ground;
import dev.deckle.studio.tool.Picking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/**
 * Draws how far a projectile can be aimed, and where it flies with no charge and with a full one.
 */
record FlightMarks(Document document, Sketch sketch) {
  private static final Color AIM = Color.web("#2fd6c3");

  /** How far off the limits are drawn, in pixels. */
  private static final double ARM = 110;

  private static final int STEPS = 24;

  /** For each projectile that is selected, or is under what is. */
  void paintSelected() {
    Family family = document.family();
    Set<Id> selected = Set.copyOf(document.selection());
    for (SceneObject object : document.arrangement().map(Arrangement::objects).orElse(List.of())) {
      object
          .component(Projectile.class)
          .filter(
              any ->
                  Stream.concat(Stream.of(object), family.ancestorsOf(object))
                      .map(SceneObject::id)
                      .anyMatch(selected::contains))
          .ifPresent(projectile -> paint(family.inWorld(object), projectile));
    }
  }

  private void paint(SceneObject object, Projectile projectile) {
    Pose start = object.placement().pose();
    paintLimits(start, projectile);
    ToDoubleFunction<Vec3> floor = floorUnder(object);
    paintPath(FlightPath.of(start, projectile, 0, floor), "no charge", 6);
    paintPath(FlightPath.of(start, projectile, 1, floor), "full charge", 0);
  }

  private void paintLimits(Pose start, Projectile projectile) {
    Vec3 from = start.position();
    double heading = FlightPath.aimOf(start, projectile).heading();
    double reach = Math.max(2, ARM * sketch.lens().metresPerPixel(from));
    List<Course> corners =
        List.of(
            new Course(heading - projectile.traverse(), projectile.lowestAim()),
            new Course(heading + projectile.traverse(), projectile.lowestAim()),
            new Course(heading + projectile.traverse(), projectile.highestAim()),
            new Course(heading - projectile.traverse(), projectile.highestAim()));
    List<Vec3> rim = new ArrayList<>();
    for (int side = 0; side < corners.size(); side++) {
      Course one = corners.get(side);
      Course next = corners.get((side + 1) % corners.size());
      sketch.line(from, from.plus(one.direction().times(reach)), AIM, 1);
      for (int step = 0; step < STEPS; step++) {
        rim.add(
            from.plus(
                one.plus(
                        new Course(
                            (next.heading() - one.heading()) * step / STEPS,
                            (next.pitch() - one.pitch()) * step / STEPS))
                    .direction()
                    .times(reach)));
      }
    }
    sketch.loop(rim, AIM, 1.5, 0);
  }

  private void paintPath(List<Vec3> path, String charge, double dash) {
    Vec3 end = Lists.last(path);
    sketch.trail(path, Guides.PATH, 2, dash);
    sketch.dot(end, Guides.PATH);
    sketch.caption(end, Math.round(end.minus(path.get(0)).horizontal().length()) + " m, " + charge);
  }

  /** The land and the sea, or in a level with neither, a plane through what it stands on. */
  private ToDoubleFunction<Vec3> floorUnder(SceneObject projectile) {
    Vec3 start = projectile.placement().position();
    Optional<Ground> ground = Ground.in(document);
    Picking picking = new Picking(document);
    Set<Id> own =
        document.family().ancestorsOf(projectile).map(SceneObject::id).collect(Collectors.toSet());
    double flat =
        SeaSheet.in(document.family())
            .map(sea -> sea.placement().position().y())
            .or(() -> ground.map(land -> land.origin().y() - land.plan().terrain().seaLevel()))
            .or(
                () ->
                    picking
                        .nearest(
                            picking
                                .visible()
                                .filter(
                                    other ->
                                        other.has(Body.class)
                                            && !own.contains(other.id())
                                            && !other.id().equals(projectile.id())),
                            new Ray(start, Vec3.UP.negated()))
                        .map(hit -> hit.point().y()))
            .orElse(Math.min(0, start.y() - 1));
    return point ->
        Math.max(flat, ground.map(land -> land.heightAt(point).orElse(flat)).orElse(flat));
  }
}
