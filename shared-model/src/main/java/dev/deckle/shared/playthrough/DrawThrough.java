package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import java.util.ArrayList;
import java.util.List;

@Doc("Aims the held brush at each point in turn, with the trigger down. Something must be painted.")
@Label("Draw through points")
@Says("draw through {points}")
public record DrawThrough(@Doc("Where to aim. One point makes a dot.") @Unit("m") List<Vec3> points)
    implements Step {
  public DrawThrough {
    points = List.copyOf(points);
  }

  public DrawThrough() {
    this(List.of(Vec3.ZERO));
  }

  /** Follows a line that a hand drew, to within a centimetre and with few points. */
  public static DrawThrough along(List<Vec3> line) {
    List<Vec3> corners = new ArrayList<>(List.of(line.get(0)));
    if (line.stream().anyMatch(point -> point.distance(line.get(0)) > 0.005)) {
      addCorners(line, corners);
    }
    return new DrawThrough(corners.stream().map(point -> point.rounded(3)).toList());
  }

  /** By Ramer, Douglas and Peucker. */
  private static void addCorners(List<Vec3> line, List<Vec3> corners) {
    Vec3 first = line.get(0);
    Vec3 way = line.get(line.size() - 1).minus(first);
    int furthest = 0;
    double most = 0.01;
    for (int i = 1; i < line.size() - 1; i++) {
      Vec3 offset = line.get(i).minus(first);
      double distance =
          offset.distance(way.unit().times(Numbers.clamp(offset.dot(way.unit()), 0, way.length())));
      if (distance > most) {
        furthest = i;
        most = distance;
      }
    }
    if (furthest == 0) {
      corners.add(line.get(line.size() - 1));
    } else {
      addCorners(line.subList(0, furthest + 1), corners);
      addCorners(line.subList(furthest, line.size()), corners);
    }
  }
}
