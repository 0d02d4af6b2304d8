package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.Room;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Crouch;
import dev.deckle.shared.playthrough.Playthrough;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The person in a headset whom a playthrough plays as. They stand in the middle of their room, and
 * step, bend and crouch from there to reach things.
 */
final class Puppet {
  /** In metres: how far they can step from the middle of the room, and lean beyond their feet. */
  private static final double ROOM = 2;

  private static final double LEAN = 0.7;

  /**
   * In metres: the eyes at their lowest, what tiptoes add, and how far above its work the head
   * likes to be.
   */
  private static final double KNEELING = 0.6;

  private static final double TIPTOE = 0.08;
  private static final double OVERLOOK = 0.45;

  /** How far from the shoulder work is comfortable, in metres. */
  private static final double EASY_REACH = 0.56;

  /** In metres a second. */
  private static final double STEPPING = 1.4;

  /** A hand or a head that has got no nearer for this long has gone as far as it can. */
  private static final long STALLED = Simulation.ticks(0.3);

  private final Game game;
  private final Steering steering;
  private final Playthrough.Controls controls;
  private final List<PuppetArm> arms;
  private World world;
  private Room room;

  /** The head's travel when it is in the middle of the room. */
  private Vec3 middle = Vec3.ZERO;

  private Quat heading;
  private boolean crouched;

  /** What the body goes towards and the eyes watch, for as long as a hand is out. */
  private @Nullable Vec3 work;

  private @Nullable Vec3 landing;

  Puppet(Game game, Steering steering, Playthrough.Controls controls) {
    this.game = game;
    this.steering = steering;
    this.controls = controls;
    world = game.world();
    heading = InputFrame.idle(game.startingLook()).heading();
    arms = List.of(new PuppetArm(0, heading), new PuppetArm(1, heading));
    // Whoever watches it sees the jumps.
    room = Room.standing(settings().eyeHeight()).ridingJumps(true);
  }

  /** In a side-on or a follow level a headset steers a figure, just as a mouse and keys do. */
  boolean isWorn() {
    return controls != Playthrough.Controls.MOUSE_AND_KEYS
        && game.world().presence().view() == Player.View.FIRST_PERSON;
  }

  /**
   * Gives a frame this person's head and hands, after a tick's move. Its look, stick and buttons
   * stay.
   */
  InputFrame perform(InputFrame plain) {
    if (!isWorn()) {
      return plain;
    }
    if (world != game.world()) {
      world = game.world();
      middle = room.head().horizontal();
      arms.forEach(
          arm -> {
            arm.rest();
            arm.grip = false;
            arm.trigger = false;
          });
    }
    heading = plain.heading();
    crouched = plain.actions().contains(InputFrame.CROUCH);
    if (arms.stream().allMatch(PuppetArm::rests)) {
      work = null;
    }
    Vec3 stride = stride();
    Vec3 eyes = eyes().plus(stride);
    room = room.withHead(room.head().plus(stride));
    List<Hand> hands =
        arms.stream().map(arm -> arm.move(eyes, stride, heading, easeOf(arm))).toList();
    Set<String> actions = new TreeSet<>(plain.actions());
    actions.remove(InputFrame.CROUCH);
    return new InputFrame(
        plain.head(),
        plain.move(),
        actions,
        hands.get(0),
        hands.get(1),
        plain.menu(),
        room,
        plain.cursor());
  }

  InputFrame idle() {
    return steering.idle();
  }

  Vec3 eyes() {
    return game.world().presence().eyes();
  }

  Quat heading() {
    return heading;
  }

  Pose pose(PuppetArm arm) {
    return arm.pose(eyes());
  }

  /**
   * The eyes of someone upright in the middle of the room. Steps are aimed from there, as they are
   * with a mouse.
   */
  Vec3 standpoint() {
    return eyes().plus(middle.withAxis(1, upright()).minus(room.head()));
  }

  /** The playthrough's own hand comes first. */
  List<PuppetArm> arms() {
    return controls == Playthrough.Controls.OTHER_HAND ? List.of(arms.get(1), arms.get(0)) : arms;
  }

  Optional<Touch> using(PuppetArm arm) {
    return game.world().hands().using(arm.number);
  }

  Optional<Entity> tool(PuppetArm arm) {
    return game.world().tools().inHand(arm.number);
  }

  Optional<PuppetArm> armed() {
    return arms().stream().filter(arm -> tool(arm).isPresent()).findFirst();
  }

  Optional<PuppetArm> busy() {
    return arms().stream().filter(arm -> using(arm).isPresent()).findFirst();
  }

  /** An empty hand, or failing that one with no tool. */
  PuppetArm spare() {
    return arms().stream()
        .min(
            Comparator.comparingInt(
                arm -> tool(arm).isPresent() ? 2 : using(arm).isPresent() ? 1 : 0))
        .orElseThrow();
  }

  /** Sends a hand somewhere, and the body and the eyes after it. */
  void lead(PuppetArm arm, Pose goal, double speed) {
    arm.aim(goal, speed);
    // The body stays near enough for what the other hand holds out, too.
    work =
        arms.stream()
            .filter(each -> each == arm || using(each).isPresent())
            .flatMap(each -> each.goal().stream())
            .max(Comparator.comparingDouble(standpoint()::distance))
            .orElseThrow();
    steering.turnTo(goal.position(), 0);
  }

  /** Ends once the hand is there, or has gone as far as it can. */
  Task reach(PuppetArm arm, Supplier<Pose> goal, double speed) {
    return closing(
        () -> {
          lead(arm, goal.get(), speed);
          return arm.isThere(eyes()) ? 0 : arm.gap(eyes());
        });
  }

