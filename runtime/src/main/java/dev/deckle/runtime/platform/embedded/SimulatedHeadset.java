package dev.deckle.runtime.platform.embedded;

import dev.deckle.runtime.input.Tracking;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.platform.loop.Rig;
import dev.deckle.runtime.sim.Sighting;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Control;
import dev.deckle.shared.menu.WandMap;
import dev.deckle.shared.protocol.Arrow;
import dev.deckle.shared.protocol.ToPlayer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A head and two controllers, worked by a mouse and keys. The studio lists the keys under its Game
 * view.
 */
final class SimulatedHeadset {
  private static final double DEGREES_PER_PIXEL = 0.12;
  private static final double METRES_PER_PIXEL = 0.001;
  private static final double METRES_PER_NOTCH = 0.05;
  private static final double DEGREES_PER_NOTCH = 15;
  private static final double WALKING_SPEED = 1.2;
  private static final double REACHING_SPEED = 0.6;

  /** In metres: half the width of the room, and the heights that the head can have. */
  private static final double HALF_ROOM = 2;

  private static final double LOWEST = 0.35;
  private static final double STANDING = 1.6;
  private static final double HIGHEST = 1.9;
  private static final double LONGEST_FRAME = 0.25;

  private static final Map<Enum<?>, WandMap.Slot> PADS =
      Map.of(
          Arrow.UP, new WandMap.Slot(0, 0, WandMap.Zone.UP),
          Arrow.LEFT, new WandMap.Slot(0, 0, WandMap.Zone.LEFT),
          Arrow.DOWN, new WandMap.Slot(0, 0, WandMap.Zone.DOWN),
          Arrow.RIGHT, new WandMap.Slot(0, 0, WandMap.Zone.RIGHT),
          InputAction.Button.ENTER, new WandMap.Slot(0, 0, WandMap.Zone.CENTRE),
          InputAction.Button.I, new WandMap.Slot(0, 1, WandMap.Zone.UP),
          InputAction.Button.J, new WandMap.Slot(0, 1, WandMap.Zone.LEFT),
          InputAction.Button.K, new WandMap.Slot(0, 1, WandMap.Zone.DOWN),
          InputAction.Button.L, new WandMap.Slot(0, 1, WandMap.Zone.RIGHT),
          InputAction.Button.O, new WandMap.Slot(0, 1, WandMap.Zone.CENTRE));

  /** These press whatever has the control, since the pads' keys are far from the walking hand. */
  private static final Map<Enum<?>, Control> SHORT_CUTS =
      Map.of(InputAction.Button.T, WandMap.TELEPORT, InputAction.Button.SPACE, Control.JUMP);

  private final Set<Enum<?>> down = new HashSet<>();

  /** What has gone down since the last frame, which counts even if it is up again. */
  private final Set<Enum<?>> struck = new HashSet<>();

  private final SimulatedArm left = new SimulatedArm(-1);
  private final SimulatedArm right = new SimulatedArm(1);
  private SimulatedArm worked;
  private Vec3 place = Vec3.UP.times(STANDING);
  private double yaw;
  private double pitch;
  private long moment = System.nanoTime();

  SimulatedHeadset(boolean leftHanded) {
    worked = leftHanded ? left : right;
  }

  /** Says whether a message was about the mouse or the keys. */
  boolean hear(Object message) {
    if (message instanceof ToPlayer.Press press) {
      press(press.button(), press.down());
    } else if (message instanceof ToPlayer.PressArrow press) {
      press(press.arrow(), press.down());
    } else if (message instanceof ToPlayer.Point point) {
      point(point.right(), point.up(), point.notches());
    } else if (message instanceof ToPlayer.LetGo) {
      down.clear();
    } else {
      return false;
    }
    return true;
  }

  private void press(Enum<?> key, boolean pressed) {
    if (pressed && down.add(key)) {
      struck.add(key);
      if (key == InputAction.Button.TAB) {
        worked.leave(down.remove(InputAction.Button.RIGHT_MOUSE), head());
        struck.remove(InputAction.Button.RIGHT_MOUSE);
        worked = worked == left ? right : left;
        worked.takeUp(head());
      } else if (key == InputAction.Button.RIGHT_MOUSE) {
        worked.unlatch();
      } else if (key == InputAction.Button.X) {
        worked.rest();
      }
    } else if (!pressed) {
      down.remove(key);
    }
  }

  /** The mouse has moved by some pixels, and its wheel by some notches. */
  private void point(double across, double up, int notches) {
    if (down.contains(InputAction.Button.R)) {
      worked.turn(
          Quat.ofDegrees(
              new Vec3(
                  2 * up * DEGREES_PER_PIXEL,
                  -2 * across * DEGREES_PER_PIXEL,
                  notches * DEGREES_PER_NOTCH)));
      return;
    }
    if (down.contains(InputAction.Button.SHIFT)) {
      worked.move(new Vec3(across, up, 0).times(METRES_PER_PIXEL));
    } else {
      yaw -= across * DEGREES_PER_PIXEL;
      pitch = Numbers.clamp(pitch + up * DEGREES_PER_PIXEL, -85, 85);
    }
    worked.reach(notches * METRES_PER_NOTCH);
  }

