package dev.deckle.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.input.Cursor;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.MenuInput;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Presence;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.expression.Builtin;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.menu.PartyBar;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.HideScreen;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Setter;
import dev.deckle.shared.screen.ShowScreen;
import dev.deckle.shared.screen.UsesWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.WorkMenus;
import dev.deckle.shared.screen.shown.ScreenValues;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The screens of one attempt at a level: which are shown, and what the player does to them. */
public final class Screens {
  /** A use of a widget, and the object whose screen it is on, if it is not a menu's. */
  public record Used(Focus.Use use, @Nullable Entity carrier) {}

  private static final Set<InputAction.Button> PRESSING =
      Set.of(InputAction.Button.LEFT_MOUSE, InputAction.Button.SPACE, InputAction.Button.ENTER);

  /** In metres: by how much a hand must be the nearer to take the pointer from the other. */
  private static final double NEARER = 0.03;

  private final Stage stage;
  private final BiConsumer<Action, Cast> perform;

  /** For each menu that is open, so that going back to one finds the player where they were. */
  private final Map<Id, Focus> menuFocus = new HashMap<>();

  /** One for all signs, so that it hears the trigger go down wherever that is aimed. */
  private final Focus signFocus = new Focus();

  private final Focus barFocus = new Focus();

  /** The built-in party bar, if it is wanted, and the project that says so. */
  private Optional<Screen> builtInBar = Optional.empty();

  private @Nullable Project barMadeFor;

  private Sign.@Nullable Aim aim;
  private int aimingHand;
  private @Nullable Used used;

  /** A click that began on a widget does not also work the tool in hand. */
  private boolean triggerTaken;

  Screens(Stage stage, BiConsumer<Action, Cast> perform) {
    this.stage = stage;
    this.perform = perform;
    stage.project().all(Screen.class).stream()
        .filter(Screen::fromTheStart)
        .forEach(screen -> stage.screens.add(screen.id()));
  }

  /** The uppermost menu, which has the controls. */
  public Optional<Screen> menu() {
    return open(Screen.Use.MENU).reduce((lower, upper) -> upper);
  }

  /** The open menus that stop the world. */
  List<Screen> stopping() {
    return open(Screen.Use.MENU).filter(Screen::stopsWorld).toList();
  }

  /** That menu as it is now. */
  public Optional<ShownScreen> menu(Texts texts) {
    return menu().map(screen -> shown(screen, texts));
  }

  /** The uppermost HUD that lists the party. It has the pointer while no menu does. */
  public Optional<ShownScreen> partyBar(Texts texts) {
    return partyBar().map(screen -> shown(screen, texts));
  }

  boolean hasPartyBarAtTheBottom() {
    return partyBar().stream()
        .flatMap(bar -> bar.widgets().stream())
        .anyMatch(
            top ->
                top.framing().anchor().down() == 1
                    && top.withDescendants().anyMatch(Widget::listsParty));
  }

  private Optional<Screen> partyBar() {
    return stage.world.building().settings().isEmpty()
        ? Optional.empty()
        : open(Screen.Use.HUD).filter(Screen::listsParty).reduce((lower, upper) -> upper);
  }

  @SuppressWarnings("ReferenceEquality") // The project is only replaced by a live edit.
  private Optional<Screen> builtInBar() {
    if (barMadeFor != stage.project()) {
      barMadeFor = stage.project();
      builtInBar =
          PartyBar.own(barMadeFor).isPresent()
              ? Optional.empty()
              : Optional.of(PartyBar.builtIn(barMadeFor));
    }
    return builtInBar;
  }

  /** Says whether the bar has the pointer. It is only filled in while that is on a widget. */
  private boolean workBar(MenuInput input) {
    Screen bar = partyBar().orElse(null);
    if (bar == null) {
      return false;
    }
    ShownScreen shown =
        input.widget().isEmpty()
            ? new ShownScreen(bar, List.of(), "", false)
            : shown(bar, sourceTexts());
    barFocus.step(shown, input).ifPresent(use -> use(use, null));
    return barFocus.isHolding() || shown.find(input.widget()).isPresent();
  }

