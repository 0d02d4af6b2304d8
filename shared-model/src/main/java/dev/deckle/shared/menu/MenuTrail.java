package dev.deckle.shared.menu;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.WidgetKind;
import dev.deckle.shared.screen.WorkMenus;
import dev.deckle.shared.screen.WorkMenus.Command;
import dev.deckle.shared.screen.shown.ScreenValues;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a player is in the menus, and what using a widget there does. */
public final class MenuTrail {
  /** The game that the menus are over. */
  public interface Host {
    Project project();

    ScreenValues values();

    Machine machine();

    PlayerSettings settings();

    void choose(PlayerSettings changed);

    void speak(String languageTag);

    /** Whether the player has got anywhere. */
    boolean canContinue();

    void restart();

    /** Empties the save, and begins the first level. */
    void startOver();

    void quit();

    /** Has the game do the rest of a button's actions, in its next tick. */
    void relay(String widgetKey);

    /** The view of the level, while it is played in a headset. */
    Optional<Player.View> worn();

    void recentre();
  }

  private final Host host;

  /** The newest is first. */
  private final Deque<MenuPage> pages = new ArrayDeque<>();

  private Setting.Tab tab = Setting.Tab.GENERAL;

  /** The choice that shows its options, or the binding that waits for a press. */
  private Row.@Nullable Subject open;

  private String opener = "";

  public MenuTrail(Host host) {
    this.host = host;
  }

  /** Empty while the game is being played. */
  public Optional<MenuPage> page() {
    return Optional.ofNullable(pages.peek());
  }

  public boolean isWithin(MenuPage page) {
    return pages.contains(page);
  }

  /** Only while a page is open. */
  public ShownScreen shown() {
    return view().show(pages.element().screen(host.project()));
  }

  /** Whether a choice lists its options, or a binding waits for a press. */
  public boolean isAsking() {
    return open != null;
  }

  /**
   * The key of the tab or the line that was chosen last, where the focus belongs once the asking is
   * over.
   */
  public String opener() {
    return opener;
  }

  public boolean isWaitingForPress() {
    return open instanceof Row.Binding;
  }

  /** Binds a key or a button to the control that waits for one. Anything else calls that off. */
  public void press(Enum<?> pressed) {
    if (open instanceof Row.Binding binding
        && (binding.device() == Keymap.Device.KEYS
            ? pressed instanceof InputAction.Button
            : pressed instanceof PadButton)) {
      host.choose(keymap().bind(binding.device(), binding.control(), pressed));
    }
    open = null;
  }

  /** {@code value} is a slider's new {@link Double} or a toggle's new {@link Boolean}. */
  public void use(Shown used, @Nullable Object value) {
    MenuView view = view();
    WidgetKind kind = used.widget().kind();
    Row.Subject subject = view.rowOf(used.item()).map(Row::subject).orElse(null);
    if (value != null && subject instanceof Row.Of of) {
      host.choose(
          host.settings()
              .with(
                  of.setting(),
                  kind instanceof SliderWidget slider
                      ? (Object) Numbers.round(slider.shareOf((Double) value), 4)
                      : value));
    } else if (kind instanceof ButtonWidget button) {
      if (!button.actions().stream().allMatch(WorkMenus::isForMenus)) {
        obey(Command.CONTINUE);
        host.relay(used.key());
      }
      for (Action action : button.actions()) {
        if (action.equals(new WorkMenus(Command.CHOOSE))) {
          view.tabOf(used.item()).ifPresent(chosen -> tab = chosen);
          choose(subject, used.key());
        } else {
          perform(action);
        }
      }
    }
  }

  public void obey(Command command) {
    if (command == Command.BACK && open != null) {
      open = null;
      return;
    }
    open = null;
    switch (command) {
      case SETTINGS -> enter(MenuPage.SETTINGS);
      case PAUSE -> enter(MenuPage.PAUSE);
      case TITLE -> {
        pages.clear();
        enter(MenuPage.TITLE);
      }
      case CONTINUE -> pages.clear();
      case NEW_GAME -> {
        if (host.canContinue()) {
          enter(MenuPage.NEW_GAME);
        } else {
          pages.clear();
        }
      }
      case ERASE -> {
        host.startOver();
        pages.clear();
      }
      case BACK -> {
        if (pages.peek() != MenuPage.TITLE) {
          pages.poll();
        }
      }
      case CHOOSE -> {}
    }
  }

  private void perform(Action action) {
    if (action instanceof WorkMenus work) {
      obey(work.command());
    } else if (action instanceof Restart) {
      host.restart();
      obey(Command.CONTINUE);
    } else if (action instanceof Quit) {
      host.quit();
    }
  }

  private void choose(Row.@Nullable Subject subject, String key) {
    if (subject instanceof Row.Pick pick && pick.setting() == Setting.LANGUAGE) {
      host.speak(pick.option());
    } else if (subject instanceof Row.Pick pick) {
      host.choose(host.settings().with(pick.setting(), pick.option()));
    } else if (subject instanceof Row.Recentre) {
      host.recentre();
    } else if (subject instanceof Row.Reset reset) {
      host.choose(keymap().reset(reset.device()));
    }
    open =
        (subject instanceof Row.Of || subject instanceof Row.Binding) && !subject.equals(open)
            ? subject
            : null;
    opener = subject instanceof Row.Pick ? opener : key;
  }

  private void enter(MenuPage page) {
    pages.remove(page);
    pages.push(page);
  }

  private Keymap keymap() {
    return Keymap.of(host.settings(), host.project());
  }

  private MenuView view() {
    Project project = host.project();
    ScreenValues values = host.values();
    return new MenuView(
        project,
        values,
        pages.element(),
        tab,
        !MenuView.listsSettings(pages.element().screen(project))
            ? List.of()
            : new Rows(
                    project,
                    project.texts(values.languageTag()),
                    host.settings(),
                    host.machine(),
                    open,
                    host.worn().orElse(null))
                .of(tab),
        host.canContinue());
  }
}
