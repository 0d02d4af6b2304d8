package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.Tracking;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.validation.Validation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A person in a headset, who plays through a rig on real physics. Their room's origin is on the
 * floor, away from the world's.
 */
final class Wearer {
  private static final Tracking.Wand AT_EASE =
      new Tracking.Wand(true, Pose.ORIGIN, Pose.ORIGIN, false, false, false, Vec3.ZERO, false);

  final Run run;
  final Rig rig;
  final List<SimEvent> events = new ArrayList<>();
  boolean seen = true;
  Pose head = Pose.ORIGIN.movedBy(new Vec3(0.7, 1.6, -0.4));

  /** The right one first. */
  final Tracking.Wand[] wands = {AT_EASE, AT_EASE};

  Wearer(Yard yard, Setting... switchedOn) {
    Refusal.ifErrors(Validation.of(yard.project, yard));
    run = new Run(yard.project, yard, Start.fresh(yard.level().id(), "en"));
    Stream.of(switchedOn).forEach(setting -> run.choose(run.settings().with(setting, true)));
    rig = new Rig(run);
    IntStream.of(0, 1)
        .forEach(
            hand ->
                put(
                    hand,
                    new Pose(
                        head.position().plus(new Vec3(0.2 - 0.4 * hand, -0.5, -0.2)), Quat.NONE)));
    rest(0.1);
  }

  World world() {
    return run.game().world();
  }

  Vec3 eyes() {
    return world().presence().eyes();
  }

  Vec3 feet() {
    return world().player().pose().position();
  }

  Entity entity(SceneObject object) {
    return world().inPlay(object.id()).orElseThrow();
  }

  Wearer rest(double seconds) {
    return over(seconds, share -> {});
  }

  Wearer over(double seconds, DoubleConsumer motion) {
    long ticks = Math.max(1, Simulation.ticks(seconds));
    for (int tick = 1; tick <= ticks; tick++) {
      motion.accept((double) tick / ticks);
      rig.follow(new Tracking(seen, head, wands[1], wands[0]), Simulation.TICK, false);
      events.addAll(run.tick(rig::frame).orElseThrow());
    }
    return this;
  }

  /** Moves the head and the hands through the room, at a metre a second. */
  Wearer step(Vec3 way) {
    Vec3 each = way.times(1.0 / Math.max(1, Simulation.ticks(way.length())));
    return over(
        way.length(),
        share -> {
          head = head.movedBy(each);
          IntStream.of(0, 1).forEach(hand -> put(hand, wands[hand].pose().movedBy(each)));
        });
  }

  /** Brings a hand to a point of the world. */
  Wearer reach(int hand, Vec3 point, double seconds) {
    Pose from = wands[hand].pose();
    Pose to =
        new Pose(
            head.position().plus(rig.turn().inverse().turn(point.minus(eyes()))), from.rotation());
    return over(seconds, share -> put(hand, from.towards(to, share)));
  }

  Wearer point(int hand, Vec3 direction) {
    put(hand, new Pose(wands[hand].pose().position(), Quat.facing(direction)));
    return this;
  }

  void put(int hand, Pose pose) {
    Tracking.Wand old = wands[hand];
    wands[hand] =
        new Tracking.Wand(
            old.seen(),
            pose,
            pose,
            old.trigger(),
            old.grip(),
            old.menu(),
            old.stick(),
            old.pressed());
  }

  /** Holds the named buttons and no others, for a few ticks. */
  Wearer hold(int hand, Vec3 stick, String... buttons) {
    List<String> down = List.of(buttons);
    Tracking.Wand old = wands[hand];
    wands[hand] =
        new Tracking.Wand(
            !down.contains("lost"),
            old.pose(),
            old.aim(),
            down.contains("trigger"),
            down.contains("grip"),
            down.contains("menu"),
            stick,
            down.contains("pad"));
    return rest(0.04);
  }

  Wearer hold(int hand, String... buttons) {
    return hold(hand, Vec3.ZERO, buttons);
  }

  Wearer click(int hand, Vec3 stick) {
    return hold(hand, stick, "pad").hold(hand);
  }
}
