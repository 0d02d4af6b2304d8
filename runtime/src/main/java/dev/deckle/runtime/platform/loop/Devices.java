package dev.deckle.runtime.platform.loop;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.deckle.runtime.game.Sign;
import dev.deckle.runtime.input.Cursor;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.MenuInput;
import dev.deckle.runtime.input.Tracking;
import dev.deckle.runtime.sim.Presence;
import dev.deckle.runtime.sim.Voyage;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.InputAction.Button;
import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Control;
import dev.deckle.shared.menu.Keymap;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.protocol.Arrow;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.ScreenPicture;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a mouse, a keyboard and a gamepad do into input frames, by the player's own bindings.
 */
public final class Devices {
  private static final double STICK_DEGREES_PER_SECOND = 200;

  /** How far a stick is pushed before it counts as a key, in a menu. */
  private static final double STICK_AS_KEY = 0.5;

  /** How a carried thing is moved away: by a notch of the wheel, and by a gamepad's button. */
  private static final double METRES_PER_NOTCH = 0.12;

  private static final double METRES_PER_SECOND = 1.2;

  /** A carried thing turns faster than the view, so that one sweep of the mouse turns it over. */
  private static final double MOUSE_TWIST = 3;

  /** As a share of a menu. A hand that only trembles must not take the focus from the thumb. */
  private static final double TREMBLE = 0.03;

  private static final Map<Control, String> BUILDING =
      Map.of(
          Control.PLACE,
          InputFrame.PLACE,
          Control.TAKE_BACK,
          InputFrame.TAKE_BACK,
          Control.NEXT_CHARACTER,
          InputFrame.NEXT_CHARACTER,
          Control.PREVIOUS_CHARACTER,
          InputFrame.PREVIOUS_CHARACTER);

  private final TimedKeys keys = new TimedKeys();
  private final ScreenPointer onScreen = new ScreenPointer();
  private final WandPointer wandPointer = new WandPointer();
  private final Aiming aiming = new Aiming();
  private final Pointing pointing = new Pointing();
  private final Supplier<Keymap> keymap;

  /**
   * Where the cursor was at a press. When frames are slow, it has moved on before a tick hears of
   * that.
   */
  private @Nullable Cursor pressedAt;

  private @Nullable Enum<?> pressedKey;
  private @Nullable Rig rig;
  private Vec3 lastHovered = Vec3.ZERO;
  private boolean wandClicks;
  private boolean inMenu;

  /** Whether the party bar has the pointer. */
  private boolean onBar;

  private boolean carrying;
  private boolean canTwist;
  private Keymap.Device newest = Keymap.Device.KEYS;
  private Vec3 free = Vec3.ONE.negated();
  private Vec3 stick = Vec3.ZERO;

  Devices(Supplier<Keymap> keymap) {
    this.keymap = keymap;
  }

  /**
   * Takes a {@link Button}, an {@link Arrow}, a {@link PadButton} or a {@link MenuInput.Key}, at a
   * moment by {@link System#nanoTime}. A key that repeats is pressed only once.
   */
  void set(Enum<?> key, boolean pressed, long moment) {
    keys.set(key, pressed, moment);
    if (key == Button.LEFT_MOUSE
        && (inMenu || (onBar && key == keymap.get().on(Keymap.Device.KEYS).get(Control.USE)))) {
      onScreen.noteButton(pressed);
    }
    if (pressed && !(key instanceof MenuInput.Key)) {
      newest = key instanceof PadButton ? Keymap.Device.GAMEPAD : Keymap.Device.KEYS;
    }
    if (pressed && !inMenu && pressedAt == null && !held(key) && builds(key)) {
      /* A press that only brings the cursor back must place nothing unseen. */
      pressedAt = cursor();
      pressedKey = key;
      pointing.wake();
    }
    if (pressed && !inMenu && !carrying) {
      Map<Control, Enum<?>> pad = keymap.get().on(Keymap.Device.GAMEPAD);
      aiming.turnTool(
          key.equals(pad.get(Control.TURN_LEFT))
              ? 1
              : key.equals(pad.get(Control.TURN_RIGHT)) ? -1 : 0);
    }
  }

