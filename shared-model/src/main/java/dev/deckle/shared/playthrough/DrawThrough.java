package dev.deckle.shared.playthrough;

import dev.deckle.shared.drawing.Lines;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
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
    List<Vec3> corners =
        line.stream().anyMatch(point -> point.distance(line.get(0)) > 0.005)
            ? Lines.simplified(line, 0.01)
            : line.subList(0, 1);
    return new DrawThrough(corners.stream().map(point -> point.rounded(3)).toList());
  }
}
