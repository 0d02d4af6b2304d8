package dev.deckle.runtime.platform.loop;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.input.Cursor;
import dev.deckle.runtime.present.scene.SideView;
import dev.deckle.runtime.sim.Intent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Control;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the cursor of a player who builds. A mouse puts it on the picture, and keys or a stick move
 * it about the player, who takes it along.
 */
final class Pointing {
  /** In metres a second: a key starts slowly, and gains this much with each second. */
  private static final double SLOWEST = 0.5;

  private static final double FASTEST = 7;
  private static final double GAIN = 9;
  private static final double FINE = 0.2;

  /**
   * A cursor that is left alone for this many seconds of walking goes, so that no ghost hangs about
   * the picture.
   */
  private static final double IDLE = 1.2;

  /** As a share of the picture: how far keys and sticks keep from its edge. */
  private static final double MARGIN = 0.02;

  private @Nullable World world;
  private Swivel swivel = new Swivel();
  private @Nullable SideView picture;
  private Vec3 player = Vec3.ZERO;

  /** By shares of the picture. Null while keys or a stick have the cursor. */
  private @Nullable Vec3 mouse;

  private Vec3 fromPlayer = Vec3.ZERO;
  private double idle = IDLE;
  private double pushedFor;

  /** Each level starts with it put away. */
  void follow(World current) {
    if (current != world) {
      world = current;
      swivel = new Swivel();
      picture = null;
      idle = IDLE;
    }
  }

  /**
   * Hears what is about to be drawn, so that the cursor stays under a mouse while the camera moves.
   */
  void see(SideView seen, Vec3 playersMiddle) {
    picture = seen;
    player = playersMiddle.withAxis(2, 0);
  }

  boolean isInUse() {
    return world != null && Intent.hasParty(world);
  }

  boolean isByMouse() {
    return mouse != null;
  }

  /** Otherwise the wheel and the buttons that turn belong to what the hand holds. */
  private boolean canBuild() {
    return world != null && Intent.canBuild(world);
  }

  private boolean isAwake() {
    return idle < IDLE;
  }

  /** It comes back ahead of the player, unless the mouse has it. */
  void wake() {
    if (!isAwake() && world != null) {
      fromPlayer = new Vec3(Math.copySign(1.3, world.presence().bearing().facing().x()), -0.3, 0);
    }
    idle = 0;
  }

  void hover(double across, double down) {
    wake();
    mouse = new Vec3(across, down, 0);
  }

  /**
   * Takes a stick, as it has been for some seconds. By the square, so that a small push can aim
   * finely.
   */
  void lean(Vec3 stick, double seconds) {
    if (stick.length() > 0 && world != null && world.inHand().isPresent()) {
      /* A tool points the way of the stick. */
      mouse = null;
      idle = IDLE;
    } else if (stick.length() > 0) {
      move(stick.times(stick.length() * FASTEST * seconds));
    }
  }

  void turnWheel(int notches, boolean fine) {
    if (notches != 0 && canBuild()) {
      wake();
      swivel.notch(Integer.signum(notches), turnStep(), fine);
    }
  }

  /** Takes a tick of the controls that are held. */
  void tick(Predicate<Control> held, boolean walking) {
    ToIntFunction<Control> down = control -> held.test(control) ? 1 : 0;
    boolean fine = held.test(Control.FINE);
    Vec3 push =
        new Vec3(
            down.applyAsInt(Control.AIM_RIGHT) - down.applyAsInt(Control.AIM_LEFT),
            down.applyAsInt(Control.AIM_UP) - down.applyAsInt(Control.AIM_DOWN),
            0);
    pushedFor = push.length() > 0 ? pushedFor + Simulation.TICK : 0;
    if (pushedFor > 0) {
      move(
          push.unit()
              .times(
                  Simulation.TICK * (fine ? FINE : Math.min(FASTEST, SLOWEST + GAIN * pushedFor))));
    }
    swivel.hold(
        canBuild()
            ? down.applyAsInt(Control.ROTATE_LEFT) - down.applyAsInt(Control.ROTATE_RIGHT)
            : 0,
        turnStep(),
        fine);
    if (Stream.of(
            Control.ROTATE_LEFT,
            Control.ROTATE_RIGHT,
            Control.NEXT_CHARACTER,
            Control.PREVIOUS_CHARACTER)
        .anyMatch(held)) {
      wake();
    } else if (walking) {
      idle += Simulation.TICK;
    }
  }

  Cursor cursor() {
    return point().filter(any -> isAwake()).map(this::at).orElse(Cursor.NONE);
  }

  Cursor at(Vec3 point) {
    return isInUse() ? Cursor.at(point, swivel.degrees()) : Cursor.NONE;
  }

  /**
   * The way from the player's eyes to the cursor, which the hand points along. It follows a mouse
   * even while no cursor is shown.
   */
  Optional<Vec3> way(Cursor cursor) {
    return (cursor.shown()
            ? Optional.of(cursor.point())
            : point().filter(any -> isInUse() && isByMouse()))
        .map(point -> point.minus(requireNonNull(world).presence().sights()).withAxis(2, 0));
  }

  private Optional<Vec3> point() {
    return picture == null
        ? Optional.empty()
        : mouse == null
            ? Optional.of(player.plus(fromPlayer))
            : picture.pointAt(mouse.x(), mouse.y());
  }

  private void move(Vec3 by) {
    boolean wasAwake = isAwake();
    wake();
    Vec3 from = wasAwake ? point().orElse(player) : player.plus(fromPlayer);
    mouse = null;
    if (picture != null) {
      fromPlayer = picture.keptInside(from.plus(by), MARGIN).minus(player).withAxis(2, 0);
    }
  }

  private double turnStep() {
    return Optional.ofNullable(world)
        .flatMap(known -> known.building().settings())
        .orElseGet(Linker::new)
        .turnStep();
  }
}