  private boolean builds(Enum<?> key) {
    return Stream.of(Control.USE, Control.GRIP, Control.PLACE, Control.TAKE_BACK)
        .anyMatch(control -> key.equals(keymap.get().on(newest).get(control)));
  }

  Pointing pointing() {
    return pointing;
  }

  /**
   * Above its launcher's highest aim, a camera that follows a rider would swing under the launcher.
   */
  void ride(Presence presence) {
    aiming.highestLook =
        presence
            .seat()
            .filter(seat -> presence.view() == Player.View.FOLLOW && Voyage.of(seat).isLoaded())
            .map(
                seat ->
                    Numbers.clamp(
                        seat.settings(Projectile.class).highestAim(), 0, Aiming.STEEPEST_LOOK))
            .orElse(Aiming.STEEPEST_LOOK);
  }

  void setWheelRolls(boolean rolls) {
    aiming.rolls = rolls;
  }

  /** Hears whether the hand carries something, which then has the wheel in place of the tool. */
  void carry(boolean something, Player.View view) {
    carrying = something;
    canTwist = something && view != Player.View.SIDE_ON;
  }

  /** Whether the mouse and the stick turn what is carried, and not the view. */
  boolean isInspecting() {
    return canTwist && held(Control.INSPECT);
  }

  /** The one that the player touched last. */
  Keymap.Device device() {
    return newest;
  }

  /** Present while a headset, real or simulated, has the controls. */
  public Optional<Rig> rig() {
    return Optional.ofNullable(rig);
  }

  void wear(@Nullable Rig worn) {
    rig = worn;
  }

  WandPointer wandPointer() {
    return wandPointer;
  }

  /** The trigger of the hand that points at a menu, or else at a sign, clicks there. */
  void track(Tracking now, double seconds, long moment, int signHand) {
    Rig worn = requireNonNull(rig);
    worn.follow(now, seconds, inMenu);
    wandPointer.follow(worn);
    Vec3 met = wandPointer.met(worn).orElse(Vec3.ONE.negated()).withAxis(2, 0);
    if (met.distance(lastHovered) > TREMBLE) {
      lastHovered = met;
      onScreen.wake();
    }
    if (inMenu && wandClicks && met.y() >= 0 && free.y() >= 0) {
      onScreen.pull(met.y() - free.y());
    }
    putPointer(met.x(), met.y());
    boolean down = worn.wand(inMenu ? wandPointer.hand() : signHand).trigger();
    if (down != wandClicks) {
      wandClicks = down;
      keys.set(MenuInput.Key.CLICK, down, moment);
      if (inMenu) {
        onScreen.noteButton(down);
      }
    }
  }

  public void letGo() {
    keys.clear();
    pressedAt = null;
  }

  /**
   * Where the free pointer is, by shares of the picture's width from the left and of its height
   * from the top.
   */
  public void hover(double across, double down) {
    if (across != free.x() || down != free.y()) {
      onScreen.wake();
      newest = Keymap.Device.KEYS;
      pointing.hover(across, down);
    }
    putPointer(across, down);
  }

  /** As {@link #hover}, where it was the window and not the player that moved it. */
  public void putPointer(double across, double down) {
    free = new Vec3(across, down, 0);
    if (inMenu || (onBar && pointing.isByMouse())) {
      onScreen.moveTo(across, down);
    }
  }

  /** Hears what has just been drawn for the pointer to be on: a menu, or with an aim, a sign. */
  void see(@Nullable ScreenPicture picture, @Nullable ScreenLayout layout, Sign.@Nullable Aim aim) {
    if (!inMenu) {
      onScreen.rest();
    }
    inMenu = layout != null && layout.shown().isMenu();
    if (layout != null && !inMenu) {
      onScreen.wake();
    }
    onBar = layout != null && !inMenu && aim == null;
    onScreen.see(layout);
    /* A mouse that was left lying on the party bar must not get in the way of keys or a stick. */
    Vec3 at =
        aim != null
            ? new Vec3(aim.across(), aim.down(), 0)
            : inMenu || pointing.isByMouse() ? free : Vec3.ONE.negated();
    onScreen.moveTo(at.x(), at.y());
    onScreen.scroll(picture);
  }

