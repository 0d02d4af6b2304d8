package dev.deckle.shared.effect;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The living particles of one layer. Each is settled at birth by its number, and is a formula of
 * its age from then on, so neither the frame rate nor a jump in time changes what is seen.
 */
public final class Swarm {
  /** While a layer has this many, no more are born. */
  public static final int MOST = 4000;

  private static final double RIBBON_POINTS_A_SECOND = 60;

  /**
   * In metres: an object that gets this much further in a frame than its speed explains has been
   * put there, and leaves no trail.
   */
  private static final double LEAP = 5;

  /** Just before the start, so that a burst at the start is still to come. */
  private static final double UNBEGUN = -1e-9;

  private record Particle(
      double born,
      double life,
      Vec3 from,
      Vec3 velocity,
      double size,
      double turn,
      double spin,
      double hue,
      double phase) {}

  private double lastSpeed;
  private final long seed;
  private final List<Particle> particles = new ArrayList<>();
  private Spray spray;
  private LifeTable table;
  private double time = UNBEGUN;
  private double flowed;
  private boolean flowing;
  private Pose pose = Pose.ORIGIN;

  public Swarm(Spray spray, long seed) {
    this.spray = spray;
    this.seed = seed * 0x2545f4914f6cdd1dL + spray.id().text().hashCode();
    table = new LifeTable(spray.overLife());
  }

  /**
   * Takes an edited layer. Where that changes births, it starts again, and catches up when it is
   * next advanced.
   */
  public void change(Spray edited) {
    // The path that an object has taken could not be caught up with.
    boolean trails =
        edited.needsMotion()
            && edited.isRibbon() == spray.isRibbon()
            && edited.motion().follows() == spray.motion().follows();
    if (!trails && !edited.with(spray.overLife()).equals(spray)) {
      reset();
    }
    spray = edited;
    table = new LifeTable(edited.overLife());
  }

  /**
   * Goes to a time, which may be earlier.
   *
   * @param to seconds since the effect started
   * @param at where what gives them off is by then
   * @param stop when the effect was stopped, or infinity
   * @param amount multiplies how many are born
   */
  public void advance(double to, Pose at, double stop, double amount) {
    if (to < time) {
      reset();
    }
    double gone = at.position().distance(pose.position());
    boolean leapt = time == UNBEGUN || gone > LEAP + 2 * lastSpeed * (to - time);
    if (to > time) {
      lastSpeed = time == UNBEGUN ? 0 : gone / (to - time);
    }
    if (leapt) {
      pose = at;
    }
    particles.removeIf(
        particle -> particle.born + particle.life <= to || (leapt && spray.isRibbon()));
    double end =
        Math.min(stop, spray.loops() ? Double.POSITIVE_INFINITY : spray.delay() + spray.duration());
    flowing = to >= spray.delay() && to < end && amount > 0;
    if (to > time) {
      flow(to, at, Math.min(to, end), amount);
      if (!spray.isRibbon()) {
        burst(to, at, Math.min(to, end), amount);
      }
      time = to;
    }
    pose = at;
  }

  /** Fills in the particles as they are now. Those of a ribbon run from its tail to its head. */
  public void describe(Specks into) {
    into.clear();
    for (Particle particle : particles) {
      describe(particle, into);
    }
    if (spray.isRibbon() && flowing) {
      describe(ribbonPoint(time, pose), into);
    }
  }

  private void reset() {
    particles.clear();
    time = UNBEGUN;
    flowed = 0;
  }

  private void flow(double to, Pose at, double end, double amount) {
    double start = Math.max(time, spray.delay());
    double speed = at.position().distance(pose.position()) / (to - time);
    double rate =
        spray.isRibbon()
            ? Math.signum(amount) * RIBBON_POINTS_A_SECOND
            : amount * (spray.emission().rate() + spray.emission().perMetre() * speed);
    if (end <= start || rate <= 0) {
      return;
    }
    double before = flowed;
    flowed += rate * (end - start);
    double longDead = Math.max(0, to - spray.motion().life() - start) * rate;
    for (long number = (long) Math.ceil(before + longDead);
        number < flowed && particles.size() < MOST;
        number++) {
      bear(number, start + (number - before) / rate, to, at);
    }
  }

