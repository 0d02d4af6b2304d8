package dev.deckle.runtime.mechanic.companion;

import dev.deckle.runtime.sim.Act;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.Voice;
import dev.deckle.shared.figurine.Figurine;
import dev.deckle.shared.figurine.Figurines;
import dev.deckle.shared.figurine.Mix;
import dev.deckle.shared.figurine.Mood;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is kept for one companion. Its fields are flat, since every tick goes through hundreds. */
final class Follower {
  private static final double CHEER_SECONDS = 1.4;

  /** The share of the way to its goal that a mood or a heading goes in a tick. */
  private static final double EASING = 0.09;

  /** In metres a second. */
  private static final double FULL_HURRY = 5;

  final Entity entity;

  /** From 0 to 1. It sets it apart from the rest, in its beat and its height. */
  final double quirk;

  CompanionKit kit = new CompanionKit();
  Mix mix;
  boolean found;
  long cheersUntil;
  Vec3 velocity = Vec3.ZERO;

  /** Where it was at the end of the last tick. */
  Pose pose;

  /** The nearest wall on the line from the player through it, facing them. */
  @Nullable Plane wall;

  long feelsAt;
  int ticksBehindWall;

  /** The level direction from the player that it is going round to, and which way round. */
  @Nullable Vec3 crossingTo;

  double crossingWay;
  long crossedAt = Long.MIN_VALUE / 2;

  /** Where an errand wants its hand to be. */
  @Nullable Vec3 goal;

  @Nullable Entity load;
  boolean fetching;

  private @Nullable Figurine figurine;
  private double halfHeight;
  private double hurry;
  private double carry;

  Follower(Entity entity, Mix mix, double quirk) {
    this.entity = entity;
    this.mix = mix;
    this.quirk = quirk;
    pose = entity.pose();
  }

  static Comparator<Follower> nearestTo(Entity other) {
    return Comparator.comparingDouble(
        each -> each.entity.pose().position().distance(other.middle()));
  }

  boolean isFree() {
    return load == null && !fetching;
  }

  Companion settings() {
    return entity.settings(Companion.class);
  }

  void assemble(Figurines figurines, Project project) {
    kit = project.find(settings().kit(), CompanionKit.class).orElse(kit);
    mix = settings().mix() == 0 ? mix : Mix.numbered(kit, settings().mix());
    figurine = figurines.assemble(kit, mix, project).orElse(null);
    halfHeight = figurine == null ? 0 : figurine.bounds().centre().y() * Math.abs(scale().y());
  }

  double halfHeight() {
    return halfHeight;
  }

  Optional<Act> act(long tick) {
    return Optional.ofNullable(figurine).map(made -> new Act(entity, made, mood(tick)));
  }

  /** In the world. */
  Vec3 hand(long tick) {
    return entity
        .pose()
        .toWorld(figurine == null ? Vec3.ZERO : figurine.hand(mood(tick)).times(scale()));
  }

  void cheer(long tick) {
    cheersUntil = tick + Simulation.ticks(CHEER_SECONDS);
  }

  void say(Voice.Line line, World world) {
    mix.voiceIn(kit)
        .flatMap(voice -> voice.sound(line))
        .ifPresent(sound -> world.emit(new SimEvent.Sounded(sound, entity, null, 0)));
  }

  /** Puts it somewhere for this tick, and turns it a little towards a level direction. */
  void go(Vec3 position, Vec3 facing, boolean upsideDown) {
    /* The turn about the upright from -Z, with no trigonometry. */
    Quat turned =
        facing.z() > 0.9999
            ? new Quat(0, 1, 0, 0)
            : new Quat(0, -facing.x(), 0, 1 - facing.z()).unit();
    pose =
        new Pose(
            position,
            entity
                .pose()
                .rotation()
                .towards(upsideDown ? turned.times(new Quat(0, 0, 1, 0)) : turned, EASING));
    entity.moveTo(pose);
    hurry += (Numbers.clamp(velocity.dot(facing) / FULL_HURRY, 0, 1) - hurry) * EASING;
    carry += ((load == null ? 0 : 1) - carry) * EASING;
  }

  private Mood mood(long tick) {
    double left = Math.max(0, cheersUntil - tick) * Simulation.TICK;
    double cheer = Numbers.clamp(5 * Math.min(left, CHEER_SECONDS - left), 0, 1);
    return new Mood(
        tick * Simulation.TICK + quirk * kit.sway().beat(),
        hurry,
        carry,
        cheer * cheer * (3 - 2 * cheer));
  }

  private Vec3 scale() {
    return entity.source().placement().scale().times(entity.swell());
  }
}