  /** What a screen over the game is bound to. */
  public ScreenValues values(Texts texts) {
    return new Bindings(stage, texts, null);
  }

  /** Where the hand pointed at a sign in the last tick. */
  public Optional<Sign.Aim> aim() {
    return Optional.ofNullable(aim);
  }

  /** The hand whose {@link #aim} that is. */
  public int aimingHand() {
    return aimingHand;
  }

  /** What the player used in the last tick. */
  public Optional<Used> used() {
    return Optional.ofNullable(used);
  }

  public ShownScreen shown(Sign sign, Texts texts) {
    // On an object, even a menu is only aimed at.
    Screen screen =
        sign.screen().use() == Screen.Use.HUD
            ? sign.screen()
            : Descriptor.with(sign.screen(), "use", Screen.Use.HUD);
    ShownScreen shown = ShownScreen.of(screen, new Bindings(stage, texts, sign.carrier()));
    return aim != null && aim.sign().carrier() == sign.carrier() ? signFocus.mark(shown) : shown;
  }

  /** The HUDs or the menus, the lowest first. */
  List<ShownScreen> shown(Screen.Use use, Texts texts) {
    return open(use).map(screen -> shown(screen, texts)).toList();
  }

  /**
   * Lets the player work the uppermost menu, or else the sign that they aim at. Returns the input
   * that is left for the world.
   */
  InputFrame step(InputFrame input) {
    used = null;
    if (input.menu().holds(MenuInput.Key.RELAYED)) {
      relay(input.menu().widget());
      return input.still(Set.of());
    }
    Sign.Aim last = aim;
    Screen menu = menu().orElse(null);
    aim = menu != null || stage.world.with(Signboard.class).isEmpty() ? null : aimAtSign(input);
    if (aim == null || last == null || aim.sign().carrier() != last.sign().carrier()) {
      signFocus.rest();
    }
    menuFocus.forEach(
        (id, focus) -> {
          if (menu == null || !id.equals(menu.id())) {
            focus.rest();
          }
        });
    if (menu != null) {
      barFocus.rest();
      menuFocus
          .computeIfAbsent(menu.id(), first -> new Focus())
          .step(shown(menu, sourceTexts()), input.menu())
          .ifPresent(use -> use(use, null));
      return input.still(besideMenu(input.actions()));
    }
    if (aim != null) {
      Entity carrier = aim.sign().carrier();
      signFocus
          .step(shown(aim.sign(), sourceTexts()), input.menu())
          .ifPresent(use -> use(use, carrier));
    }
    if (workBar(input.menu())) {
      triggerTaken = input.hand().trigger();
      return input
          .withHands(input.hand().pressing(false, false), input.otherHand())
          .with(Cursor.NONE);
    }
    Hand aiming = handOf(input, aimingHand);
    triggerTaken = aiming.trigger() && (triggerTaken || signFocus.isHolding());
    Hand left = aiming.pressing(false, aiming.grip());
    return !triggerTaken
        ? input
        : aimingHand == 0
            ? input.withHands(left, input.otherHand())
            : input.withHands(input.hand(), left);
  }

  /** Does what a button of a built-in menu has left for the game. */
  private void relay(String key) {
    Stream.of(MenuPage.values())
        .flatMap(page -> page.restyled(stage.project()).stream())
        .flatMap(screen -> ShownScreen.of(screen, values(sourceTexts())).find(key).stream())
        .findFirst()
        .ifPresent(
            pressed -> {
              if (pressed.widget().kind() instanceof ButtonWidget button) {
                stage.used = pressed.item();
                Cast cast = new Cast(stage, pressed.widget().id(), null, null);
                button.actions().stream()
                    .filter(action -> !WorkMenus.isForMenus(action))
                    .forEach(action -> perform.accept(action, cast));
              }
            });
  }

