package dev.deckle.shared.geometry.stroke;

import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the way over a surface between two points. The plane that stands on the surface through
 * both meets each face in a line, and those are followed end to end. It needs no table of
 * neighbours, so a fresh piece is ready at once, and it climbs from one shell to another where they
 * overlap.
 */
final class Crossing {
  /** A way that is more times longer than the straight one is not where the hand went. */
  private static final double DETOUR = 4;

  /** Where a face meets the plane. Seen from the plane's front, the outside is on its left. */
  private record Leg(double x, double y, double alongX, double alongY, double length, Vec3 normal) {
    double ahead(double ofX, double ofY) {
      return (ofX - x) * alongX + (ofY - y) * alongY;
    }

    double aside(double ofX, double ofY) {
      return (ofY - y) * alongX - (ofX - x) * alongY;
    }

    /** The same, with the plane seen from behind. */
    Leg mirrored() {
      return new Leg(-x - alongX * length, y + alongY * length, alongX, -alongY, length, normal);
    }
  }

  private record Way(List<Footing> points, double length) {}

  private final Footing from;
  private final Footing to;
  private final double distance;
  private final Vec3 along;
  private final Vec3 up;

  /** Points that are this near are one. It widens far from the origin, as floats do. */
  private final double slack;

  private Crossing(Footing from, Footing to, Vec3 up) {
    this.from = from;
    this.to = to;
    distance = from.point().distance(to.point());
    along = to.point().minus(from.point()).unit();
    this.up = up;
    slack = 2e-5 + 1e-6 * from.point().length();
  }

  /**
   * Every edge on the way, and then the end, each with the normal of the face that leads to it.
   * Empty where there is a gap.
   */
  static List<Footing> between(Patches surface, Footing from, Footing to) {
    if (from.side() != to.side()) {
      return List.of();
    }
    Vec3 along = to.point().minus(from.point()).unit();
    Vec3 mean = from.normal().plus(to.normal()).without(along);
    // Between faces that are back to back, any way round may be the shortest.
    List<Vec3> ups =
        mean.length() > 0.01
            ? List.of(mean.unit())
            : List.of(along.perpendicular(), along.perpendicular().cross(along));
    Way best = null;
    for (Vec3 up : ups) {
      Way way = new Crossing(from, to, up).find(surface);
      best = best == null || (way != null && way.length < best.length) ? way : best;
    }
    return best == null ? List.of() : best.points;
  }

  private @Nullable Way find(Patches surface) {
    Bounds ends = Bounds.around(List.of(from.point(), to.point())).grown(slack);
    // Nearly every way is close to the straight one. The second try also takes the other side of an
    // edge that lies in the plane.
    Way way = walk(legs(surface, ends.grown(distance / 4), 1e-8), 1, DETOUR * distance);
    if (way == null || way.length > 2 * distance) {
      List<Leg> legs = legs(surface, ends.grown(distance * DETOUR / 2), -1e-8);
      for (int sense : new int[] {1, -1}) {
        Way other =
            walk(
                sense > 0 ? legs : legs.stream().map(Leg::mirrored).toList(),
                sense,
                way == null ? DETOUR * distance : way.length);
        way = other == null ? way : other;
      }
    }
    return way;
  }

  private List<Leg> legs(Patches surface, Bounds box, double shift) {
    Vec3 across = along.cross(up);
    Plane plane = new Plane(from.point().plus(across.times(shift)), across);
    List<Leg> legs = new ArrayList<>();
    surface.forEachMeeting(
        box,
        (section, index) -> {
          Triangle face = section.triangle(index);
          Vec3 start = passing(face, plane, -from.side());
          Vec3 end = start == null ? null : passing(face, plane, from.side());
          if (start != null && end != null && !start.equals(end)) {
            Vec3 place = start.minus(from.point());
            Vec3 way = end.minus(start).unit();
            legs.add(
                new Leg(
                    place.dot(along),
                    place.dot(up),
                    way.dot(along),
                    way.dot(up),
                    start.distance(end),
                    face.normal().times(from.side())));
          }
        });
    return legs;
  }

