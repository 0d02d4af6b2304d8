package dev.deckle.shared.component.move;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A mover's path, measured. Corner 0 is where it starts, and a loop's last corner is that place
 * again.
 */
public final class Route {
  private final List<Vec3> corners = new ArrayList<>(List.of(Vec3.ZERO));
  private final double[] distances;

  public Route(Mover mover) {
    corners.addAll(mover.points());
    if (mover.travels() == Mover.Travels.LOOP) {
      corners.add(Vec3.ZERO);
    }
    distances = new double[corners.size()];
    for (int i = 1; i < distances.length; i++) {
      distances[i] = distances[i - 1] + corners.get(i).distance(corners.get(i - 1));
    }
  }

  public List<Vec3> corners() {
    return List.copyOf(corners);
  }

  public int last() {
    return corners.size() - 1;
  }

  public double length() {
    return distances[last()];
  }

  public double distanceTo(int corner) {
    return distances[corner];
  }

  public Vec3 at(double distance) {
    int found = Arrays.binarySearch(distances, Numbers.clamp(distance, 0, length()));
    if (found >= 0) {
      return corners.get(found);
    }
    int next = -found - 1;
    return corners
        .get(next - 1)
        .towards(
            corners.get(next),
            (distance - distances[next - 1]) / (distances[next] - distances[next - 1]));
  }
}