  /**
   * Takes the mouse's move in pixels, and the notches of its wheel. In a menu, the wheel scrolls.
   */
  public void point(double right, double up, int notches) {
    onScreen.turnWheel(notches);
    if (right != 0 || up != 0 || notches != 0) {
      newest = Keymap.Device.KEYS;
    }
    if (!inMenu) {
      turn(
          new Vec3(right, up, 0)
              .times(Aiming.DEGREES_PER_PIXEL * (isInspecting() ? MOUSE_TWIST : 1)),
          Setting.MOUSE_SPEED,
          Setting.INVERT_MOUSE);
      aiming.movePointer(right, up);
      if (carrying) {
        aiming.stretch(notches * METRES_PER_NOTCH);
      } else {
        aiming.turnTool(notches);
        pointing.turnWheel(
            onScreen.isOnWidget() ? 0 : notches,
            keys.isDownByNow(keymap.get().on(Keymap.Device.KEYS).get(Control.FINE)));
      }
    }
  }

  /** Takes a gamepad's sticks, as they have been for some seconds. */
  void lean(PadState pad, double seconds) {
    stick = PadState.pushed(pad.left());
    Vec3 look = PadState.pushed(pad.right());
    if (stick.length() > 0 || look.length() > 0) {
      newest = Keymap.Device.GAMEPAD;
    }
    if (!inMenu && carrying) {
      aiming.stretch(
          ((held(Control.TURN_RIGHT) ? 1 : 0) - (held(Control.TURN_LEFT) ? 1 : 0))
              * METRES_PER_SECOND
              * seconds);
    }
    if (!inMenu && look.length() > 0) {
      // By the square, so that a small push can aim finely.
      turn(
          look.times(look.length() * STICK_DEGREES_PER_SECOND * seconds),
          Setting.STICK_SPEED,
          Setting.INVERT_STICK);
      aiming.pointAlong(look);
      pointing.lean(
          look.times(buildsWith(Control.FINE) ? 0.4 : 1),
          seconds * sensitivity(Setting.STICK_SPEED));
    }
  }

  /** Its slider runs from a quarter to four times. */
  private double sensitivity(Setting speed) {
    return Math.pow(4, 2 * keymap.get().settings().share(speed) - 1);
  }

  private void turn(Vec3 degrees, Setting speed, Setting inverted) {
    PlayerSettings settings = keymap.get().settings();
    Vec3 scaled = degrees.times(sensitivity(speed));
    if (isInspecting()) {
      aiming.twist(scaled.x(), scaled.y());
    } else {
      aiming.turn(scaled.x(), settings.isOn(inverted) ? -scaled.y() : scaled.y());
    }
  }

  void look(Quat direction) {
    aiming.look(direction);
    rig().ifPresent(worn -> worn.look(direction));
  }

  /** Takes in the keys for the tick that is at a moment. */
  void catchUp(long moment) {
    if (held(pressedKey)) {
      pressedAt = null;
    }
    keys.catchUp(moment);
    if (!inMenu && pointing.isInUse()) {
      pointing.tick(this::buildsWith, move().x() != 0);
    }
  }

  private boolean buildsWith(Control control) {
    return rig != null
        ? rig.holds(control)
        : Arrays.stream(Keymap.Device.values())
            .anyMatch(device -> spare(keymap.get().on(device).get(control)));
  }

  private Cursor cursor() {
    if (pressedAt == null && onScreen.isOnWidget()) {
      return Cursor.NONE;
    }
    return rig != null
        ? rig.pointedAt().map(pointing::at).orElse(Cursor.NONE)
        : requireNonNullElseGet(pressedAt, pointing::cursor);
  }

  /** The keys of the last tick, with the newest look. */
  InputFrame frame(Player.View view) {
    return (rig == null ? atScreen(view) : rig.frame())
        .with(cursor())
        .with(
            onScreen.input(
                Arrays.stream(MenuInput.Key.values())
                    .filter(
                        key ->
                            held(key) || stands(key) || (inMenu && rig != null && rig.holds(key)))
                    .toList()));
  }

