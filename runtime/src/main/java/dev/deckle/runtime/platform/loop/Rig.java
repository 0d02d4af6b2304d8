package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.input.Cursor;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.MenuInput;
import dev.deckle.runtime.input.Room;
import dev.deckle.runtime.input.Tracking;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.Hands;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Control;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.menu.WandMap;
import dev.deckle.shared.scene.Bend;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a headset tracks into input frames. It knows no runtime, so a simulated headset goes
 * through it too.
 */
public final class Rig {
  private static final double SNAP_DEGREES = 30;

  /** How far the crouch button lowers the head, as a share of the eyes' height. */
  private static final double CROUCH = 0.45;

  /** A press of the menu button within this many seconds of the last opens the next page. */
  private static final double NEXT_PAGE = 0.35;

  private static final double ROLL_DEGREES = 15;
  private static final Map<Control, String> ACTIONS =
      Map.of(
          Control.JUMP,
          InputFrame.JUMP,
          Control.NEXT_TOOL,
          InputFrame.NEXT_TOOL,
          Control.THROW_TOOL,
          InputFrame.THROW_TOOL,
          WandMap.WIDTH,
          InputFrame.TOOL_MODE,
          Control.NEXT_CHARACTER,
          InputFrame.NEXT_CHARACTER,
          Control.PREVIOUS_CHARACTER,
          InputFrame.PREVIOUS_CHARACTER);

  private final Run run;
  private final Wrist left = new Wrist();
  private final Wrist right = new Wrist();
  private Pose head = Pose.ORIGIN;
  private boolean headKnown;
  private boolean headWasSeen;

  /** The head where it was last recentred, in the room. */
  private Vec3 centre = Vec3.ZERO;

  /** Degrees from the room's axes to the world's. */
  private double yaw;

  private Quat wantedLook = Quat.NONE;
  private Room room = Room.standing(0);
  private Hand.Adjustment adjustment = Hand.Adjustment.NONE;
  private boolean crouching;
  private boolean wasSeated;
  private int page;
  private int lastPage;

  /** What each hand's press began as, so that letting the menu button go first changes nothing. */
  private final @Nullable Control[] pressed = new Control[Hands.COUNT];

  private double sinceShift = Double.POSITIVE_INFINITY;
  private Set<Control> held = Set.of();

  /** What is pressed for a menu does nothing in the game until it has been let go. */
  private boolean waitsForRelease;

  private List<Object> mappedFor = List.of();
  private @Nullable WandMap map;

  /** Where the head was last put in the world, and how the hands' axes lie there. */
  private @Nullable Pose shoulders;

  Rig(Run run) {
    this.run = run;
    look(run.game().startingLook());
  }

  /**
   * The head's pose in the world's axes, from where it was last recentred. A steady viewpoint adds
   * it to its own.
   */
  public Pose fromCentre() {
    return new Pose(turn().turn(head.position().minus(centre)), turn().times(head.rotation()));
  }

  /** Where the head was last seen, in the room. */
  public Pose head() {
    return head;
  }

  /** From the room's axes to the world's. */
  public Quat turn() {
    return Quat.around(Vec3.UP, yaw);
  }

  /**
   * Hand 0 is the main one. Its poses are along the world's axes, from the head, in every kind of
   * level.
   */
  public Hand hand(int number) {
    return wrist(number).hand(turn());
  }

  /** The controller as it is now, with nothing held back. */
  public Tracking.Wand wand(int number) {
    return wrist(number).wand();
  }

  public boolean isLeft(int hand) {
    return (hand == 0) == run.settings().isOn(Setting.LEFT_HANDED);
  }

  public WandMap map() {
    List<Object> now =
        List.of(
            System.identityHashCode(run.game().project()),
            view(),
            run.settings().isOn(Setting.SMOOTH_MOVEMENT));
    if (map == null || !now.equals(mappedFor)) {
      mappedFor = now;
      map = new WandMap(run.game().project(), view(), run.settings());
    }
    return map;
  }

  void seeFrom(Pose inWorld) {
    shoulders = inWorld;
  }

