package dev.deckle.shared.linking;

import dev.deckle.shared.math.Vec3;
import java.util.List;

/**
 * Lets the chains of a site sink towards where their loads would leave them, with one small bounce.
 */
public final class Sagging {
  /** Of that bounce: in radians a second, and as a share of critical damping. */
  private static final double PACE = 11;

  private static final double DAMPING = 0.6;

  /**
   * Within this many metres, and metres a second, a character is at rest, so that what lies on it
   * can sleep.
   */
  private static final double STILL = 1e-4;

  /** How many metres a character may press into the ground. */
  private static final double SQUASH = 0.02;

  private static final double ROOM_STEP = 0.02;

  private final Site site;
  private List<Truss> trusses = List.of();
  private List<Object> builtFor = List.of();

  public Sagging(Site site) {
    this.site = site;
  }

  /** Advances by a tick's seconds. */
  public void step(double seconds, List<Load> loads, Suppleness suppleness, boolean upsideDown) {
    double gravity = upsideDown ? -1 : 1;
    List<Object> now = List.of(site.changes(), suppleness.deepest(), upsideDown);
    if (!now.equals(builtFor)) {
      builtFor = now;
      trusses =
          site.chains().groups().stream()
              .map(
                  group ->
                      new Truss(
                          group.stream().map(site::placed).toList(),
                          site.chains().linksAmong(group),
                          each -> room(each, suppleness.deepest(), gravity)))
              .toList();
    }
    for (Truss truss : trusses) {
      List<Vec3> goals = truss.sags(loads, suppleness, gravity);
      for (int i = 0; i < goals.size(); i++) {
        approach(truss.members.get(i), goals.get(i), seconds);
      }
    }
  }

  private void approach(Placed placed, Vec3 goal, double seconds) {
    Vec3 left = goal.minus(placed.sag);
    if (left.length() > STILL || placed.sagSpeed.length() > STILL) {
      placed.sagSpeed =
          placed
              .sagSpeed
              .plus(left.times(PACE * PACE * seconds))
              .times(1 / (1 + 2 * DAMPING * PACE * seconds));
      placed.sag = placed.sag.plus(placed.sagSpeed.times(seconds));
      site.index(placed);
    }
  }

  private double room(Placed placed, double deepest, double gravity) {
    for (double depth = 0; depth < deepest; depth += ROOM_STEP) {
      Perch lower =
          new Perch(
              placed.rest.x(),
              placed.rest.y() - gravity * (depth + ROOM_STEP),
              placed.rest.degrees());
      if (site.blockers(placed.outline, lower).stream()
          .anyMatch(blocker -> blocker.kind() == Blocker.Kind.TERRAIN)) {
        return depth + SQUASH;
      }
    }
    return Double.POSITIVE_INFINITY;
  }
}
