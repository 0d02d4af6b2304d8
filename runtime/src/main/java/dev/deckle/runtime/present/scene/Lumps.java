package dev.deckle.runtime.present.scene;

import com.jme3.scene.Geometry;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** Makes the boxes with their edges taken off, of which the built-in figures are made. */
public final class Lumps {
  private Lumps() {}

  /** Given its middle and half its size. It has no material yet. */
  public static Geometry of(Vec3 middle, Vec3 half) {
    List<Vec3> points =
        Bounds.centred(Vec3.ONE.times(2)).corners().stream()
            .flatMap(
                corner ->
                    IntStream.range(0, 3)
                        .mapToObj(axis -> corner.times(0.62).withAxis(axis, corner.axis(axis))))
            .map(point -> point.times(half).plus(middle))
            .toList();
    return new Geometry(
        "part", Buffers.of(Convex.wrapping(points).toSection(Surface.plain("", Colour.WHITE))));
  }
}
