package dev.deckle.runtime.mechanic.companion;

import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Toolbelt;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.companion.Voice;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Shares the stowed tools out among the companions, one each, and has them brought when they are
 * wanted.
 */
final class Bearers {
  /** How long a tool takes to reach its bearer's hand, from the player's or from the ground. */
  private static final double PASSING_TICKS = 20;

  /**
   * A tracked hand beckons when it is this many metres out from the eyes, and points within the
   * angle of this cosine.
   */
  private static final double OUTSTRETCHED = 0.5;

  /** A tool that is within this many metres of the hand has come. */
  private static final double COME = 0.4;

  /** From this many metres from the eyes, it is reaching for something. */
  static final double REACHING = 0.55;

  private static final double POINTING = 0.96;

  /**
   * One that has come counts as pointed at this well, so it stays unless another is pointed right
   * at.
   */
  private static final double AT_HAND = 0.996;

  private static final Quat HELD_UP = Quat.around(Vec3.RIGHT, 70);

  private record Burden(Follower bearer, Entity tool, long since) {}

  private final World world;
  private final Toolbelt belt;
  private final List<Burden> burdens = new ArrayList<>();

  Bearers(World world) {
    this.world = world;
    belt = world.tools();
  }

  void plan(List<Follower> found, InputFrame input) {
    for (Burden burden : List.copyOf(burdens)) {
      if (!belt.isBorne(burden.tool)
          || !burden.tool.isInPlay()
          || !burden.bearer.entity.isInPlay()
          || !burden.bearer.settings().carriesTools()) {
        relieve(burden.bearer);
        if (burden.tool.isInHand()) {
          burden.bearer.say(Voice.Line.GIVING, world);
        }
      }
    }
    for (Entity tool : belt.found()) {
      if (belt.placeOf(tool) == Toolbelt.Place.STOWED && !belt.isBorne(tool)) {
        found.stream()
            .filter(each -> each.isFree() && each.settings().carriesTools())
            .min(Follower.nearestTo(tool))
            .ifPresent(bearer -> give(tool, bearer));
      }
    }
    beckon(0, input.hand());
    beckon(1, input.otherHand());
    Entity asked = belt.asked().orElse(null);
    burdens.stream()
        .filter(burden -> burden.tool == asked)
        .forEach(
            burden ->
                burden.bearer.goal =
                    belt.handover()
                        .minus(burden.tool.middle())
                        .plus(burden.tool.pose().position()));
  }

  /** Once the companions have moved. */
  void carry() {
    for (Burden burden : burdens) {
      Pose held =
          new Pose(
              burden.bearer.hand(world.tick()),
              burden.bearer.entity.pose().rotation().times(HELD_UP));
      burden.tool.moveTo(
          burden
              .tool
              .pose()
              .towards(held, Math.min(1, (world.tick() - burden.since + 1) / PASSING_TICKS)));
    }
  }

  void give(Entity tool, Follower bearer) {
    belt.setBorne(tool, true);
    bearer.load = tool;
    burdens.add(new Burden(bearer, tool, world.tick()));
  }

  /** Its tool goes back to the belt, or on to another companion. */
  void relieve(Follower bearer) {
    burdens.stream()
        .filter(burden -> burden.bearer == bearer)
        .findFirst()
        .ifPresent(
            burden -> {
              burdens.remove(burden);
              belt.setBorne(burden.tool, false);
              bearer.load = null;
            });
  }

  /**
   * Companions keep out of arm's reach, so one that an empty hand points at brings its tool there.
   */
  private void beckon(int number, Hand hand) {
    if (hand.tracked()
        && belt.inHand(number).isEmpty()
        && world.hands().touch(number).isEmpty()
        && hand.pose().position().horizontal().length() > OUTSTRETCHED) {
      Ray aim = hand.aim().movedBy(world.presence().sights()).ahead();
      ToDoubleFunction<Burden> aimedAt =
          burden -> {
            Vec3 way = burden.tool.pose().position().minus(aim.origin());
            double cosine = way.unit().dot(aim.direction());
            return way.length() < COME ? AT_HAND + (1 - AT_HAND) * cosine / 2 : cosine;
          };
      burdens.stream()
          .filter(burden -> aimedAt.applyAsDouble(burden) > POINTING)
          .max(Comparator.comparingDouble(aimedAt))
          .ifPresent(burden -> burden.bearer.goal = outsideTheBerth(aim.origin()));
    }
  }

  /** Sent any nearer, a bearer would go round and round the player. */
  private Vec3 outsideTheBerth(Vec3 hand) {
    Vec3 out = hand.minus(world.player().pose().position()).horizontal();
    return hand.plus(out.unit().times(Math.max(0, Flocking.BERTH - out.length())));
  }
}