  /** Where a triangle's rim passes down through a plane, or with a {@code sense} of -1, up. */
  private static @Nullable Vec3 passing(Triangle face, Plane plane, int sense) {
    Vec3 last = face.c();
    double before = plane.height(last);
    for (int i = 0; i < 3; i++) {
      Vec3 corner = i == 0 ? face.a() : i == 1 ? face.b() : face.c();
      double height = plane.height(corner);
      if ((before > 0) != (height > 0) && (before > 0) == (sense > 0)) {
        return last.towards(corner, before / (before - height));
      }
      last = corner;
      before = height;
    }
    return null;
  }

  /**
   * Keeps to the outside by always turning as far left as it can. With a {@code sense} of -1 the
   * legs are mirrored.
   */
  private @Nullable Way walk(List<Leg> all, int sense, double longest) {
    List<Leg> legs = new ArrayList<>(all);
    List<Footing> points = new ArrayList<>();
    double goal = sense * distance;
    double length = 0;
    Leg leg =
        new Leg(0, 0, from.normal().dot(up), -sense * from.normal().dot(along), 0, from.normal());
    double x = 0;
    double y = 0;
    while (length <= longest) {
      leg = takeNext(legs, leg, x, y);
      if (leg == null) {
        return null;
      }
      double start = leg.ahead(x, y);
      double end = firstObstacle(legs, leg, start);
      double arrival = leg.ahead(goal, 0);
      if (Math.abs(leg.aside(goal, 0)) <= 2 * slack
          && arrival >= start - 2 * slack
          && arrival <= end + 2 * slack) {
        points.add(new Footing(to.point(), leg.normal, to.side()));
        return length + arrival - start <= longest
            ? new Way(points, length + arrival - start)
            : null;
      }
      x = leg.x + leg.alongX * end;
      y = leg.y + leg.alongY * end;
      length += end - start;
      points.add(
          new Footing(
              from.point().plus(along.times(sense * x)).plus(up.times(y)), leg.normal, to.side()));
    }
    return null;
  }

  /**
   * Takes the leg that leads on from a point out of the list, so that no walk goes round for ever.
   */
  private @Nullable Leg takeNext(List<Leg> legs, Leg last, double x, double y) {
    int best = -1;
    double leftmost = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < legs.size(); i++) {
      Leg leg = legs.get(i);
      double ahead = leg.ahead(x, y);
      if (ahead >= -2 * slack
          && ahead < leg.length - slack / 2
          && Math.abs(leg.aside(x, y)) <= 2 * slack) {
        double sine = last.alongX * leg.alongY - last.alongY * leg.alongX;
        double cosine = last.alongX * leg.alongX + last.alongY * leg.alongY;
        // Straight back is the far side of a sheet, and comes last.
        double turn =
            cosine < 0 && Math.abs(sine) < 1e-4 ? -Math.PI : StrictMath.atan2(sine, cosine);
        if (turn > leftmost) {
          best = i;
          leftmost = turn;
        }
      }
    }
    return best < 0 ? null : legs.remove(best);
  }

  /** How far along a leg another shell rises from it, or else its length. */
  private double firstObstacle(List<Leg> legs, Leg leg, double start) {
    double end = leg.length;
    for (Leg other : legs) {
      double rise = leg.alongX * other.alongY - leg.alongY * other.alongX;
      if (rise > 1e-3) {
        double met = -leg.aside(other.x, other.y) / rise;
        if (met >= -slack && met < other.length - slack) {
          double at = leg.ahead(other.x + other.alongX * met, other.y + other.alongY * met);
          end = at > start + slack && at < end - slack ? at : end;
        }
      }
    }
    return end;
  }
}
