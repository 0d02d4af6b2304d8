package dev.deckle.studio.edit;

import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.hull.Kit;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/** The block-out models of tools. Each points along -Z, and is held at its origin. */
final class ToolShapes {
  private static final Surface STEEL = Surface.plain("Steel", new Colour(0xcfd6dc));
  private static final Surface RED = Surface.plain("Handle", new Colour(0xd9483b));
  private static final Surface RUBBER = Surface.plain("Rubber", new Colour(0xf29ab0));
  private static final Surface SLEEVE = Surface.plain("Sleeve", new Colour(0x3f74c9));

  private static final Surface WOOD = Surface.plain("Wood", new Colour(0xb9773a));
  private static final Surface HAIR = Surface.plain("Hair", new Colour(0xe8d7b0));

  private ToolShapes() {}

  /** The blades open up and down, as an upright cut needs. */
  static BlockOut scissors() {
    Kit kit = new Kit(RED);
    for (int side : List.of(-1, 1)) {
      Vec3 pivot = new Vec3(0.003 * side, 0, -0.06);
      Vec3 bow = new Vec3(0.003 * side, 0.03 * side, 0);
      kit.in(STEEL).rod(pivot, new Vec3(0.003 * side, -0.025 * side, -0.2), 0.005);
      kit.in(RED).rod(pivot, bow.plus(new Vec3(0, -0.008 * side, -0.019)), 0.005);
      for (int rod = 0; rod < 8; rod++) {
        kit.rod(onBow(bow, rod), onBow(bow, rod + 1), 0.005);
      }
    }
    return kit.build();
  }

  static BlockOut brush() {
    return new Kit(WOOD)
        .rod(new Vec3(0, 0, 0.06), new Vec3(0, 0, -0.12), 0.007)
        .in(STEEL)
        .rod(new Vec3(0, 0, -0.12), new Vec3(0, 0, -0.155), 0.0085)
        .in(HAIR)
        .rod(new Vec3(0, 0, -0.155), new Vec3(0, 0, -0.2), 0.007)
        .build();
  }

  static BlockOut glue() {
    return new Kit(Surface.plain("Bottle", new Colour(0xf7f3e8)))
        .rod(Vec3.BACK.times(0.05), Vec3.FORWARD.times(0.07), 0.026)
        .in(SLEEVE)
        .rod(Vec3.BACK.times(0.025), Vec3.FORWARD.times(0.04), 0.027)
        .in(Surface.plain("Nozzle", new Colour(0xf08a24)))
        .rod(Vec3.FORWARD.times(0.07), Vec3.FORWARD.times(0.095), 0.016)
        .rod(Vec3.FORWARD.times(0.095), Vec3.FORWARD.times(0.15), 0.006)
        .build();
  }

  static BlockOut eraser() {
    return new Kit(SLEEVE)
        .block(new Vec3(0, -0.016, -0.01), new Vec3(0.052, 0.032, 0.08))
        .in(RUBBER)
        .block(new Vec3(0, -0.014, -0.03), new Vec3(0.048, 0.028, 0.13))
        .build();
  }

  private static Vec3 onBow(Vec3 centre, int corner) {
    return centre.plus(Quat.around(Vec3.RIGHT, 45.0 * corner).turn(Vec3.UP.times(0.021)));
  }
}