  private void burst(double to, Pose at, double end, double amount) {
    double pass = Math.max(spray.duration(), Spray.BRIEFEST);
    List<Burst> bursts = spray.emission().bursts();
    long first =
        (long) Math.max(0, (Math.max(time, to - spray.motion().life()) - spray.delay()) / pass - 1);
    long last = spray.loops() ? (long) ((end - spray.delay()) / pass) : 0;
    for (long round = first; round <= last; round++) {
      for (int index = 0; index < bursts.size(); index++) {
        Burst burst = bursts.get(index);
        double when = spray.delay() + round * pass + burst.time();
        long count =
            when > time && when <= end && burst.time() <= pass
                ? Math.round(burst.count() * amount)
                : 0;
        for (int i = 0; i < count && particles.size() < MOST; i++) {
          bear(-1 - ((round * bursts.size() + index) << 20) - i, when, to, at);
        }
      }
    }
  }

  private void bear(long number, double born, double to, Pose at) {
    Pose then = pose.towards(at, (born - time) / (to - time));
    Particle particle = spray.isRibbon() ? ribbonPoint(born, then) : particle(number, born, then);
    if (born + particle.life > to) {
      particles.add(particle);
    }
  }

  private Particle ribbonPoint(double born, Pose then) {
    return new Particle(
        born,
        spray.motion().life(),
        spray.motion().follows() ? Vec3.ZERO : then.position(),
        Vec3.ZERO,
        1,
        0,
        0,
        0,
        3 * born);
  }

  private Particle particle(long number, double born, Pose then) {
    SplittableRandom chance = new SplittableRandom(seed + number * 0x632be59bd9b4e019L);
    Travel motion = spray.motion();
    Ray launch = spray.emission().launch(chance);
    Pose space = motion.follows() ? Pose.ORIGIN : then;
    double spin = Math.toRadians(spray.look().spin());
    return new Particle(
        born,
        motion.life() * (1 - motion.variety() * chance.nextDouble()),
        space.toWorld(launch.origin()),
        space
            .rotation()
            .turn(launch.direction())
            .times(spray.emission().speed() * (1 - motion.variety() * chance.nextDouble())),
        1 - motion.variety() * chance.nextDouble(),
        Math.signum(spin) * chance.nextDouble(2 * Math.PI),
        spin * chance.nextDouble(-1, 1),
        spray.look().hueVariety() * chance.nextDouble(-Math.PI, Math.PI),
        chance.nextDouble(1000));
  }

  private void describe(Particle particle, Specks into) {
    Travel motion = spray.motion();
    double age = Math.max(0, time - particle.born);
    double share = Math.min(1, age / particle.life);
    double coasted = motion.coasted(age);
    Vec3 from = motion.follows() ? pose.toWorld(particle.from) : particle.from;
    Vec3 velocity = motion.follows() ? pose.rotation().turn(particle.velocity) : particle.velocity;
    double left = 1 - motion.drag() * coasted;
    into.add();
    into.place(
        from.x() + velocity.x() * coasted + swayed(age, 2.1, particle.phase),
        from.y()
            + velocity.y() * coasted
            + swayed(age, 1.3, 0.7 * particle.phase) / 2
            - motion.dropped(age, coasted),
        from.z() + velocity.z() * coasted + swayed(age, 1.7, 1.3 * particle.phase));
    into.set(
        Specks.VELOCITY,
        velocity.x() * left,
        velocity.y() * left - motion.gravity() * coasted,
        velocity.z() * left);
    into.set(Specks.SIZE, spray.look().size() * particle.size * table.at(share, LifeTable.SIZE));
    into.set(Specks.TURN, particle.turn + particle.spin * age);
    into.set(Specks.AGE, share);
    into.set(Specks.OPACITY, table.at(share, LifeTable.OPACITY));
    paint(share, particle.hue, into);
  }

  /** It starts from nothing, so that a particle is still born where its shape says. */
  private double swayed(double age, double pace, double phase) {
    double sway = spray.motion().sway();
    return sway == 0 ? 0 : sway * (Math.sin(pace * age + phase) - Math.sin(phase)) / 2;
  }

  /** Turns the colour about the line of greys. */
  private void paint(double share, double hue, Specks into) {
    double red = table.at(share, LifeTable.RED);
    double green = table.at(share, LifeTable.GREEN);
    double blue = table.at(share, LifeTable.BLUE);
    double keep = Math.cos(hue);
    double cross = Math.sin(hue) / Math.sqrt(3);
    double grey = (red + green + blue) / 3 * (1 - keep);
    into.set(
        Specks.COLOUR,
        Numbers.clamp(grey + red * keep + (blue - green) * cross, 0, 1),
        Numbers.clamp(grey + green * keep + (red - blue) * cross, 0, 1),
        Numbers.clamp(grey + blue * keep + (green - red) * cross, 0, 1));
  }
}
