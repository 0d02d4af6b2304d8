package dev.deckle.runtime.present.scene;

import com.jme3.math.Vector4f;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Expanse;
import dev.deckle.shared.terrain.Chunking;
import dev.deckle.shared.terrain.Planting;

/**
 * Where the land fades out, as Z in the world. It glides with whatever the chunks follow, and
 * always lies within them, so that none is seen to come or go.
 */
record LandEnds(double goneAhead, double wholeAhead, double wholeBehind, double goneBehind) {
  /** The share of the land, each way, over which it fades. */
  private static final double FADE = 0.2;

  /** In chunks: how far the land is gone through while the next is on its way. */
  private static final double LATE = 0.25;

  static LandEnds of(Expanse expanse, Chunking chunking) {
    double focus = expanse.origin().z() - expanse.focus();
    long before = -chunking.firstFor(0);
    double ahead = (chunking.count() - before - 1 - LATE) * chunking.depth();
    double behind = before * chunking.depth();
    return new LandEnds(
        focus - ahead, focus - ahead * (1 - FADE), focus + behind * (1 - FADE), focus + behind);
  }

  /** Whether all from one Z to a greater one is seen in full. */
  boolean isWhole(double from, double to) {
    return from >= wholeAhead && to <= wholeBehind;
  }

  /**
   * Whether an entity came with the land, and would be seen to hang in the air where that has more
   * than half faded.
   */
  boolean strands(Entity entity) {
    double z = entity.pose().position().z();
    return (2 * z < goneAhead + wholeAhead || 2 * z > wholeBehind + goneBehind)
        && Planting.owns(entity.id());
  }

  boolean isGone(double from, double to) {
    return to <= goneAhead || from >= goneBehind;
  }

  /** As Ends.glsllib reads them, from the drawing origin's Z. */
  Vector4f packed(double from) {
    return new Vector4f(
        (float) (goneAhead - from),
        (float) (wholeAhead - from),
        (float) (wholeBehind - from),
        (float) (goneBehind - from));
  }
}