  /** Where the main hand points on the plane of a side-on level. */
  Optional<Vec3> pointedAt() {
    Plane level = new Plane(run.game().world().presence().sights(), Vec3.BACK);
    Bend bend = run.game().sky().bend().times(run.settings().share(Setting.BEND));
    return Optional.ofNullable(shoulders)
        .filter(any -> view() == Player.View.SIDE_ON)
        .flatMap(
            from ->
                from.toWorld(hand(0).aim())
                    .ahead()
                    .meet(level)
                    .map(seen -> bend.raised(seen, from.position())));
  }

  /** Turns the room so that the head faces some way, as at the start of a level. */
  void look(Quat direction) {
    wantedLook = view() == Player.View.SIDE_ON ? Quat.NONE : direction;
    snap(headingOf(wantedLook) - headingOf(head.rotation()) - yaw);
  }

  /** Takes one frame's tracking, which has lasted some seconds. */
  void follow(Tracking now, double seconds, boolean inMenu) {
    PlayerSettings settings = run.settings();
    followHead(now, settings.isOn(Setting.SEATED));
    World world = run.game().world();
    for (int hand = 0; hand < Hands.COUNT; hand++) {
      wrist(hand)
          .follow(
              !now.seen() ? Tracking.Wand.LOST : isLeft(hand) ? now.left() : now.right(),
              head.position(),
              seconds,
              settings.isOn(Setting.TOGGLE_GRIP),
              world.hands().using(hand).isPresent() || world.tools().inHand(hand).isPresent());
    }
    waitsForRelease =
        inMenu
            || (waitsForRelease
                && Stream.of(left, right)
                    .map(Wrist::wand)
                    .anyMatch(wand -> wand.trigger() || wand.pressed()));
    press(seconds);
    double eyes = world.player().settings(Player.class).eyeHeight();
    double height =
        head.position().y()
            + (wasSeated || !headKnown ? eyes - centre.y() : 0)
            - (crouching ? CROUCH * eyes : 0);
    room =
        room.withHead(room.head().withAxis(1, height))
            .ridingJumps(settings.isOn(Setting.RIDE_JUMPS));
  }

  InputFrame frame() {
    Set<String> actions = new TreeSet<>();
    held.stream().map(ACTIONS::get).filter(Objects::nonNull).forEach(actions::add);
    run.game().project().settings().inputs().stream()
        .filter(input -> held.contains(Control.of(input)))
        .forEach(input -> actions.add(input.id().text()));
    Vec3 stick =
        map().walksByStick() && page == 0 && !waitsForRelease
            ? PadState.pushed(wand(1).stick())
            : Vec3.ZERO;
    Vec3 move = new Vec3(stick.x(), 0, -stick.y());
    Hand main = usable(hand(0)).with(adjustment);
    Pose looking = new Pose(Vec3.ZERO, turn().times(head.rotation()));
    if (view() == Player.View.FIRST_PERSON) {
      return new InputFrame(
          looking,
          move,
          actions,
          main,
          usable(hand(1)).with(adjustment),
          MenuInput.NONE,
          room,
          Cursor.NONE);
    }
    /* The player is a figure out there, whose hand aims as the main controller does. */
    if (held.contains(Control.CROUCH)) {
      actions.add(InputFrame.CROUCH);
    }
    Vec3 pointing = main.aim().ahead().direction();
    Quat aim = Quat.facing(pointing);
    InputFrame figure =
        view() == Player.View.SIDE_ON
            ? InputFrame.sideOn(
                pointedAt()
                    .map(point -> point.minus(run.game().world().presence().sights()))
                    .orElse(pointing),
                move.x(),
                actions,
                main.trigger())
            : InputFrame.untracked(
                aim,
                -ROLL_DEGREES * adjustment.notches(),
                Quat.around(Vec3.UP, headingOf(looking.rotation()) - headingOf(aim)).turn(move),
                actions,
                main.trigger());
    return figure
        .withHands(
            figure.hand().pressing(main.trigger(), main.grip()).with(adjustment), Hand.ABSENT)
        .with(room);
  }

