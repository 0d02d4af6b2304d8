package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.input.Tracking;
import dev.deckle.runtime.sim.Hands;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds which controller points at the menus' panel, and where. It works in the room, where that
 * hangs.
 */
final class WandPointer {
  private Signboard.@Nullable Face face;
  private final boolean[] pulled = new boolean[Hands.COUNT];
  private int hand;

  /** Null while no menu is open. */
  void see(Signboard.@Nullable Face drawn) {
    face = drawn;
  }

  /** A hand takes the pointer by its trigger, or by being the only one on the panel. */
  void follow(Rig rig) {
    int other = 1 - hand;
    boolean asks = rig.wand(other).trigger() && !pulled[other];
    if (!rig.wand(hand).trigger()
        && (asks || (met(rig, hand).isEmpty() && met(rig, other).isPresent()))) {
      hand = other;
    }
    pulled[0] = rig.wand(0).trigger();
    pulled[1] = rig.wand(1).trigger();
  }

  int hand() {
    return hand;
  }

  /** As {@link Signboard.Face#meet} has it. */
  Optional<Vec3> met(Rig rig) {
    return met(rig, hand);
  }

  private Optional<Vec3> met(Rig rig, int number) {
    Tracking.Wand wand = rig.wand(number);
    return face == null || !wand.seen() ? Optional.empty() : face.meet(wand.aim().ahead());
  }
}
