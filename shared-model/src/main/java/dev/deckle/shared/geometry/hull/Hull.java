package dev.deckle.shared.geometry.hull;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc("One convex part of a hull set.")
public record Hull(@Doc("The corners, in the model's own space.") @Unit("m") List<Vec3> points) {
  public Hull {
    points = List.copyOf(points);
  }

  public Hull() {
    this(List.of());
  }
}
