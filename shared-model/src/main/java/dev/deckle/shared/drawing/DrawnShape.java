package dev.deckle.shared.drawing;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc(
    "A shape for the player to draw with a brush: at any size, from any point, either way round, and in more strokes or fewer.")
public record DrawnShape(
    Id id,
    @Doc("Shown where a shape is chosen.") String name,
    @Doc("How like it a drawing must be. Try some in the Shapes tab.")
        @Unit("%")
        @Range(min = 1, max = 99)
        double passMark,
    @Doc(
            "Whether it may be drawn at any angle. If not, it must be upright: on a wall as the wall stands, and on a floor as the player faces.")
        boolean anyWayUp,
    @Doc("What the designer drew.") @Hidden List<Line> lines)
    implements Asset {
  @Doc("One stroke of a drawn shape.")
  public record Line(
      @Doc("In order, with X to the right and Y up, each from -1 to 1. Z is 0.")
          List<Vec3> points) {
    public Line {
      points = List.copyOf(points);
    }

    public Line() {
      this(List.of());
    }
  }

  public DrawnShape {
    lines = List.copyOf(lines);
  }

  public DrawnShape() {
    this(Id.random(), "Drawn shape", 60, true, List.of());
  }

  public DrawnShape withLines(List<Line> changed) {
    return new DrawnShape(id, name, passMark, anyWayUp, changed);
  }
}
