package dev.deckle.shared.movement;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;

/**
 * Moves a character, in a first-person game or a side-on one. In the air there is no gravity: the
 * height is its {@link JumpArc}.
 */
public record Walker(Sweep sweep, Build build) {
  /** Keeps a time that is a whole number of steps from being missed through rounding. */
  private static final double ROUNDING = 1e-9;

  /** The stance after a step, and whether a jump began or the character landed in it. */
  public record Outcome(Stance stance, boolean jumped, boolean landed) {}

  public Outcome step(Stance before, Intent intent, double seconds) {
    // Upside down, everything is worked out in a mirror.
    Sweep world = before.upsideDown() ? sweep.mirrored() : sweep;
    Stance stance =
        intent.height().isPresent()
            ? stooped(mirrored(before), intent.height().getAsDouble(), world)
            : crouched(mirrored(before), intent.crouch(), world, seconds);
    Stance.Press old = stance.press();
    double waiting = intent.jump() && !old.down() ? 0 : old.waiting() + seconds;
    double offGround = stance.grounded() ? 0 : old.offGround() + seconds;
    boolean jumps =
        waiting <= build.jumpBuffer() + ROUNDING && offGround <= build.coyoteTime() + ROUNDING;
    stance =
        jumps
            ? stance
                .in(Stance.Phase.JUMPING, stance.feet(), 0)
                .with(
                    new Stance.Press(
                        intent.jump(),
                        Stance.Press.NEVER,
                        Stance.Press.NEVER,
                        intent.jump() ? JumpArc.FULL_HOLD : 0))
            : stance.with(
                new Stance.Press(
                    intent.jump(),
                    waiting,
                    offGround,
                    intent.jump() ? old.held() : Math.min(old.held(), stance.time())));
    Footwork footwork = new Footwork(world, build, build.heightIn(stance.posture()));
    Vec3 stride = intent.velocity().times(build.paceIn(stance)).plus(intent.drift()).times(seconds);
    Stance after =
        stance.grounded()
            ? walked(stance, footwork, stride)
            : flown(stance.at(footwork.slide(stance.feet(), stride, true)), footwork, seconds);
    return new Outcome(mirrored(after), jumps, after.grounded() && !stance.grounded());
  }

  /** Moves it level and at once, as far as it can go. It stays back from a drop unless it dares. */
  public Stance shifted(Stance before, Vec3 way, boolean dares) {
    Stance stance = mirrored(before);
    Footwork footwork =
        new Footwork(
            before.upsideDown() ? sweep.mirrored() : sweep,
            build,
            build.heightIn(stance.posture()));
    Stance after =
        stance.grounded()
            ? walked(stance, footwork, way)
            : stance.at(footwork.slide(stance.feet(), way, true));
    return stance.grounded() && !after.grounded() && !dares ? before : mirrored(after);
  }

  /** Turns gravity over for it. It stays where it is, and starts to fall the other way. */
  public Stance flipped(Stance stance) {
    return new Stance(
        stance.feet().plus(stance.up().times(build.heightIn(stance.posture()) + 2 * Sweep.SKIN)),
        !stance.upsideDown(),
        Stance.Phase.FALLING,
        0,
        new Stance.Press(stance.press().down(), Stance.Press.NEVER, Stance.Press.NEVER, 0),
        stance.posture());
  }

  /** The low end of the room that it takes up. */
  public Vec3 base(Stance stance) {
    return stance.upsideDown() ? flipped(stance).feet() : stance.feet();
  }

  private static Stance mirrored(Stance stance) {
    return stance.upsideDown() ? stance.at(Sweep.mirror(stance.feet())) : stance;
  }

  /** The feet stay where they are, so crouching in the air does not change the jump. */
  private Stance crouched(Stance stance, boolean wanted, Sweep world, double seconds) {
    Crouch crouch = build.crouch();
    if (crouch == null) {
      return stance.with(Crouch.Posture.UPRIGHT);
    }
    Crouch.Posture next = crouch.step(stance.posture(), wanted, seconds);
    double height = build.heightIn(stance.posture());
    double growth = build.heightIn(next) - height;
    double room = headroom(stance, growth, world);
    return stance.with(
        room < growth - ROUNDING ? crouch.heldAt(wanted, height + room - build.height()) : next);
  }

  /** In whole centimetres, so that a head which is never still makes only so many shapes. */
  private Stance stooped(Stance stance, double wanted, Sweep world) {
    double height = build.heightIn(stance.posture());
    double goal = Numbers.clamp(Numbers.round(wanted, 2), 2 * build.radius(), build.height());
    return stance.with(
        new Crouch.Posture(
            false,
            Double.POSITIVE_INFINITY,
            height + headroom(stance, goal - height, world) - build.height(),
            0));
  }

  /** How much of some growth there is room for. */
  private double headroom(Stance stance, double growth, Sweep world) {
    return growth <= ROUNDING
        ? growth
        : new Footwork(world, build, build.heightIn(stance.posture()))
                .advance(stance.feet(), Vec3.UP.times(growth))
                .y()
            - stance.feet().y();
  }

  private static Stance walked(Stance stance, Footwork footwork, Vec3 stride) {
    return footwork
        .walk(stance.feet(), stride)
        .map(stance::at)
        .orElseGet(
            () -> stance.in(Stance.Phase.FALLING, footwork.slide(stance.feet(), stride, true), 0));
  }

  private Stance flown(Stance stance, Footwork footwork, double seconds) {
    JumpArc arc = build.arc();
    double held = stance.press().held();
    double time = stance.time() + seconds;
    boolean jumping = stance.phase() == Stance.Phase.JUMPING;
    double change =
        jumping
            ? arc.heightAt(time, held) - arc.heightAt(stance.time(), held)
            : arc.fallen(time) - arc.fallen(stance.time());
    Footwork.Flight flight =
        change > 0 ? footwork.rise(stance.feet(), change) : footwork.drop(stance.feet(), -change);
    if (flight.stopped() && (change <= 0 || jumping)) {
      return stance.in(change > 0 ? Stance.Phase.FALLING : Stance.Phase.STANDING, flight.feet(), 0);
    }
    return jumping && time >= arc.riseTime(held)
        ? stance.in(Stance.Phase.FALLING, flight.feet(), time - arc.riseTime(held))
        : stance.in(stance.phase(), flight.feet(), time);
  }
}
