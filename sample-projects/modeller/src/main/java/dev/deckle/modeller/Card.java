package dev.deckle.modeller;

import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A flat shape cut out of card, standing in the XY plane. Its middle must see all of its outline,
 * which goes anticlockwise.
 */
record Card(List<Vec3> outline, double thickness) {
  /** Round lobes, or with two steps to a lobe, the points of a star. The first is at the top. */
  static Card rosette(
      double thickness, double width, double height, double waist, int lobes, int steps) {
    return new Card(
        IntStream.range(0, lobes * steps)
            .mapToObj(
                i -> {
                  double reach =
                      waist + (1 - waist) * Math.abs(StrictMath.cos(Math.PI * i / steps));
                  return Quat.around(Vec3.BACK, 360.0 * i / (lobes * steps))
                      .turn(Vec3.UP)
                      .times(new Vec3(width, height, 0))
                      .times(reach);
                })
            .toList(),
        thickness);
  }

  void addTo(
      Sculpture sculpture, Surface face, Surface rim, UnaryOperator<Vec3> place, boolean solid) {
    Vec3 half = Vec3.BACK.times(thickness / 2);
    UnaryOperator<Vec3> front = point -> place.apply(point.plus(half)).rounded(3);
    UnaryOperator<Vec3> back = point -> place.apply(point.minus(half)).rounded(3);
    Vec3 middle = outline.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / outline.size());
    for (int i = 0; i < outline.size(); i++) {
      Vec3 from = outline.get(i);
      Vec3 to = outline.get((i + 1) % outline.size());
      sculpture.add(face, new Triangle(front.apply(middle), front.apply(from), front.apply(to)));
      sculpture.add(face, new Triangle(back.apply(middle), back.apply(to), back.apply(from)));
      sculpture.add(rim, new Triangle(front.apply(from), back.apply(from), back.apply(to)));
      sculpture.add(rim, new Triangle(front.apply(from), back.apply(to), front.apply(to)));
    }
    if (solid) {
      sculpture.add(
          outline.stream()
              .flatMap(point -> Stream.of(front.apply(point), back.apply(point)))
              .toList(),
          true,
          unseen -> Optional.empty());
    }
  }
}