  /** One frame, at a moment by {@link System#nanoTime}. */
  Tracking track(Playback playback, long now) {
    Rig rig = playback.controls().rig().orElseThrow();
    World world = playback.game().world();
    int hand = (worked == left) == rig.isLeft(0) ? 0 : 1;
    worked.drawBack(
        playback.needsPointer()
            || world
                .hands()
                .using(hand)
                .filter(touch -> touch.manner() == Interactive.Manner.READ)
                .isPresent());
    feel(world, rig, hand);
    double seconds = Numbers.clamp((now - moment) / 1e9, 0, LONGEST_FRAME);
    moment = now;
    // JavaFX on Linux hears no wheel while a button is down, as it is for a grip.
    worked.reach(axis(InputAction.Button.F, InputAction.Button.V) * REACHING_SPEED * seconds);
    if (world.tools().inHand(hand).isEmpty() && world.hands().using(hand).isEmpty()) {
      // A fist with nothing in it could take nothing at the next click.
      worked.unlatch();
    }
    Vec3 steps =
        new Vec3(
                axis(InputAction.Button.D, InputAction.Button.A),
                axis(InputAction.Button.W, InputAction.Button.S),
                0)
            .unit();
    boolean byStick = rig.map().walksByStick();
    Vec3 way =
        Quat.around(Vec3.UP, yaw).turn(byStick ? Vec3.ZERO : new Vec3(steps.x(), 0, -steps.y()));
    Vec3 to =
        place.plus(
            way.withAxis(1, axis(InputAction.Button.E, InputAction.Button.Q))
                .times(WALKING_SPEED * seconds));
    place =
        new Vec3(
            Numbers.clamp(to.x(), -HALF_ROOM, HALF_ROOM),
            Numbers.clamp(to.y(), LOWEST, HIGHEST),
            Numbers.clamp(to.z(), -HALF_ROOM, HALF_ROOM));
    int leftNumber = rig.isLeft(0) ? 0 : 1;
    Vec3 stick = byStick ? steps : Vec3.ZERO;
    Tracking tracking =
        new Tracking(
            true,
            head(),
            wand(left, leftNumber, rig.map(), stick, seconds),
            wand(right, 1 - leftNumber, rig.map(), stick, seconds));
    struck.clear();
    return tracking;
  }

  /** One eye cannot judge depth, so an empty hand comes to rest on what it reaches for. */
  private void feel(World world, Rig rig, int hand) {
    if (world.tools().inHand(hand).isPresent()
        || world.presence().view() != Player.View.FIRST_PERSON) {
      worked.stopAt(Double.POSITIVE_INFINITY);
    } else if (world.hands().using(hand).filter(touch -> touch.manner().isGrip()).isEmpty()) {
      Vec3 way = rig.turn().turn(head().rotation().turn(worked.way()));
      worked.stopAt(
          Sighting.hit(
                  world, new Ray(world.presence().eyes(), way.unit()), way.length(), any -> true)
              .map(hit -> hit.distance())
              .orElse(Double.POSITIVE_INFINITY));
    }
  }

  private Tracking.Wand wand(SimulatedArm arm, int hand, WandMap map, Vec3 stick, double seconds) {
    Pose pose = arm.follow(head(), arm == worked, seconds);
    Optional<WandMap.Zone> zone =
        Stream.concat(down.stream(), struck.stream())
            .flatMap(
                key ->
                    Optional.ofNullable(SHORT_CUTS.get(key))
                        .flatMap(map::slotOf)
                        .or(() -> Optional.ofNullable(PADS.get(key)))
                        .stream())
            .filter(slot -> slot.hand() == hand)
            .map(WandMap.Slot::zone)
            .min(Comparator.naturalOrder());
    // A thumb that clicks the middle of a stick can lean on it too.
    Vec3 leaning = hand == 1 ? stick : Vec3.ZERO;
    return new Tracking.Wand(
        true,
        pose,
        pose,
        arm == worked && held(InputAction.Button.LEFT_MOUSE),
        arm.isLatched() || (arm == worked && held(InputAction.Button.RIGHT_MOUSE)),
        held(hand == 0 ? InputAction.Button.P : InputAction.Button.M),
        zone.filter(pressed -> pressed != WandMap.Zone.CENTRE || !struck.isEmpty())
            .map(SimulatedHeadset::thumbAt)
            .orElse(leaning),
        zone.isPresent());
  }

  private static Vec3 thumbAt(WandMap.Zone zone) {
    return switch (zone) {
      case UP -> Vec3.UP;
      case DOWN -> Vec3.UP.negated();
      case LEFT -> Vec3.RIGHT.negated();
      case RIGHT -> Vec3.RIGHT;
      case CENTRE -> Vec3.ZERO;
    };
  }

  private Pose head() {
    return new Pose(place, Quat.ofDegrees(new Vec3(pitch, yaw, 0)));
  }

  private double axis(Enum<?> more, Enum<?> less) {
    return (down.contains(more) ? 1 : 0) - (down.contains(less) ? 1 : 0);
  }

  private boolean held(Enum<?> key) {
    return down.contains(key) || struck.contains(key);
  }
}