  /** Which of a menu's keys the controllers stand for. The pointer's click is the trigger's. */
  boolean holds(MenuInput.Key key) {
    return Stream.of(left, right)
        .flatMap(wrist -> wrist.zone().stream())
        .anyMatch(
            zone ->
                key
                    == switch (zone) {
                      case UP -> MenuInput.Key.UP;
                      case DOWN -> MenuInput.Key.DOWN;
                      case LEFT -> MenuInput.Key.LEFT;
                      case RIGHT -> MenuInput.Key.RIGHT;
                      case CENTRE -> MenuInput.Key.ACCEPT;
                    });
  }

  boolean holds(Control control) {
    return held.contains(control);
  }

  private Hand usable(Hand hand) {
    return waitsForRelease ? hand.pressing(false, hand.grip()) : hand;
  }

  /** A head that is found again somewhere else has not walked there. */
  private void followHead(Tracking now, boolean seated) {
    if (now.seen()) {
      if (headWasSeen) {
        room =
            room.withHead(
                room.head()
                    .plus(turn().turn(now.head().position().minus(head.position()).horizontal())));
      }
      head = now.head();
      if (!headKnown || seated != wasSeated) {
        centre = head.position();
      }
      if (!headKnown) {
        look(wantedLook);
      }
      headKnown = true;
      wasSeated = seated;
    }
    headWasSeen = now.seen();
  }

  private void press(double seconds) {
    boolean shifted = wand(1).menu();
    if (shifted && sinceShift > 0) {
      lastPage = sinceShift < NEXT_PAGE ? lastPage + 1 : 1;
    }
    sinceShift = shifted ? 0 : sinceShift + Math.max(seconds, 1e-6);
    page = shifted ? lastPage : 0;
    Set<Control> now = new LinkedHashSet<>();
    int aiming = -1;
    for (int hand = 0; hand < Hands.COUNT; hand++) {
      WandMap.Zone zone = wrist(hand).zone().orElse(null);
      if (zone == null || waitsForRelease) {
        pressed[hand] = null;
      } else if (pressed[hand] == null) {
        pressed[hand] = map().all().get(new WandMap.Slot(page, hand, zone));
      }
      Optional.ofNullable(pressed[hand]).ifPresent(now::add);
      aiming = WandMap.TELEPORT.equals(pressed[hand]) ? hand : aiming;
    }
    /* A controller that is lost, or a menu that opens, is no letting go. */
    boolean leaps =
        room.aiming() >= 0 && aiming < 0 && wand(room.aiming()).seen() && !waitsForRelease;
    room = leaps ? room.leaping() : room.aimingWith(aiming);
    now.stream().filter(control -> !held.contains(control)).forEach(this::begin);
    held = now;
  }

  private void begin(Control control) {
    if (control.equals(WandMap.SNAP_LEFT) || control.equals(WandMap.SNAP_RIGHT)) {
      snap(control.equals(WandMap.SNAP_LEFT) ? SNAP_DEGREES : -SNAP_DEGREES);
    } else if (control.equals(WandMap.COLOUR)
        || control.equals(Control.TURN_LEFT)
        || control.equals(Control.TURN_RIGHT)) {
      adjustment = adjustment.turned(control.equals(Control.TURN_RIGHT) ? -1 : 1);
    } else if (control.equals(Control.CROUCH) && view() == Player.View.FIRST_PERSON) {
      crouching = !crouching;
    } else if (control.equals(WandMap.RECENTRE)) {
      recentre();
    }
  }

  /**
   * Takes where the head is now for upright and central, and in a side-on level for straight ahead.
   */
  public void recentre() {
    centre = head.position();
    room = room.recentring();
    if (view() == Player.View.SIDE_ON) {
      look(Quat.NONE);
    }
  }

  /** How often it has been recentred or turned, for whatever is placed in front of the player. */
  public Room room() {
    return room;
  }

  private void snap(double degrees) {
    yaw += degrees;
    room = room.turning(degrees);
  }

  private Wrist wrist(int hand) {
    return isLeft(hand) ? left : right;
  }

  private Player.View view() {
    return run.game().world().presence().view();
  }

  /** By the right-hand axis, which a look straight down does not upset. */
  private static double headingOf(Quat rotation) {
    Vec3 side = rotation.turn(Vec3.RIGHT);
    return Math.toDegrees(Math.atan2(-side.z(), side.x()));
  }
}
