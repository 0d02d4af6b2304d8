package dev.deckle.shared.geometry.decompose;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/** Some of the model that one hull stands for. Compared by identity. */
final class Chunk {
  final Wireframe frame;

  /** Of its hull, three numbers each. */
  final double[] corners;

  /** Round its hull, and a little wider, so that neighbours' boxes meet. */
  final Bounds box;

  final double hullVolume;
  final double hullArea;

  /** What the search makes small: its hull's volume, and more for room that it blocks. */
  final double cost;

  /** The share of the cost that is not the model. */
  final double waste;

  final double creases;

  /** Corners that stand out by under {@code slack} may be passed over, which is quicker. */
  Chunk(Wireframe frame, double slack, Rooms rooms) {
    this.frame = frame;
    Wrap wrap = new Wrap(frame.points, slack);
    corners = wrap.corners();
    Bounds tight = Points.bounds(corners);
    Vec3 pad = Vec3.ONE.times(4 * frame.tolerance + slack);
    box = new Bounds(tight.min().minus(pad), tight.max().plus(pad));
    hullVolume = wrap.volume();
    hullArea = wrap.area();
    creases = frame.creases();
    cost = hullVolume + rooms.penalty(wrap);
    waste = cost - Math.min(hullVolume, frame.volume());
  }

  static double cost(List<Chunk> parts) {
    double cost = 0;
    for (Chunk part : parts) {
      cost += part.cost;
    }
    return cost;
  }

  /**
   * Orders its neighbours: those whose boxes meet its own come first, and then by their middles.
   */
  double gapTo(Chunk other) {
    double distance = box.centre().distance(other.box.centre());
    return box.meets(other.box) ? -1 / (distance + frame.tolerance) : distance;
  }
}
