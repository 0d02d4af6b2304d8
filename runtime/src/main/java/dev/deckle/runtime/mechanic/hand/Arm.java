package dev.deckle.runtime.mechanic.hand;

import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Reaching;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;

/**
 * One hand in one tick, in the world.
 *
 * @param view how the head is turned
 * @param heading the view's turn about the vertical
 * @param closed whether it is gripping
 */
record Arm(
    Vec3 eyes,
    Ray look,
    Quat view,
    Quat heading,
    Pose palm,
    boolean tracked,
    boolean closed,
    Hand.Adjustment adjustment) {
  /**
   * @param hasTool whether its trigger is taken
   */
  static Arm of(World world, InputFrame input, Hand hand, boolean hasTool) {
    Vec3 eyes = world.presence().sights();
    return new Arm(
        eyes,
        hand.aim().movedBy(eyes).ahead(),
        input.head().rotation(),
        input.heading(),
        hand.pose().movedBy(eyes),
        hand.tracked(),
        hand.grip() || (hand.trigger() && !hasTool),
        hand.adjustment());
  }

  Vec3 down() {
    return view.turn(Vec3.UP).negated();
  }

  Optional<Touch> find(World world) {
    return tracked ? Reaching.at(world, eyes, palm.position()) : Reaching.along(world, look);
  }
}
