package dev.deckle.shared.geometry.stroke;

import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a brush left on one object between touching it and leaving it.
 *
 * @param width the brush's, in metres
 * @param lines the way that its middle took, through every edge that it crossed. There are several
 *     where it jumped a gap or was cut, and none where a cut left only its side. A dot is a line of
 *     one point.
 */
public record Stroke(Colour colour, double width, List<List<Vec3>> lines, Ribbon ribbon) {
  public Stroke {
    lines = lines.stream().map(List::copyOf).toList();
  }

  /** Whether any of its paint is within some distance of a point. */
  public boolean isWithin(double reach, Vec3 point) {
    return ribbon.bounds().distance(point) <= reach
        && ribbon
            .daubsNear(point, reach)
            .flatMap(Daub::triangles)
            .anyMatch(face -> face.nearest(point).distance(point) <= reach);
  }

  /**
   * Whether it fits a surface, going by a few of its daubs. It may not once the model has been
   * changed.
   */
  public boolean liesOn(Patches surface) {
    List<Daub> daubs = ribbon.daubs().toList();
    return !daubs.isEmpty()
        && IntStream.of(0, daubs.size() / 2, daubs.size() - 1)
            .allMatch(i -> surface.distance(daubs.get(i).middle(), Stencil.NEAR) < Stencil.NEAR);
  }
}
