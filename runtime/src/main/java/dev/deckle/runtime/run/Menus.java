package dev.deckle.runtime.run;

import dev.deckle.runtime.game.Focus;
import dev.deckle.runtime.input.MenuInput;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.menu.Machine;
import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.menu.MenuTrail;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.screen.WorkMenus.Command;
import dev.deckle.shared.screen.shown.ScreenValues;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The built-in menus over one run. The game is not stepped while one is open, so they never reach a
 * recording.
 */
public final class Menus implements MenuTrail.Host {
  private final Run run;
  private final MenuTrail trail = new MenuTrail(this);

  /** For each page that is open, so that going back finds the player where they were. */
  private final Map<MenuPage, Focus> focus = new EnumMap<>(MenuPage.class);

  private Supplier<Machine> machine = () -> Machine.PLAIN;
  private @Nullable Runnable recentring;
  private boolean backHeld;
  private boolean quit;

  Menus(Run run) {
    this.run = run;
  }

  public void runOn(Supplier<Machine> computer) {
    machine = computer;
  }

  /** Hears how to recentre the headset that is worn, or with null, that none is. */
  public void wear(@Nullable Runnable recentre) {
    recentring = recentre;
  }

  @Override
  public Optional<Player.View> worn() {
    return recentring == null
        ? Optional.empty()
        : Optional.of(run.game().world().presence().view());
  }

  @Override
  public void recentre() {
    Optional.ofNullable(recentring).ifPresent(Runnable::run);
  }

  public boolean isOpen() {
    return trail.page().isPresent();
  }

  public boolean isAtTitle() {
    return trail.isWithin(MenuPage.TITLE);
  }

  public boolean isWaitingForPress() {
    return trail.isWaitingForPress();
  }

  public Optional<ShownScreen> shown() {
    return trail.page().map(page -> focusOn(page).mark(trail.shown()));
  }

  /** Only a person gets the menus. */
  public void obey(Command command) {
    if (run.isLive()) {
      change(() -> trail.obey(command));
    }
  }

  /** Takes the key or the button that a binding waits for. */
  public void press(Enum<?> pressed) {
    change(() -> trail.press(pressed));
  }

  /** Takes one tick's input while a menu is open, and says whether a widget was used. */
  public boolean step(MenuInput input) {
    boolean back = input.holds(MenuInput.Key.BACK) && !backHeld;
    backHeld = input.holds(MenuInput.Key.BACK);
    if (back) {
      obey(Command.BACK);
    }
    if (back || backHeld || trail.isWaitingForPress()) {
      return back;
    }
    Optional<Focus.Use> use = focusOn(trail.page().orElseThrow()).step(trail.shown(), input);
    use.ifPresent(used -> change(() -> trail.use(used.widget(), used.value())));
    return use.isPresent();
  }

  boolean hasQuit() {
    return quit;
  }

  /** When a list of options closes, the focus goes back to what opened it. */
  private void change(Runnable move) {
    Optional<MenuPage> before = trail.page();
    boolean asked = trail.isAsking();
    move.run();
    if (asked && !trail.isAsking()) {
      before.ifPresent(page -> focusOn(page).moveTo(trail.opener()));
    }
    focus.keySet().removeIf(page -> !trail.isWithin(page));
    if (!trail.page().equals(before)) {
      focus.values().forEach(Focus::rest);
      backHeld &= isOpen();
    }
  }

  private Focus focusOn(MenuPage page) {
    return focus.computeIfAbsent(page, first -> new Focus());
  }

  @Override
  public Project project() {
    return run.game().project();
  }

  @Override
  public ScreenValues values() {
    return run.game().screens().values(run.game().texts());
  }

  @Override
  public Machine machine() {
    return machine.get();
  }

  @Override
  public PlayerSettings settings() {
    return run.settings();
  }

  @Override
  public void choose(PlayerSettings changed) {
    run.choose(changed);
  }

  @Override
  public void speak(String languageTag) {
    run.setLanguage(languageTag);
  }

  @Override
  public boolean canContinue() {
    return run.canContinue();
  }

  @Override
  public void restart() {
    run.restart();
  }

  @Override
  public void startOver() {
    run.startOver();
  }

  @Override
  public void relay(String widgetKey) {
    run.relay(widgetKey);
  }

  @Override
  public void quit() {
    quit = true;
  }
}
