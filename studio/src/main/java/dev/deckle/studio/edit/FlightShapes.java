package dev.deckle.studio.edit;

import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.hull.Kit;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/** The block-out models of a launcher, and of a tree for a terrain. */
final class FlightShapes {
  /** How high the bow is on its stand. */
  static final double PIVOT = 1.3;

  private static final Surface WOOD = Surface.plain("Wood", new Colour(0xb98a5a));
  private static final Surface BARK = Surface.plain("Bark", new Colour(0x6b4a30));
  private static final Surface IRON = Surface.plain("Iron", new Colour(0x59636f));
  private static final Surface RED = Surface.plain("Red paint", new Colour(0xd6453d));
  private static final Surface NEEDLES = Surface.plain("Needles", new Colour(0x2f7247));

  private FlightShapes() {}

  static BlockOut stand() {
    return new Kit(BARK)
        .block(Vec3.ZERO, new Vec3(1.6, 0.2, 0.3))
        .block(Vec3.ZERO, new Vec3(0.3, 0.18, 1.6))
        .block(Vec3.ZERO, new Vec3(0.24, PIVOT - 0.3, 0.24))
        .in(IRON)
        .trim()
        .rod(Vec3.UP.times(PIVOT - 0.3), Vec3.UP.times(PIVOT), 0.07)
        .build();
  }

  /** Its origin is what it turns about. */
  static BlockOut bow() {
    Kit kit = new Kit(BARK).block(new Vec3(0, -0.08, 0), new Vec3(0.2, 0.16, 2.2));
    for (int side : List.of(-1, 1)) {
      Vec3 tip = new Vec3(1.2 * side, 0.04, -0.5);
      kit.trim()
          .in(BARK)
          .rod(new Vec3(0, 0, -0.95), tip, 0.06)
          .in(IRON)
          .rod(tip, new Vec3(0, 0.1, 0.65), 0.012);
    }
    return kit.build();
  }

  static BlockOut bolt() {
    return new Kit(WOOD)
        .rod(Vec3.BACK.times(0.9), Vec3.FORWARD.times(0.9), 0.04)
        .trim()
        .in(IRON)
        .cone(Vec3.FORWARD.times(0.9), Vec3.FORWARD.times(1.25), 0.1)
        .in(RED)
        .block(new Vec3(0, -0.01, 0.7), new Vec3(0.5, 0.02, 0.35))
        .block(new Vec3(0, 0, 0.7), new Vec3(0.02, 0.25, 0.35))
        .build();
  }

  /** Its trunk goes on under its origin, for sloping ground. */
  static BlockOut pine() {
    return new Kit(BARK)
        .block(Vec3.UP.times(-0.6), new Vec3(0.4, 3, 0.4))
        .trim()
        .in(NEEDLES)
        .cone(Vec3.UP.times(1.4), Vec3.UP.times(4.8), 1.8)
        .cone(Vec3.UP.times(3.3), Vec3.UP.times(6.6), 1.3)
        .build();
  }
}
