package dev.deckle.runtime.mechanic.flight;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Voyage;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.flight.ComesToRest;
import dev.deckle.shared.component.flight.Course;
import dev.deckle.shared.component.flight.IsLaunched;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.flight.SetFlight;
import dev.deckle.shared.component.flight.WorkProjectile;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.respawn.Respawns;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes each projectile through its flight, by the player's input or by rules. */
public final class Flying implements Mechanic {
  /**
   * Keys turn the aim by so many degrees a second, and in flight steer so many degrees from the
   * look.
   */
  private static final double TRIM_RATE = 35;

  private static final double DEFLECTION = 35;

  /**
   * It leans by up to so many degrees into a turn, and gets this share of the way there in a tick.
   */
  private static final double MOST_BANK = 40;

  private static final double BANKING = 0.06;

  record Kept(
      Voyage.Phase phase,
      Course course,
      Course trim,
      Vec3 velocity,
      double charge,
      double fuel,
      int bounces) {}

  private final World world;
  private final Strikes strikes;

  public Flying(World world) {
    this.world = world;
    strikes = new Strikes(world);
    offer(Readout.CHARGE, (entity, voyage) -> voyage.charge);
    offer(
        Readout.FUEL,
        (entity, voyage) ->
            voyage.isLoaded() ? entity.settings(Projectile.class).fuel() : voyage.fuel);
    offer(Readout.BOUNCES, (entity, voyage) -> voyage.bounces);
    offer(Readout.FLYING, (entity, voyage) -> voyage.phase == Voyage.Phase.FLYING ? 1 : 0);
    offer(Readout.LANDED, (entity, voyage) -> voyage.phase == Voyage.Phase.RESTING ? 1 : 0);
    offer(Readout.BOOSTING, (entity, voyage) -> voyage.boosting ? 1 : 0);
    world
        .readouts()
        .offer(
            Readout.PITCH,
            entity -> Numbers.round(Course.of(entity.pose().ahead().direction()).pitch(), 3));
    world
        .keeping()
        .offerEach("flights", Projectile.class, Kept.class, Flying::keep, Flying::restore);
    world.with(Projectile.class).forEach(this::load);
    seat();
  }

