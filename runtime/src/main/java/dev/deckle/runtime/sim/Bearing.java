package dev.deckle.runtime.sim;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Vec3;

/**
 * How the player holds themself. Their entity's place is the low end of their capsule, whichever
 * way up they are.
 *
 * @param facing a level unit direction: where they look in first person, and otherwise where they
 *     last ran
 * @param height as far as they are crouched
 * @param velocity their own, without that of what carries them
 */
public record Bearing(
    Vec3 facing, double height, boolean upsideDown, boolean grounded, Vec3 velocity) {
  public static Bearing standing(Player player, Vec3 facing) {
    Vec3 level =
        player.view() == Player.View.SIDE_ON
            ? Vec3.RIGHT.times(facing.x() < -0.1 ? -1 : 1)
            : facing.horizontal().unit();
    return new Bearing(level, player.height(), false, false, Vec3.ZERO);
  }
}
