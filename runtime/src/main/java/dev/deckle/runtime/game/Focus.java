package dev.deckle.runtime.game;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.runtime.input.MenuInput;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.ToggleWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.WidgetKind;
import dev.deckle.shared.screen.layout.Navigation;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where a player is on one screen, and what their pointer and keys do there. It knows nothing of
 * what the screen is bound to.
 */
public final class Focus {
  private static final long REPEAT_AFTER = Simulation.ticks(0.4);
  private static final long REPEAT_EVERY = Simulation.ticks(0.1);
  private static final List<MenuInput.Key> WAYS =
      List.of(
          MenuInput.Key.UP,
          MenuInput.Key.DOWN,
          MenuInput.Key.LEFT,
          MenuInput.Key.RIGHT,
          MenuInput.Key.NEXT);

  /**
   * A widget that has been used.
   *
   * @param value a slider's new {@link Double} or a toggle's new {@link Boolean}; null for a button
   */
  public record Use(Shown widget, @Nullable Object value) {}

  private String chosen = "";

  /** The widget that is held down, and the key that holds it. */
  private String held = "";

  private MenuInput.Key holder = MenuInput.Key.CLICK;

  private MenuInput.@Nullable Key repeating;
  private long repeatTicks;
  private @Nullable MenuInput before;

  /** Takes one tick's input. What is already held in the first tick counts for nothing. */
  public Optional<Use> step(ShownScreen screen, MenuInput input) {
    MenuInput last = requireNonNullElse(before, input);
    before = input;
    Predicate<MenuInput.Key> pressed = key -> input.holds(key) && !last.holds(key);
    if (!held.isEmpty()) {
      return hold(screen, input);
    }
    boolean pointing = usable(screen, input.widget()).isPresent();
    if (!screen.isMenu()
        || (pointing
            && (!input.widget().equals(last.widget()) || pressed.test(MenuInput.Key.CLICK)))) {
      chosen = input.widget();
    }
    if (pointing && pressed.test(MenuInput.Key.CLICK)) {
      return press(screen, input, MenuInput.Key.CLICK);
    }
    if (!screen.isMenu()) {
      return Optional.empty();
    }
    if (pressed.test(MenuInput.Key.ACCEPT)) {
      return press(screen, input, MenuInput.Key.ACCEPT);
    }
    if (pressed.test(MenuInput.Key.BACK)) {
      return backOf(screen).flatMap(Focus::clicked);
    }
    return way(input, pressed).flatMap(way -> go(screen, way));
  }

  /** Forgets what is held, for while another screen has the controls. */
  public void rest() {
    before = null;
    held = "";
    repeating = null;
  }

  public void moveTo(String key) {
    chosen = key;
  }

  /** The screen with the focus on it. */
  public ShownScreen mark(ShownScreen screen) {
    return screen.focused(at(screen), !held.isEmpty());
  }

  boolean isHolding() {
    return !held.isEmpty();
  }

  /** What the back key presses, if that can be used now. */
  public static Optional<Shown> backOf(ShownScreen screen) {
    return usable(screen, screen.screen().back());
  }

  /** A menu always has a focus, if anything on it can be used. */
  private String at(ShownScreen screen) {
    return usable(screen, chosen)
        .or(
            () ->
                screen.isMenu()
                    ? usable(screen, screen.screen().firstFocus())
                        .or(() -> screen.all().filter(Shown::isUsable).findFirst())
                    : Optional.empty())
        .map(Shown::key)
        .orElse("");
  }

  private Optional<Use> press(ShownScreen screen, MenuInput input, MenuInput.Key key) {
    held = at(screen);
    holder = key;
    repeating = null;
    return hold(screen, input);
  }

  /**
   * A button acts when it is let go, so the key that pressed it never goes on to move the player.
   */
  private Optional<Use> hold(ShownScreen screen, MenuInput input) {
    boolean over = holder == MenuInput.Key.ACCEPT || input.widget().equals(held);
    Optional<Shown> widget = usable(screen, held).filter(any -> over);
    Optional<Use> drag =
        widget
            .filter(any -> holder == MenuInput.Key.CLICK)
            .flatMap(slider -> slid(slider, input.along()));
    if (input.holds(holder)) {
      return drag;
    }
    held = "";
    return drag.or(() -> widget.flatMap(Focus::clicked));
  }

  private Optional<MenuInput.Key> way(MenuInput input, Predicate<MenuInput.Key> pressed) {
    Optional<MenuInput.Key> fresh = WAYS.stream().filter(pressed).findFirst();
    if (fresh.isPresent() || repeating == null || !input.holds(repeating)) {
      repeating = fresh.orElse(null);
      repeatTicks = 0;
      return fresh;
    }
    repeatTicks++;
    return Optional.of(repeating)
        .filter(
            any -> repeatTicks >= REPEAT_AFTER && (repeatTicks - REPEAT_AFTER) % REPEAT_EVERY == 0);
  }

  private Optional<Use> go(ShownScreen screen, MenuInput.Key way) {
    String here = at(screen);
    int right = way == MenuInput.Key.RIGHT ? 1 : way == MenuInput.Key.LEFT ? -1 : 0;
    Shown widget = screen.find(here).orElse(null);
    if (right != 0 && widget != null && widget.widget().kind() instanceof SliderWidget slider) {
      return slid(widget, slider.nudged(widget.share(), right));
    }
    chosen =
        way == MenuInput.Key.NEXT
            ? Navigation.after(screen, here)
            : Navigation.from(
                screen,
                here,
                right,
                way == MenuInput.Key.DOWN ? 1 : way == MenuInput.Key.UP ? -1 : 0);
    return Optional.empty();
  }

  private static Optional<Use> clicked(Shown widget) {
    WidgetKind kind = widget.widget().kind();
    return kind instanceof SliderWidget
        ? Optional.empty()
        : Optional.of(
            new Use(widget, kind instanceof ToggleWidget ? (Object) (widget.share() == 0) : null));
  }

  private static Optional<Use> slid(Shown widget, double share) {
    return widget.widget().kind() instanceof SliderWidget slider
            && slider.shareOf(slider.valueAt(share)) != widget.share()
        ? Optional.of(new Use(widget, slider.valueAt(share)))
        : Optional.empty();
  }

  private static Optional<Shown> usable(ShownScreen screen, String key) {
    return screen.find(key).filter(Shown::isUsable);
  }

  private static Optional<Shown> usable(ShownScreen screen, @Nullable Ref<Widget> widget) {
    return screen
        .all()
        .filter(each -> Ref.to(each.widget()).equals(widget) && each.isUsable())
        .findFirst();
  }
}
