package dev.deckle.runtime.present.worn;

import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Roaming;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows where a teleport would go: unbroken to a ring where it can, and in dashes to a cross where
 * it cannot.
 */
public final class ArcTrail {
  private static final Colour OPEN = new Colour(0x4fe3ff);
  private static final Colour BARRED = new Colour(0xff5a4a);

  /** In metres. It grows wider further off, so that it stays as easy to see. */
  private static final double WIDTH = 0.006;

  private static final double WIDENING = 0.005;
  private static final double DASH = 0.12;
  private static final double MARK = 0.28;

  private final Strands strands;

  public ArcTrail(DrawnSpace space, Materials materials) {
    strands = new Strands(space, materials, true);
  }

  public void show(Roaming.@Nullable Arc arc) {
    strands.begin();
    if (arc != null && arc.points().size() > 1) {
      draw(arc.points(), arc.landing());
    }
    strands.end(arc != null && arc.landing() != null ? OPEN : BARRED);
  }

  private void draw(List<Vec3> points, @Nullable Vec3 landing) {
    double gone = 0;
    for (int i = 1; i < points.size(); i++) {
      Vec3 from = points.get(i - 1);
      Vec3 to = points.get(i);
      int parts =
          landing != null ? 1 : (int) Math.max(1, Math.round(from.distance(to) / (2 * DASH)));
      double drawn = landing != null ? 1 : 0.5;
      double length = from.distance(to) / parts;
      for (int part = 0; part < parts; part++) {
        strands.line(
            from.towards(to, (double) part / parts),
            widthAt(gone),
            from.towards(to, (part + drawn) / parts),
            widthAt(gone + length));
        gone += length;
      }
    }
    double width = 1.5 * widthAt(gone);
    if (landing != null) {
      strands.ring(landing.plus(Vec3.UP.times(width)), Vec3.UP, MARK, width);
      return;
    }
    // It faces the hand, and stands clear of what the arc has met.
    Vec3 end = points.get(points.size() - 1);
    Vec3 way = end.minus(points.get(0));
    double arm = Math.min(MARK / 2, way.length() / 12);
    Pose cross =
        new Pose(end.minus(way.unit().times(arm)).plus(Vec3.UP.times(arm / 2)), Quat.facing(way));
    for (int side = -1; side <= 1; side += 2) {
      strands.line(
          cross.toWorld(new Vec3(-arm, side * arm, 0)),
          width,
          cross.toWorld(new Vec3(arm, -side * arm, 0)),
          width);
    }
  }

  private static double widthAt(double distance) {
    return WIDTH + WIDENING * distance;
  }
}
