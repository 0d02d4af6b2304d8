package dev.deckle.runtime.autopilot;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Sign;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.MenuInput;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.SetSlider;
import dev.deckle.shared.playthrough.WidgetStep;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.layout.Gauge;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The step that uses a widget: it waits for the widget, aims at it where it is on an object, and
 * clicks.
 */
final class Clicking implements Task {
  private static final long PATIENCE = Simulation.ticks(Expectations.PATIENCE);

  private final WidgetStep step;
  private final Game game;
  private final Steering steering;
  private final Puppet puppet;
  private final Id widget;
  private @Nullable Task turning;
  private int turningTicks;
  private MenuInput pointer = MenuInput.NONE;
  private int clickTicks;

  Clicking(WidgetStep step, Game game, Steering steering, Puppet puppet) {
    this.puppet = puppet;
    this.step = step;
    this.game = game;
    this.steering = steering;
    widget = requireNonNull(step.widget()).id();
  }

  @Override
  public Optional<InputFrame> next(int tick) {
    if (!pointer.widget().isEmpty()) {
      return click();
    }
    ShownScreen menu = game.screens().menu(game.texts()).orElse(null);
    Sign sign = menu == null ? nearestSign().orElse(null) : null;
    ShownScreen screen =
        menu != null
            ? menu
            : sign == null
                ? game.screens().partyBar(game.texts()).orElse(null)
                : game.screens().shown(sign, game.texts());
    Shown shown = screen == null ? null : screen.find(widget, step.item()).orElse(null);
    if (screen == null || shown == null || !shown.isUsable()) {
      if (tick >= PATIENCE) {
        throw failed(
            shown != null
                ? (shown.enabled() ? "it could not be seen" : "it was disabled")
                : menu == null
                    ? "it was not shown"
                    : "it was not on the uppermost menu, " + Words.quoted(menu.screen().name()));
      }
      return Optional.of(steering.idle());
    }
    if (sign != null) {
      if (turning == null) {
        Supplier<Vec3> point = () -> middleOf(shown, screen, sign);
        turning =
            puppet.isWorn()
                ? puppet
                    .straighten()
                    .then(() -> steering.lookAt(point))
                    .then(() -> puppet.pointAt(point))
                : steering.lookAt(point);
      }
      Optional<InputFrame> turn = turning.next(turningTicks++);
      if (turn.isPresent()) {
        return turn;
      }
      if (game.screens().aim().filter(aim -> aim.sign().carrier() == sign.carrier()).isEmpty()) {
        throw failed(
            Words.quoted(sign.carrier().source().name())
                + " was out of reach, faced away or had something in front of it");
      }
    }
    pointer =
        new MenuInput(
            shown.key(),
            step instanceof SetSlider set && shown.widget().kind() instanceof SliderWidget slider
                ? slider.shareOf(set.value())
                : 0,
            List.of());
    return click();
  }

  /** Points, presses and lets go. */
  private Optional<InputFrame> click() {
    return switch (clickTicks++) {
      case 0, 2 -> Optional.of(steering.idle().with(pointer));
      case 1 ->
          Optional.of(
              steering
                  .idle()
                  .with(
                      new MenuInput(
                          pointer.widget(), pointer.along(), List.of(MenuInput.Key.CLICK))));
      default -> Optional.empty();
    };
  }

  private Optional<Sign> nearestSign() {
    Ref<Thing> object = step.object();
    return Sign.allIn(game.world()).stream()
        .filter(
            sign ->
                (object == null || object.id().equals(sign.carrier().id()))
                    && sign.screen().allWidgets().anyMatch(each -> each.id().equals(widget)))
        .min(
            Comparator.comparingDouble(
                sign ->
                    sign.faceAt(1).middle().position().distance(game.world().presence().sights())));
  }

  private static Vec3 middleOf(Shown shown, ShownScreen screen, Sign sign) {
    ScreenLayout layout = ScreenLayout.of(screen, Gauge.ROUGH);
    Rect box = layout.find(shown.key()).orElseThrow().box();
    return sign.faceAt(1)
        .at(
            Numbers.clamp(box.middleX() / layout.whole().width(), 0.01, 0.99),
            Numbers.clamp(box.middleY() / layout.whole().height(), 0.01, 0.99));
  }

  private Failed failed(String why) {
    return new Failed(
        "expected to use "
            + Words.quoted(game.project().named(widget).map(Named::name).orElse(""))
            + ", but "
            + why);
  }
}