  /** As {@link #reach}, with the body and the head still. */
  Task stretch(PuppetArm arm, Supplier<Pose> goal) {
    return closing(
        () -> {
          arm.aim(goal.get(), PuppetArm.BRISK);
          work = null;
          return arm.isThere(eyes()) ? 0 : arm.gap(eyes());
        });
  }

  /** Points the playthrough's own hand, from just under the line of sight. */
  Task pointAt(Supplier<Vec3> point) {
    return stretch(
        arms().get(0),
        () -> {
          Vec3 hand =
              eyes()
                  .plus(point.get().minus(eyes()).times(0.5).atMost(0.35))
                  .minus(Vec3.UP.times(0.15));
          return new Pose(hand, Quat.facing(point.get().minus(hand)));
        });
  }

  /**
   * Goes back to the middle of the room. A hand on a drawer or a door stays there, and other things
   * are brought along.
   */
  Task straighten() {
    work = null;
    for (PuppetArm arm : arms) {
      Touch touch = using(arm).orElse(null);
      if (touch == null || touch.manner() == Interactive.Manner.READ) {
        relax(arm);
      } else if (touch.manner() == Interactive.Manner.HOLD && !arm.rests()) {
        arm.rest(heading.inverse().times(pose(arm).rotation()));
      }
    }
    return closing(() -> eyes().distance(standpoint()));
  }

  /**
   * Takes a real step, to stand with the head over a point. That pushes nothing, as the stick
   * would.
   */
  Task stepTo(Vec3 point) {
    middle = middle.plus(point.minus(standpoint()).horizontal());
    return straighten().andFinally(() -> middle = room.head().horizontal());
  }

  /** A tool is carried pointing up, so that it touches nothing. */
  void relax(PuppetArm arm) {
    arm.rest(tool(arm).isPresent() ? Quat.around(Vec3.RIGHT, 60) : Quat.NONE);
  }

  Task pause(double seconds) {
    return tick -> tick < Simulation.ticks(seconds) ? Optional.of(idle()) : Optional.empty();
  }

  /** Opens or closes a hand, and gives the game time to notice. */
  Task squeeze(PuppetArm arm, boolean closed) {
    arm.grip = closed;
    return pause(0.04);
  }

  /** With null, it stops. */
  void aimTeleport(@Nullable PuppetArm arm) {
    room = room.aimingWith(arm == null ? -1 : arm.number);
  }

  void leap(Vec3 to) {
    room = room.leaping();
    middle = room.head().horizontal();
    landing = to;
  }

  /** Where the last tick's teleport was meant to go. It is told once. */
  Optional<Vec3> takeLanding() {
    Optional<Vec3> last = Optional.ofNullable(landing);
    landing = null;
    return last;
  }

  private PuppetArm.Ease easeOf(PuppetArm arm) {
    return using(arm).isPresent()
        ? PuppetArm.Ease.LADEN
        : tool(arm).isPresent() && (work != null || busy().isPresent())
            ? PuppetArm.Ease.ASIDE
            : PuppetArm.Ease.READY;
  }

  private Task closing(DoubleSupplier gap) {
    return new Task() {
      private double least = Double.POSITIVE_INFINITY;
      private int gained;

      @Override
      public Optional<InputFrame> next(int tick) {
        double now = gap.getAsDouble();
        if (now < least - 1e-3) {
          least = now;
          gained = tick;
        }
        return now < 1e-3 || tick - gained > STALLED ? Optional.empty() : Optional.of(idle());
      }
    };
  }

  /** The head's move in this tick. It slides along what is in its way, and never goes into it. */
  private Vec3 stride() {
    Vec3 eyes = eyes();
    Vec3 wanted =
        (work == null ? standpoint() : viewOf(work)).minus(eyes).atMost(STEPPING * Simulation.TICK);
    if (wanted.length() < 1e-6) {
      return Vec3.ZERO;
    }
    Vec3 lean = eyes.minus(steering.feet()).horizontal();
    return Stream.of(wanted, wanted.horizontal(), wanted.minus(wanted.horizontal()))
        .filter(
            way ->
                lean.plus(way.horizontal()).length() <= Math.max(LEAN, lean.length())
                    && game.world()
                            .presence()
                            .cameraWay(eyes, eyes.plus(way))
                            .distance(eyes.plus(way))
                        < 1e-6)
        .findFirst()
        .orElse(Vec3.ZERO);
  }

  /**
   * The nearest place from which a point is in easy reach. It is on or above the line of sight, so
   * the point stays in view.
   */
  private Vec3 viewOf(Vec3 point) {
    Vec3 home = standpoint();
    double floor = home.y() - upright();
    double onTheLine =
        point.plus(home.minus(point).atMost(EASY_REACH + PuppetArm.SHOULDER_DROP)).y();
    double height =
        Numbers.clamp(
            Math.max(onTheLine, point.y() + OVERLOOK),
            Math.min(home.y(), floor + KNEELING),
            home.y() + (point.y() > home.y() + PuppetArm.SHOULDER_DROP ? TIPTOE : 0));
    double rise = point.y() - height + PuppetArm.SHOULDER_DROP;
    double across = Math.sqrt(Math.max(0.04, EASY_REACH * EASY_REACH - rise * rise));
    Vec3 way = point.minus(home).horizontal();
    return home.plus(way.unit().times(Numbers.clamp(way.length() - across, 0, ROOM)))
        .withAxis(1, height);
  }

  /** The eyes' height with nothing to reach for. */
  private double upright() {
    Player player = settings();
    return player.eyeHeight()
        - (crouched
            ? game.project()
                .find(player.crouchCurve(), Curve.class)
                .map(curve -> new Crouch(curve, curve).depth())
                .orElse(0.0)
            : 0);
  }

  private Player settings() {
    return game.world().player().settings(Player.class);
  }
}