  private InputFrame atScreen(Player.View view) {
    Keymap map = keymap.get();
    boolean sideOn = view == Player.View.SIDE_ON;
    Set<String> actions = new TreeSet<>();
    if (held(Control.JUMP)
        || (sideOn && (held(Arrow.UP) || spare(map.on(Keymap.Device.KEYS).get(Control.FORWARD))))) {
      actions.add(InputFrame.JUMP);
    }
    if (held(Control.CROUCH)
        || unbound(Button.C)
        || (sideOn
            && (held(Arrow.DOWN) || spare(map.on(Keymap.Device.KEYS).get(Control.BACKWARD))))) {
      actions.add(InputFrame.CROUCH);
    }
    Map.of(
            Control.NEXT_TOOL,
            InputFrame.NEXT_TOOL,
            Control.THROW_TOOL,
            InputFrame.THROW_TOOL,
            Control.INSPECT,
            InputFrame.TOOL_MODE)
        .forEach(
            (control, action) -> {
              if (!carrying
                  && Arrays.stream(Keymap.Device.values())
                      .anyMatch(device -> spare(map.on(device).get(control)))) {
                actions.add(action);
              }
            });
    map.inputs().stream()
        .filter(input -> held(Control.of(input)))
        .forEach(input -> actions.add(input.id().text()));
    BUILDING.keySet().stream().filter(this::buildsWith).map(BUILDING::get).forEach(actions::add);
    pointing.way(cursor()).ifPresent(aiming::pointAlong);
    return aiming.frame(sideOn, move(), actions, held(Control.USE), held(Control.GRIP));
  }

  private Vec3 move() {
    return new Vec3(
        axis(Control.RIGHT, Arrow.RIGHT, PadButton.RIGHT)
            - axis(Control.LEFT, Arrow.LEFT, PadButton.LEFT)
            + stick.x(),
        0,
        axis(Control.BACKWARD, Arrow.DOWN, PadButton.DOWN)
            - axis(Control.FORWARD, Arrow.UP, PadButton.UP)
            - stick.y());
  }

  /**
   * Whether something that stands for one of a menu's keys is down. These are never rebound, so
   * that a player cannot lock themselves out.
   */
  private boolean stands(MenuInput.Key key) {
    boolean upright = Math.abs(stick.y()) >= Math.abs(stick.x());
    return switch (key) {
      case CLICK -> inMenu ? held(Button.LEFT_MOUSE) : held(Control.USE);
      case ACCEPT -> held(Button.ENTER) || held(Button.SPACE) || held(PadButton.A);
      case BACK -> held(PadButton.B);
      case RELAYED -> false;
      case UP ->
          held(Arrow.UP)
              || spare(Button.W)
              || held(PadButton.UP)
              || (upright && stick.y() > STICK_AS_KEY);
      case DOWN ->
          held(Arrow.DOWN)
              || spare(Button.S)
              || held(PadButton.DOWN)
              || (upright && stick.y() < -STICK_AS_KEY);
      case LEFT ->
          held(Arrow.LEFT)
              || spare(Button.A)
              || held(PadButton.LEFT)
              || (!upright && stick.x() < -STICK_AS_KEY);
      case RIGHT ->
          held(Arrow.RIGHT)
              || spare(Button.D)
              || held(PadButton.RIGHT)
              || (!upright && stick.x() > STICK_AS_KEY);
      case NEXT -> spare(Button.TAB);
    };
  }

  private boolean held(@Nullable Enum<?> key) {
    return key != null && keys.isDown(key);
  }

  private boolean held(Control control) {
    return held(keymap.get().on(Keymap.Device.KEYS).get(control))
        || held(keymap.get().on(Keymap.Device.GAMEPAD).get(control));
  }

  /** Whether it is down, and none of the game's own inputs has it. */
  private boolean spare(@Nullable Enum<?> key) {
    return key != null && held(key) && !keymap.get().isNamed(key);
  }

  /** Whether it is down, and no control at all has it. */
  private boolean unbound(Enum<?> key) {
    return held(key)
        && Arrays.stream(Keymap.Device.values())
            .noneMatch(device -> keymap.get().on(device).containsValue(key));
  }

  private double axis(Control control, Arrow arrow, PadButton pad) {
    return held(control) || held(arrow) || unbound(pad) ? 1 : 0;
  }
}
