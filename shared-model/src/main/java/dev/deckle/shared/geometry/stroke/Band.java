package dev.deckle.shared.geometry.stroke;

import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * Lays a ribbon along a line on a surface, a quad at a time, and rounds its ends and its corners.
 */
final class Band {
  /** Paint spreads sideways onto faces that lean up to 55° from the one under the brush. */
  private static final double SPREADS = StrictMath.cos(Math.toRadians(55));

  /** Faces within 10° of each other share a quad. */
  private static final double ALIKE = StrictMath.cos(Math.toRadians(10));

  /** The most that a rounded corner turns in one step. */
  private static final double ARC = Math.PI / 8;

  /** Each quad starts this far back, so that no crack shows between two. */
  private static final double OVERLAP = 0.0005;

  private final Patches surface;
  private final double half;
  private final Ribbon.Builder ribbon;
  private Footing end;

  /** Zero until there is a quad. */
  private Vec3 heading = Vec3.ZERO;

  Band(Patches surface, double width, Footing start, Ribbon.Builder ribbon) {
    this.surface = surface;
    this.ribbon = ribbon;
    half = width / 2;
    end = start;
    List<Vec3> dot = new ArrayList<>();
    arc(dot, start, start.normal().perpendicular(), 2 * Math.PI - ARC);
    press(dot, start, SPREADS);
  }

  /** Goes on through points, each with the normal of the face that leads to it. */
  void extend(List<Footing> way) {
    int first = 0;
    for (int i = 0; i < way.size(); i++) {
      Vec3 normal = way.get(first).normal();
      if (i == way.size() - 1 || way.get(i + 1).normal().dot(normal) < ALIKE) {
        quad(new Footing(way.get(i).point(), normal.plus(way.get(i).normal()).unit(), end.side()));
        first = i + 1;
      }
    }
  }

  /** Rounds the end off. */
  void finish() {
    if (!heading.equals(Vec3.ZERO)) {
      List<Vec3> cap = new ArrayList<>();
      arc(
          cap,
          new Footing(end.point().minus(heading.times(OVERLAP)), end.normal(), end.side()),
          heading.cross(end.normal()),
          Math.PI);
      press(cap, end, SPREADS);
    }
  }

  private void quad(Footing to) {
    Vec3 way = to.point().minus(end.point());
    if (way.length() < 1e-4 || way.unit().without(to.normal()).length() < 0.5) {
      return;
    }
    Vec3 along = way.unit();
    Footing start = new Footing(end.point(), to.normal().without(along).unit(), to.side());
    if (!heading.equals(Vec3.ZERO)) {
      join(start, along);
    }
    press(oblong(start, along, -OVERLAP, way.length()), start, SPREADS);
    end = new Footing(to.point(), start.normal(), to.side());
    heading = along;
  }

  /** Fills what would be left bare between the last quad and one that starts here. */
  private void join(Footing start, Vec3 along) {
    Vec3 crease = end.normal().cross(start.normal()).unit();
    Vec3 unfolded = heading.without(start.normal()).unit();
    if (end.normal().dot(start.normal()) < ALIKE && !crease.equals(Vec3.ZERO)) {
      // Across a crease at a slant, one side of the ribbon gets there after its middle.
      runOn(end, heading, crease);
      runOn(start, along.negated(), crease);
      unfolded =
          crease
              .times(heading.dot(crease))
              .plus(start.normal().cross(crease).times(heading.dot(end.normal().cross(crease))));
    }
    double turn = StrictMath.atan2(unfolded.cross(along).dot(start.normal()), unfolded.dot(along));
    if (Math.abs(turn) * half > OVERLAP) {
      List<Vec3> wedge = new ArrayList<>();
      arc(
          wedge,
          start,
          turn > 0 ? unfolded.cross(start.normal()) : start.normal().cross(along),
          Math.abs(turn));
      if (Math.abs(turn) < Math.PI - 0.01) {
        wedge.add(start.point());
      }
      press(wedge, start, SPREADS);
    }
  }

  private void runOn(Footing from, Vec3 along, Vec3 crease) {
    double length = half * Math.min(3, Math.abs(along.dot(crease)) / along.cross(crease).length());
    if (length > OVERLAP) {
      press(oblong(from, along, -OVERLAP, length), from, ALIKE);
    }
  }

  private List<Vec3> oblong(Footing at, Vec3 along, double from, double to) {
    Vec3 left = at.normal().cross(along).times(half);
    Vec3 back = at.point().plus(along.times(from));
    Vec3 front = at.point().plus(along.times(to));
    return List.of(back.minus(left), front.minus(left), front.plus(left), back.plus(left));
  }

  /** Adds points of the brush's rim, anticlockwise from a direction. */
  private void arc(List<Vec3> outline, Footing middle, Vec3 first, double angle) {
    Vec3 second = middle.normal().cross(first);
    int steps = (int) Math.ceil(angle / ARC - 1e-9);
    for (int i = 0; i <= steps; i++) {
      double turned = angle * i / steps;
      outline.add(
          middle
              .point()
              .plus(first.times(half * StrictMath.cos(turned)))
              .plus(second.times(half * StrictMath.sin(turned))));
    }
  }

  private void press(List<Vec3> outline, Footing at, double facing) {
    new Stencil(outline, at.normal(), 1.5 * half + Stencil.NEAR)
        .press(surface, at.side(), facing, ribbon);
  }
}
