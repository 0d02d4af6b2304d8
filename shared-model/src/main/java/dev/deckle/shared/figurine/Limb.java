package dev.deckle.shared.figurine;

import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.function.IntFunction;

/** A part, ready for one place on a body. An arm on its other side is a mirror image. */
public final class Limb {
  static final Vec3 MIRROR = new Vec3(-1, 1, 1);
  final Reel reel;
  final Quat turn;
  final IntFunction<Vec3> joint;
  final IntFunction<Vec3> hand;
  private final CompanionPart part;
  private final CompanionPart.Role place;

  /** The reel is mirrored already, if it has to be. */
  Limb(CompanionPart part, CompanionPart.Role place, Reel reel) {
    this.part = part;
    this.place = place;
    this.reel = reel;
    boolean mirrored = place != part.role();
    Vec3 side = mirrored ? MIRROR : Vec3.ONE;
    turn = Quat.ofDegrees(mirrored ? part.turn().times(MIRROR).negated() : part.turn());
    joint =
        place == CompanionPart.Role.TORSO
            ? frame -> reel.rest().bounds().centre()
            : reel.track(part.joint().times(side));
    hand = reel.track(part.hand().times(side));
  }

  public CompanionPart part() {
    return part;
  }

  public CompanionPart.Role place() {
    return place;
  }

  /** What its own model is scaled by, the mirroring included. */
  public Vec3 scale() {
    return (place == part.role() ? Vec3.ONE : MIRROR).times(part.size());
  }

  /** What an object with its model and tint would wear. */
  public Look look() {
    return new Look(part.model(), part.tint());
  }
}