  @Override
  public void beforePhysics(InputFrame input) {
    seat();
    for (Entity entity : world.with(Projectile.class)) {
      Voyage voyage = Voyage.of(entity);
      InputFrame own = isRidden(entity) ? input : null;
      if (voyage.isLoaded()) {
        prepare(entity, voyage, own);
      } else if (voyage.phase == Voyage.Phase.FLYING) {
        fly(entity, voyage, own);
      }
    }
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Spawned spawned) {
      spawned.entities().stream()
          .filter(each -> each.source().has(Projectile.class))
          .forEach(this::load);
    } else if (event instanceof SimEvent.Renewed renewed
        && renewed.entity().source().has(Projectile.class)) {
      reload(renewed.entity());
    } else if (event instanceof SimEvent.Happened happened && happened.kind() == Respawns.class) {
      Entity subject = requireNonNull(happened.subject());
      (subject == world.player()
              ? world.presence().seat()
              : Optional.of(subject).filter(each -> each.source().has(Projectile.class)))
          .ifPresent(
              entity -> {
                rest(entity);
                reload(entity);
              });
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof WorkProjectile work) {
      projectiles(orders.all(work.projectile()))
          .forEach(
              switch (work.command()) {
                case LAUNCH -> this::launch;
                case STOP -> this::rest;
                case RELOAD -> this::reload;
              });
    } else if (action instanceof SetFlight set) {
      projectiles(orders.all(set.projectile()))
          .forEach(entity -> set(entity, set, orders.number(set.value())));
    } else {
      return false;
    }
    return true;
  }

  private void seat() {
    world
        .presence()
        .setSeat(
            world.with(Projectile.class).stream()
                .filter(each -> each != world.player() && each.settings(Projectile.class).ridden())
                .findFirst()
                .orElse(null));
  }

  private boolean isRidden(Entity entity) {
    return world.presence().seat().orElse(null) == entity;
  }

  private void load(Entity entity) {
    entity.forget(Voyage.class);
    Voyage voyage = Voyage.of(entity);
    voyage.course = Course.of(entity.start().ahead().direction());
    voyage.charge = entity.settings(Projectile.class).ridden() ? 0 : 1;
    if (entity.settings(Projectile.class).launcher() != null) {
      // The cradle turns it with the launcher. As a child it would be turned twice.
      world.carrying().detach(entity);
    }
  }

  private void reload(Entity entity) {
    load(entity);
    world.teleport(entity, new Cradle(world, entity).hold(Voyage.of(entity)));
  }

  private void prepare(Entity entity, Voyage voyage, @Nullable InputFrame input) {
    Projectile settings = entity.settings(Projectile.class);
    Cradle cradle = new Cradle(world, entity);
    Course base = input == null ? cradle.course() : looked(input, voyage);
    Course trim =
        input == null ? voyage.trim : voyage.trim.plus(leaned(input, TRIM_RATE * Simulation.TICK));
    voyage.course =
        input == null && trim.equals(Course.AHEAD) ? base : cradle.limited(base.plus(trim));
    // Keys must not wind the aim up beyond its stops.
    voyage.trim = trim.equals(voyage.trim) ? trim : voyage.course.minus(base);
    boolean down = input != null && isDown(input);
    if (down && voyage.buttonWasUp) {
      voyage.phase = Voyage.Phase.CHARGING;
      voyage.heldSeconds += Simulation.TICK;
      voyage.charge = settings.chargeAfter(voyage.heldSeconds);
    }
    voyage.buttonWasUp |= !down;
    Pose pose = cradle.hold(voyage);
    if (!pose.equals(entity.pose())) {
      world.carrying().place(entity, pose);
    }
    if (!down && voyage.phase == Voyage.Phase.CHARGING) {
      launch(entity);
    }
  }

  private void launch(Entity entity) {
    Voyage voyage = Voyage.of(entity);
    Projectile settings = entity.settings(Projectile.class);
    if (voyage.isLoaded()) {
      world.carrying().detach(entity);
      voyage.phase = Voyage.Phase.FLYING;
      voyage.velocity = voyage.course.direction().times(settings.launchSpeed(voyage.charge));
      voyage.fuel = settings.fuel();
      world.announce(IsLaunched.class, entity, null);
    }
  }

  private void fly(Entity entity, Voyage voyage, @Nullable InputFrame input) {
    Projectile settings = entity.settings(Projectile.class);
    voyage.wish =
        input == null ? voyage.course : looked(input, voyage).plus(leaned(input, DEFLECTION));
    voyage.boosting = input != null && isDown(input) && voyage.fuel > 0 && settings.thrust() > 0;
    voyage.fuel = Math.max(0, voyage.fuel - (voyage.boosting ? Simulation.TICK : 0));
    voyage.velocity =
        inPlane(
            settings.flown(
                voyage.velocity,
                input == null ? Vec3.ZERO : voyage.wish.direction(),
                voyage.boosting,
                world.physics().gravity(),
                Simulation.TICK));
    Strikes.Outcome outcome = strikes.travel(entity, voyage);
    voyage.velocity = inPlane(voyage.velocity);
    if (voyage.velocity.length() > settings.restSpeed()) {
      voyage.course = Course.of(voyage.velocity);
    }
    double turn =
        world.presence().view() == Player.View.SIDE_ON || settings.lift() == 0
            ? 0
            : voyage.wish.minus(voyage.course).heading();
    voyage.bank += BANKING * (Numbers.clamp(2 * turn, -MOST_BANK, MOST_BANK) - voyage.bank);
    // It swings round after a bounce, and does not snap.
    Quat rotation =
        entity
            .pose()
            .rotation()
            .towards(voyage.course.rotation().times(Quat.around(Vec3.FORWARD, voyage.bank)), 0.2);
    world.carrying().place(entity, new Pose(outcome.position(), rotation));
    if (outcome.stopped()) {
      rest(entity);
    }
  }

  private void rest(Entity entity) {
    Voyage voyage = Voyage.of(entity);
    if (voyage.phase == Voyage.Phase.FLYING) {
      voyage.phase = Voyage.Phase.RESTING;
      voyage.velocity = Vec3.ZERO;
      voyage.boosting = false;
      world.announce(ComesToRest.class, entity, null);
    }
  }

  private void set(Entity entity, SetFlight set, double value) {
    Voyage voyage = Voyage.of(entity);
    if (!Double.isFinite(value) || voyage.phase == Voyage.Phase.RESTING) {
      return;
    }
    DoubleUnaryOperator changed = old -> set.change() == SetFlight.How.RAISE ? old + value : value;
    Course course =
        voyage.isLoaded() || voyage.velocity.equals(Vec3.ZERO)
            ? voyage.course
            : Course.of(voyage.velocity);
    switch (set.state()) {
      case SPEED ->
          voyage.velocity =
              course
                  .direction()
                  .times(
                      Numbers.clamp(
                          changed.applyAsDouble(voyage.velocity.length()), 0, Projectile.FASTEST));
      case CLIMB ->
          voyage.velocity =
              voyage
                  .velocity
                  .withAxis(1, changed.applyAsDouble(voyage.velocity.y()))
                  .atMost(Projectile.FASTEST);
      case HEADING ->
          turn(voyage, course, new Course(changed.applyAsDouble(course.heading()), course.pitch()));
      case PITCH ->
          turn(
              voyage,
              course,
              new Course(
                  course.heading(), Numbers.clamp(changed.applyAsDouble(course.pitch()), -90, 90)));
      case CHARGE -> voyage.charge = Numbers.clamp(changed.applyAsDouble(voyage.charge), 0, 1);
      case FUEL -> voyage.fuel = Math.max(0, changed.applyAsDouble(voyage.fuel));
    }
  }

  private static void turn(Voyage voyage, Course from, Course to) {
    voyage.trim = voyage.trim.plus(to.minus(from));
    voyage.course = to;
    voyage.velocity = to.direction().times(voyage.velocity.length());
  }

  private Course looked(InputFrame input, Voyage voyage) {
    return Course.of(input.hand().aim().ahead().direction()).plus(voyage.loft(world.presence()));
  }

  /** Forward is up. From the side, the key that points back along the way does that. */
  private Course leaned(InputFrame input, double degrees) {
    return world.presence().view() == Player.View.SIDE_ON
        ? new Course(
            0,
            -input.move().x() * Math.signum(input.hand().aim().ahead().direction().x()) * degrees)
        : new Course(input.move().x() * degrees, -input.move().z() * degrees);
  }

  private Vec3 inPlane(Vec3 velocity) {
    return world.presence().view() == Player.View.SIDE_ON ? velocity.withAxis(2, 0) : velocity;
  }

  private static boolean isDown(InputFrame input) {
    return input.hand().trigger() || input.actions().contains(InputFrame.JUMP);
  }

  private static Stream<Entity> projectiles(List<Entity> entities) {
    return entities.stream().filter(each -> each.source().has(Projectile.class));
  }

  private void offer(Readout readout, ToDoubleBiFunction<Entity, Voyage> answer) {
    world
        .readouts()
        .offer(
            readout,
            entity ->
                entity.source().has(Projectile.class)
                    ? answer.applyAsDouble(entity, Voyage.of(entity))
                    : 0);
  }

  private static Kept keep(Entity entity) {
    Voyage voyage = Voyage.of(entity);
    return new Kept(
        voyage.isLoaded() ? Voyage.Phase.AIMING : voyage.phase,
        voyage.course,
        voyage.trim,
        voyage.velocity,
        voyage.phase == Voyage.Phase.CHARGING ? 0 : voyage.charge,
        voyage.fuel,
        voyage.bounces);
  }

  private static void restore(Entity entity, Kept kept) {
    Voyage voyage = Voyage.of(entity);
    voyage.phase = kept.phase;
    voyage.course = kept.course;
    voyage.trim = kept.trim;
    voyage.velocity = kept.velocity;
    voyage.charge = kept.charge;
    voyage.fuel = kept.fuel;
    voyage.bounces = kept.bounces;
  }
}
