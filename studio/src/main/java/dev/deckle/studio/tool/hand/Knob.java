package dev.deckle.studio.tool.hand;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.tool.Pixel;
import java.util.Optional;
import java.util.function.Function;

/**
 * One thing to drag on an object that hands work on.
 *
 * @param at in the world
 * @param pull begins a drag at a pixel
 */
public record Knob(Kind kind, Vec3 at, String words, Function<Pixel, Pull> pull) {
  /** What a knob sets. Of two in one place, the earlier is taken. */
  public enum Kind {
    OPEN_END,
    PIVOT,
    SEAT,
    SHUT_END,
    AXIS,
    RADIUS,
    REACH
  }

  /** The drag of a knob. */
  public interface Pull {
    /** What the object becomes; empty where the pointer is somewhere that means nothing. */
    Optional<SceneObject> to(Pixel at, boolean snap);
  }
}
