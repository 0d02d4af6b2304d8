package dev.deckle.runtime.mechanic.hand;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Reaching;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.IsPushed;
import dev.deckle.shared.component.hand.Keypad;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.hand.TakesCode;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;

/** Sinks and raises buttons, and types their digits on keypads. */
final class Buttons {
  private static final double TRAVEL_SECONDS = 0.06;
  private static final long WRONG_CODE_TICKS = Simulation.ticks(0.7);

  /**
   * In metres: how far beyond touching a tracked hand must go to let a button go, and from where it
   * has in any case.
   */
  private static final double LIFT = 0.01;

  private static final double FORGOTTEN = 0.3;

  /** One button in play. */
  private static final class State {
    boolean touched;
    boolean latched;

    /** So that the shortest click is still seen to go all the way. */
    boolean sinking;

    double depth;

    boolean isDown() {
      return touched || latched || sinking;
    }
  }

  /** What has been typed on one keypad. */
  private static final class Typing {
    long number;
    int digits;
    boolean solved;
    long wipeAt = Long.MAX_VALUE;

    void wipe() {
      number = 0;
      digits = 0;
      wipeAt = Long.MAX_VALUE;
    }
  }

  /** A finger on a button. A tracked one presses by touch alone. */
  private record Finger(World world, Touch touch) implements Grasp {
    @Override
    public Entity entity() {
      return touch.entity();
    }

    @Override
    public Vec3 point() {
      return touch.point();
    }

    @Override
    public boolean follow(Arm arm) {
      return arm.tracked() ? !isLifted(arm.eyes(), arm.palm().position()) : arm.closed();
    }

    /**
     * Nothing stops a real hand, so one that trembles, slides onto the next key or goes right
     * through must not press again.
     */
    private boolean isLifted(Vec3 eyes, Vec3 palm) {
      return gap(entity(), palm) > FORGOTTEN
          || (Reaching.isClear(world, eyes, palm, 0, entity())
              && world.with(PushButton.class).stream()
                  .allMatch(
                      button ->
                          gap(button, palm)
                              > Reaching.TOUCH
                                  + LIFT
                                  + button.settings(PushButton.class).travel().length()));
    }

    private static double gap(Entity button, Vec3 palm) {
      return button.bounds().distance(button.pose().toLocal(palm));
    }

    @Override
    public void end() {
      state(entity()).touched = false;
    }
  }

  record KeptButton(boolean latched, double depth) {}

  record KeptKeypad(long number, int digits, boolean solved) {}

  private final World world;

  Buttons(World world) {
    this.world = world;
    world.readouts().offerYesOrNo(Readout.PRESSED, entity -> state(entity).isDown());
    world.readouts().offer(Readout.TYPED, entity -> (double) typing(entity).number);
    world.readouts().offer(Readout.DIGITS, entity -> typing(entity).digits);
    world
        .keeping()
        .offerEach(
            "buttons",
            PushButton.class,
            KeptButton.class,
            button -> new KeptButton(state(button).latched, state(button).depth),
            (button, kept) -> {
              state(button).latched = kept.latched;
              state(button).depth = kept.depth;
            });
    world
        .keeping()
        .offerEach(
            "keypads",
            Keypad.class,
            KeptKeypad.class,
            keypad ->
                new KeptKeypad(typing(keypad).number, typing(keypad).digits, typing(keypad).solved),
            (keypad, kept) -> {
              Typing typing = typing(keypad);
              typing.number = kept.number;
              typing.digits = kept.digits;
              typing.solved = kept.solved;
            });
  }

  static boolean awaitsCode(Entity entity) {
    return entity.source().has(Keypad.class) && !typing(entity).solved;
  }

  Grasp press(Touch touch) {
    Entity button = touch.entity();
    PushButton settings = button.settings(PushButton.class);
    State state = state(button);
    state.touched = true;
    state.sinking = true;
    state.latched = settings.latches() && !state.latched;
    world.announce(IsPushed.class, button, null);
    if (settings.role() != PushButton.Role.NOTHING) {
      world
          .carrying()
          .lineage(button)
          .filter(above -> above.source().has(Keypad.class))
          .findFirst()
          .ifPresent(keypad -> type(keypad, settings));
    }
    return new Finger(world, touch);
  }

  void beforeStep() {
    for (Entity button : world.with(PushButton.class)) {
      State state = state(button);
      double depth =
          Numbers.clamp(
              state.depth + (state.isDown() ? 1 : -1) * Simulation.TICK / TRAVEL_SECONDS, 0, 1);
      state.sinking &= depth < 1;
      if (depth != state.depth && !button.isLoose()) {
        Vec3 step = button.settings(PushButton.class).travel().times(depth - state.depth);
        world.carrying().place(button, button.pose().movedBy(button.pose().rotation().turn(step)));
      }
      state.depth = depth;
    }
    for (Entity keypad : world.with(Keypad.class)) {
      if (world.tick() >= typing(keypad).wipeAt) {
        typing(keypad).wipe();
      }
    }
  }

  private void type(Entity keypad, PushButton key) {
    Keypad settings = keypad.settings(Keypad.class);
    Typing typing = typing(keypad);
    if (typing.solved) {
      return;
    }
    if (key.role() == PushButton.Role.CLEARS || typing.digits >= settings.digits()) {
      typing.wipe();
    }
    if (key.role() == PushButton.Role.TYPES_A_DIGIT) {
      typing.number = 10 * typing.number + key.digit();
      if (++typing.digits == settings.digits()) {
        typing.solved = typing.number == Math.round(settings.code());
        typing.wipeAt = typing.solved ? Long.MAX_VALUE : world.tick() + WRONG_CODE_TICKS;
        world.emit(
            new SimEvent.Happened(
                TakesCode.class,
                typing.solved ? TakesCode.Code.RIGHT : TakesCode.Code.WRONG,
                keypad,
                null));
      }
    }
  }

  private static State state(Entity button) {
    return button.state(State.class, State::new);
  }

  private static Typing typing(Entity keypad) {
    return keypad.state(Typing.class, Typing::new);
  }
}