  /**
   * Either hand may point. Where both do, it is the one that has come nearer to its sign, unless a
   * click is under way.
   */
  private Sign.@Nullable Aim aimAtSign(InputFrame input) {
    Sign.Aim kept = aimOf(input, aimingHand);
    Sign.Aim other = triggerTaken ? null : aimOf(input, 1 - aimingHand);
    if (other != null && (kept == null || other.distance() < kept.distance() - NEARER)) {
      aimingHand = 1 - aimingHand;
      return other;
    }
    return kept;
  }

  private Sign.@Nullable Aim aimOf(InputFrame input, int number) {
    Hand hand = handOf(input, number);
    Presence presence = stage.world.presence();
    Player player = stage.world.player().settings(Player.class);
    // Finding the sights takes a sweep, which is spared where no sign is about.
    double within =
        player.height() + Math.abs(player.cameraHeight()) + hand.aim().position().length();
    return (number > 0 && !hand.tracked()) || !Sign.isAnyNear(stage.world, presence.eyes(), within)
        ? null
        : Sign.aimedAt(stage.world, hand.aim().movedBy(presence.sights()).ahead()).orElse(null);
  }

  private static Hand handOf(InputFrame input, int number) {
    return number == 0 ? input.hand() : input.otherHand();
  }

  /** The game's own inputs are still heard, so that the key that opened a menu can close it. */
  private Set<String> besideMenu(Set<String> actions) {
    return stage.project().settings().inputs().stream()
        .filter(named -> !PRESSING.contains(named.button()))
        .map(named -> named.id().text())
        .filter(actions::contains)
        .collect(Collectors.toSet());
  }

  /** Carries out an action, and says whether it was one of its own. */
  boolean obey(Action action) {
    if (action instanceof ShowScreen show) {
      Id screen = requireNonNull(show.screen()).id();
      stage.screens.remove(screen);
      stage.screens.add(screen);
    } else if (action instanceof HideScreen hide) {
      Id screen = requireNonNull(hide.screen()).id();
      stage.screens.remove(screen);
      menuFocus.remove(screen);
    } else {
      return false;
    }
    return true;
  }

  private void use(Focus.Use use, @Nullable Entity carrier) {
    Widget widget = use.widget().widget();
    used = new Used(use, carrier);
    stage.used = use.widget().item();
    Cast cast = new Cast(stage, widget.id(), stage.selfOf(stage.used, carrier), null);
    if (widget.kind() instanceof ButtonWidget button) {
      button.actions().forEach(action -> perform.accept(action, cast));
    } else if (widget.kind() instanceof Setter setter && setter.variable() != null) {
      Expression value =
          use.value() instanceof Double number
              ? Expression.of(number)
              : new Expression(
                  (Boolean.TRUE.equals(use.value()) ? Builtin.YES : Builtin.NO).word());
      perform.accept(
          new SetVariable(setter.variable(), Target.SELF, SetVariable.Change.SET, value), cast);
    }
    stage.world.emit(new SimEvent.Happened(UsesWidget.class, Ref.to(widget), carrier, null));
  }

  private Stream<Screen> open(Screen.Use use) {
    return Stream.concat(
            stage.world.building().settings().flatMap(party -> builtInBar()).stream(),
            stage.screens.stream().flatMap(id -> stage.project().find(id, Screen.class).stream()))
        .filter(screen -> screen.use() == use);
  }

  private ShownScreen shown(Screen screen, Texts texts) {
    ShownScreen shown = ShownScreen.of(screen, new Bindings(stage, texts, null));
    return menu().filter(top -> top.id().equals(screen.id())).isPresent()
        ? menuFocus.getOrDefault(screen.id(), new Focus()).mark(shown)
        : screen.listsParty() && menu().isEmpty() ? barFocus.mark(shown) : shown;
  }

  /**
   * The keys go the same way in every language, so that one playthrough or recording serves for
   * all.
   */
  private Texts sourceTexts() {
    return stage.project().texts(stage.project().settings().sourceLanguage());
  }
}
