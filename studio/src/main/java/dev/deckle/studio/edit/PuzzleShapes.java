package dev.deckle.studio.edit;

import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.hull.Kit;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/** The block-out models of things to build with, and of a pond. */
final class PuzzleShapes {
  /** The inside of the basin, and how high its water stands. */
  static final Vec3 POND = new Vec3(3, 0.45, 3);

  private static final double WALL = 0.25;
  private static final Surface STONE = Surface.plain("Stone", new Colour(0xb5b0a4));
  private static final Surface WOOD = Surface.plain("Wood", new Colour(0xb98a5a));
  private static final Surface IRON = Surface.plain("Iron", new Colour(0x59636f));
  private static final Surface RED = Surface.plain("Red paint", new Colour(0xd6453d));

  private PuzzleShapes() {}

  static BlockOut basin() {
    Kit kit = new Kit(STONE);
    double height = POND.y() + 0.1;
    for (int side : List.of(-1, 1)) {
      kit.block(
          Vec3.RIGHT.times(side * (POND.x() + WALL) / 2),
          new Vec3(WALL, height, POND.z() + 2 * WALL));
      kit.block(Vec3.BACK.times(side * (POND.z() + WALL) / 2), new Vec3(POND.x(), height, WALL));
    }
    return kit.build();
  }

  static BlockOut stick() {
    return new Kit(WOOD).block(Vec3.ZERO, new Vec3(0.06, 0.06, 0.9)).build();
  }

  static BlockOut plank() {
    return new Kit(WOOD).block(Vec3.ZERO, new Vec3(0.6, 0.08, 4)).build();
  }

  /** What the line is tied to, flat so that it can be glued. */
  static BlockOut reel() {
    return new Kit(RED).block(Vec3.ZERO, new Vec3(0.1, 0.06, 0.1)).build();
  }

  /** Its origin is its eye. The weight on its shank gives the glue a place to go. */
  static BlockOut hook() {
    return new Kit(IRON)
        .block(Vec3.UP.times(-0.08), Vec3.ONE.times(0.08))
        .trim()
        .rod(Vec3.UP.times(-0.06), new Vec3(0.06, -0.07, 0), 0.006)
        .rod(new Vec3(0.06, -0.07, 0), new Vec3(0.07, -0.02, 0), 0.006)
        .build();
  }
}
