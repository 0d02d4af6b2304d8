package dev.deckle.runtime.mechanic.hand;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.shared.math.Vec3;

/** Keeps a note open until the next press, or until the player walks off. */
final class Reading implements Grasp {
  /** In metres. */
  private static final double STRAY = 0.7;

  private final Touch touch;
  private final Vec3 readFrom;
  private boolean opened;

  Reading(Touch touch, Arm arm) {
    this.touch = touch;
    readFrom = arm.eyes();
  }

  @Override
  public Entity entity() {
    return touch.entity();
  }

  @Override
  public Vec3 point() {
    return touch.point();
  }

  @Override
  public boolean follow(Arm arm) {
    opened |= !arm.closed();
    return !(opened && arm.closed()) && arm.eyes().minus(readFrom).horizontal().length() < STRAY;
  }
}
