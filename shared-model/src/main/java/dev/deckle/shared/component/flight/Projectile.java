package dev.deckle.shared.component.flight;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc(
    "Is aimed, charged and launched, flies, bounces and comes to rest. It points along its -Z, and needs no Body.")
public record Projectile(
    @Doc(
            "The player goes along with it, and aims, launches and steers it. Otherwise only rules do.")
        @Label("Player rides it")
        boolean ridden,
    @Doc(
            "An object that turns with the aim, about its own origin. The projectile passes through it and all that is under it.")
        @IfEmpty("None")
        @Nullable Ref<Thing> launcher,
    @Doc("How far it can be aimed to either side.") @Unit("°") @Range(min = 0, max = 180) @Live
        double traverse,
    @Doc("How low it can be aimed.") @Unit("°") @Range(min = -89, max = 89) @Live double lowestAim,
    @Doc("How high it can be aimed.") @Unit("°") @Range(min = -89, max = 89) @Live
        double highestAim,
    @Doc("How long the button is held for a full charge.")
        @Unit("s")
        @Range(min = 0.05, max = 60)
        @Live
        double chargeTime,
    @Doc("A full charge ebbs and grows again, so that letting go takes timing.")
        boolean chargeSwings,
    @Doc("How far back it is drawn at a full charge.") @Unit("m") @Range(min = 0, max = 100)
        double drawBack,
    @Doc("Its speed at launch with no charge.")
        @Label("Least speed")
        @Unit("m/s")
        @Range(min = 0, max = Projectile.FASTEST)
        @Live
        double leastSpeed,
    @Doc("Its speed at launch with a full charge.")
        @Label("Full speed")
        @Unit("m/s")
        @Range(min = 0, max = Projectile.FASTEST)
        @Live
        double fullSpeed,
    @Doc("The share of its speed that the air takes in 100 m.") @Range(min = 0, max = 0.95) @Live
        double drag,
    @Doc(
            "How many times its weight its wings can bear at 30 m/s. That grows with the square of its speed. With no lift it cannot be steered.")
        @Unit("×")
        @Range(min = 0, max = 100)
        @Live
        double lift,
    @Doc("How many metres lift carries it for each metre's worth of height that it costs.")
        @Label("Glide ratio")
        @Range(min = 0.5, max = 1000)
        @Live
        double glide,
    @Doc("How fast it can be turned, where it has the lift.")
        @Unit("°/s")
        @Range(min = 0, max = 720)
        @Live
        double steering,
    @Doc("How hard it speeds up while the button is held in flight.")
        @Unit("m/s²")
        @Range(min = 0, max = 1000)
        @Live
        double thrust,
    @Doc("How many seconds of thrust it is launched with.")
        @Unit("s")
        @Range(min = 0, max = 100_000)
        @Live
        double fuel,
    @Doc("It collides as a ball of this radius, round its origin.")
        @Unit("m")
        @Range(min = 0.01, max = 20)
        double radius,
    @Doc("Decides how it shares its speed with a loose body that it hits.")
        @Unit("kg")
        @Range(min = 0.001, max = 100_000)
        @Live
        double mass,
    @Doc("The share of its speed into a surface that it keeps.") @Range(min = 0, max = 1) @Live
        double bounce,
    @Doc("0 slides like ice, and 1 grips like rubber.") @Range(min = 0, max = 2) @Live
        double friction,
    @Doc("It skips off water that it meets at a smaller angle. Otherwise water stops it.")
        @Label("Skips under")
        @Unit("°")
        @Range(min = 0, max = 90)
        @Live
        double skipAngle,
    @Doc("On the ground, it comes to rest once it is slower.")
        @Label("Rests under")
        @Unit("m/s")
        @Range(min = 0.1, max = 100)
        @Live
        double restSpeed)
    implements Component, Conditional {
  /** In metres a second. Nothing makes it faster. */
  public static final double FASTEST = 2000;

  private static final double LIFT_SPEED = 30;

  /** The share of the angle to where it is steered that it tries to turn by in a second. */
  private static final double EAGERNESS = 3;

  public Projectile() {
    this(
        true, null, 35, 0, 70, 1.2, true, 0.6, 15, 45, 0.08, 1.5, 8, 60, 15, 2, 0.3, 5, 0.45, 0.4,
        15, 2);
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "chargeTime", "chargeSwings", "thrust", "fuel" -> ridden;
      case "glide" -> lift > 0;
      case "steering" -> ridden && lift > 0;
      default -> true;
    };
  }

  public double launchSpeed(double charge) {
    return leastSpeed + (fullSpeed - leastSpeed) * charge;
  }

  /** From 0 to 1, after the button has been down for some seconds. */
  public double chargeAfter(double seconds) {
    double filled = seconds / chargeTime;
    return chargeSwings ? 1 - Math.abs(filled % 2 - 1) : Math.min(1, filled);
  }

  /**
   * Its velocity after a short time in the air. Lift only turns it, and drag only slows it, so
   * neither ever adds energy.
   *
   * @param wish the unit direction that it is steered in; zero to hold its course
   */
  public Vec3 flown(Vec3 velocity, Vec3 wish, boolean boosting, Vec3 gravity, double seconds) {
    double speed = velocity.length();
    Vec3 ahead = velocity.unit();
    Vec3 aside = wish.without(ahead);
    double rate =
        Math.min(
            Math.toRadians(steering),
            EAGERNESS
                * StrictMath.atan2(aside.length(), wish.equals(Vec3.ZERO) ? 1 : wish.dot(ahead)));
    Vec3 borne =
        aside
            .unit()
            .times(rate * speed)
            .minus(gravity.without(ahead))
            .atMost(lift * gravity.length() * speed * speed / (LIFT_SPEED * LIFT_SPEED));
    Vec3 fallen = velocity.plus(gravity.times(seconds));
    double left =
        fallen.length() * StrictMath.pow(1 - drag, speed * seconds / 100)
            + ((boosting ? thrust : 0) - borne.length() / glide) * seconds;
    // What lift bears of its weight is not added to its speed.
    double carried = Math.max(0, fallen.length() - fallen.plus(borne.times(seconds)).length());
    return fallen
        .plus(borne.times(seconds))
        .unit()
        .times(Numbers.clamp(left - carried, 0, FASTEST));
  }
}
