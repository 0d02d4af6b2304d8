package dev.deckle.runtime.platform.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.present.audio.Hearing;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.save.Saves;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.player.Jumps;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.InputAction.Button;
import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.protocol.Arrow;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Quality;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.WorkMenus;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.sound.Buses;
import dev.deckle.shared.timeline.AnimateNumber;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.ShowText;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/** Works the built-in menus, and the game behind them, with keys and a gamepad. */
class MenusTest {
  @TempDir Path folder;
  private final Yard yard = new Yard();
  private Saves saves;
  private Playback playback;
  private long now;

  /** As the player does: from the save, at the title. */
  private void launch() {
    close();
    saves = new Saves(folder);
    Run run =
        new Run(
            yard.project,
            yard,
            new Start(
                saves.game().levelIn(yard.project),
                "en",
                saves.game().progressIn(yard.project),
                1,
                null));
    run.saveTo(saves);
    run.menus().obey(WorkMenus.Command.TITLE);
    playback =
        new Playback(
            run,
            new Speakers(
                sound -> {
                  throw new AssertionError("The yard has no sounds");
                },
                () -> {}));
    playback.resumeAt(now);
    hold(PadState.AT_REST, 0.05);
  }

  @AfterEach
  void close() {
    if (saves != null) {
      saves.close();
    }
  }

  private void hold(PadState pad, double seconds) {
    for (int i = 0; i < Simulation.ticks(seconds); i++) {
      playback.steer(pad, now);
      now += TimedKeys.TICK;
      playback.advanceTo(now);
    }
  }

  private void tap(Enum<?>... keys) {
    for (Enum<?> key : keys) {
      if (key instanceof PadButton button) {
        hold(new PadState(Set.of(button), false, Vec3.ZERO, Vec3.ZERO), 0.05);
      } else {
        playback.press(key, true, now);
        hold(PadState.AT_REST, 0.05);
        playback.press(key, false, now);
      }
      hold(PadState.AT_REST, 0.05);
    }
  }

  private void pressStart() {
    hold(new PadState(Set.of(), true, Vec3.ZERO, Vec3.ZERO), 0.05);
    hold(PadState.AT_REST, 0.05);
  }

  private List<String> words() {
    return Layer.texts(playback.layers());
  }

  /** Moves the focus with the D-pad, to a widget that has some words on it or on its line. */
  private void goTo(String words, PadButton way) {
    for (int moves = 0; moves < 20; moves++) {
      ShownScreen menu = playback.run().menus().shown().orElseThrow();
      Shown at = menu.find(menu.focus()).orElseThrow();
      if (at.text().equals(words) || at.item().name().equals(words)) {
        return;
      }
      tap(way);
    }
    fail("The focus never came to " + words + " among " + words());
  }

  private void choose(String words) {
    goTo(words, PadButton.DOWN);
    tap(PadButton.A);
  }

  private void openTab(String name) {
    choose("Settings");
    goTo(name, PadButton.RIGHT);
    tap(PadButton.A);
  }

  private Vec3 feet() {
    return playback.game().world().player().pose().position();
  }

  private Variable countJumps() {
    Variable jumps = yard.variable("jumps", "scope", Variable.Scope.SAVE);
    yard.rule(
        "Count",
        null,
        new Jumps(),
        List.of(),
        new SetVariable(Ref.to(jumps), Target.PLAYER, SetVariable.Change.ADD, Expression.of(1)));
    return jumps;
  }

  private String jumps() {
    return playback.game().watched().get(0).value();
  }

  @Test
  void theTitleOffersToContinueOnlyWithASaveAndAsksBeforeErasingIt() {
    countJumps();
    launch();
    assertThat(words()).containsExactly("Test", "New game", "Settings", "Quit", "1.0");
    assertThat(playback.game().time()).isZero();
    tap(Button.SPACE);
    assertThat(jumps()).as("the key that started the game does not jump").isEqualTo("0");
    tap(Button.SPACE);

    launch();
    choose("New game");
    assertThat(words()).contains("A new game erases your progress.");
    tap(PadButton.B);
    choose("Continue");
    assertThat(words()).isEmpty();
    assertThat(jumps()).isEqualTo("1");

    launch();
    choose("New game");
    choose("Erase and start again");
    launch();
    assertThat(jumps()).isEqualTo("0");
    choose("Quit");
    assertThat(playback.isOver()).isTrue();
  }

  @Test
  void aGamepadWalksLooksPausesAndRestarts() {
    launch();
    choose("New game");
    hold(new PadState(Set.of(), false, new Vec3(0.1, 0.1, 0), new Vec3(0.1, 0, 0)), 0.5);
    assertThat(feet().horizontal().length()).as("sticks at rest").isZero();
    hold(new PadState(Set.of(), false, Vec3.ZERO, Vec3.RIGHT), 0.45);
    hold(new PadState(Set.of(), false, new Vec3(0, 0.6, 0), Vec3.ZERO), 1);
    assertThat(feet().horizontal().distance(Vec3.RIGHT.times(2)))
        .as("half speed, after a quarter turn")
        .isLessThan(0.1);

    pressStart();
    double time = playback.game().time();
    choose("Settings");
    tap(PadButton.B);
    assertThat(playback.game().time()).isEqualTo(time);
    choose("Restart the level");
    assertThat(words()).isEmpty();
    assertThat(feet().horizontal().length()).isZero();
  }

  @Test
  void downFromATabIsItsFirstSettingAndQualityIsChosenThere() {
    launch();
    openTab("Picture");
    tap(PadButton.DOWN);
    ShownScreen menu = playback.run().menus().shown().orElseThrow();
    assertThat(menu.find(menu.focus()).orElseThrow().item().name()).isEqualTo("Full screen");
    assertThat(words()).doesNotContain("Sharpening", "World curvature");

    choose("Medium");
    choose("Low");

    assertThat(playback.run().settings().quality(yard.project)).isEqualTo(Quality.LOW);
  }

  @Test
  void aGameThatOnlyATimelineBendsListsTheSliderForIt() {
    yard.timeline(0, 1, Yard.with(new AnimateNumber(), "animates", Animated.ofSky("bend.drop")));
    launch();
    openTab("Picture");

    assertThat(words()).contains("World curvature");
  }

  @Test
  void theLanguageChangesAtOnceAndTheVolumesAreKept() {
    yard.string("any", "de", "Wort");
    launch();
    openTab("Sound");
    goTo("Music", PadButton.DOWN);
    tap(Arrow.LEFT, Arrow.LEFT);
    choose("Headphones (3D sound)");
    assertThat(words()).contains("90%");
    tap(PadButton.B);
    openTab("General");
    choose("Language");
    choose("Deutsch");
    assertThat(words()).contains("Einstellungen").doesNotContain("English");

    launch();
    assertThat(saves.settings().choice(Setting.LANGUAGE)).isEqualTo("de");
    assertThat(Hearing.of(saves.settings()))
        .isEqualTo(new Hearing(1, new Buses(1, 0.81, 1, 1), true, true));
  }

  @Test
  void rebindingSwapsWithWhateverHadTheKeyAndCanBeCalledOffOrReset() {
    countJumps();
    InputAction call = yard.declare(new InputAction(Id.random(), "call", Button.E));
    launch();
    openTab("Keys and mouse");
    choose("Jump");
    assertThat(words()).contains("Press a key…");
    playback.goBack(now);
    assertThat(words()).contains("Space");
    tap(PadButton.A, Button.E, PadButton.B);
    openTab("Gamepad");
    choose("Jump");
    tap(PadButton.B);
    assertThat(words()).as("the button that was bound does not also go back").contains("Jump");

    launch();
    choose("New game");
    playback.press(Button.SPACE, true, now);
    hold(new PadState(Set.of(PadButton.A), false, Vec3.ZERO, Vec3.ZERO), 0.05);
    assertThat(playback.newest().actions())
        .containsExactlyInAnyOrder(call.id().text(), InputFrame.CROUCH);
    playback.press(Button.SPACE, false, now);
    for (Enum<?> key : List.of(Button.E, PadButton.B)) {
      hold(PadState.AT_REST, 1.5);
      tap(key);
    }
    assertThat(jumps()).isEqualTo("2");

    pressStart();
    openTab("Keys and mouse");
    choose("Reset the controls");
    assertThat(words()).containsSequence("Jump", "Space").containsSequence("call", "E");
  }

  @Test
  void aGamesOwnTextNamesTheBindingsOfTheDeviceThatWasTouchedLast() {
    yard.declare(new InputAction(Id.random(), "Call", Button.E));
    yard.rule(
        new LevelStarts(),
        new PlayTimeline(
            Ref.to(
                yard.timeline(
                    0,
                    0,
                    new ShowText(
                        yard.string(
                            "hint",
                            "en",
                            "{control:call}, {control:jump}, {control:move}, {control:left}, {control:fly}"),
                        true,
                        80,
                        5,
                        Colour.WHITE)))));
    launch();
    openTab("Keys and mouse");
    choose("Call");
    tap(Button.W, PadButton.B);
    choose("New game");
    assertThat(words()).containsExactly("X, A, Left stick, Left stick, {control:fly}");
    tap(Arrow.UP);
    assertThat(words()).containsExactly("W, Space, E A S D, A, {control:fly}");
  }

  @Test
  void theBackButtonLeavesThePauseMenu() {
    launch();
    choose("New game");
    pressStart();
    tap(PadButton.B);
    assertThat(playback.run().menus().isOpen()).isFalse();
  }

  @Test
  void losingAGamepadPausesOnlyAPlayerWhoWasUsingIt() {
    launch();
    tap(Button.ENTER);
    playback.losePad();
    assertThat(words()).isEmpty();
    tap(PadButton.A);
    playback.losePad();
    assertThat(words()).contains("Paused");
    assertThat(Layer.texts(playback.run().notices()))
        .containsExactly("The gamepad has been disconnected.");
    playback.goBack(now);
    assertThat(playback.run().notices()).isEmpty();
  }

  @Test
  void theTextSizeTheFieldOfViewAndTheShakeAreKept() {
    launch();
    openTab("Picture");
    goTo("Field of view", PadButton.DOWN);
    assertThat(words()).contains("62°");
    tap(PadButton.RIGHT, PadButton.RIGHT, PadButton.DOWN, PadButton.LEFT, PadButton.B);
    openTab("General");
    choose("Text size");
    choose("150%");
    launch();
    assertThat(saves.settings().textSize()).isEqualTo(1.5);
    assertThat(saves.settings().fieldOfView(new Player())).isCloseTo(66, within(1e-9));
    assertThat(saves.settings().share(Setting.SHAKE)).isEqualTo(0.95);
  }

  @Test
  void aRuleOpensARestyledMenuWhichShowsTheGamesVariables() {
    Variable jumps = countJumps();
    yard.project =
        MenuPage.PAUSE.restyle(
            yard.project,
            new Screen(
                Id.random(),
                "Paused",
                Screen.Use.MENU,
                List.of(
                    Widgets.widget(
                        "Jumps",
                        new ButtonWidget(
                            Widgets.showing(Expression.of(jumps)), List.of(new Quit()))))));
    yard.rule(new Jumps(), new WorkMenus(WorkMenus.Command.PAUSE));
    launch();
    choose("New game");
    tap(PadButton.A);
    hold(PadState.AT_REST, 1.5);
    assertThat(words()).containsExactly("1");
    tap(Button.ENTER);
    assertThat(playback.isOver()).isTrue();
  }

  @Test
  void aButtonOfARestyledMenuClosesItAndTheGameDoesItsActionsOnce() {
    Variable jumps = countJumps();
    Action add =
        new SetVariable(Ref.to(jumps), Target.PLAYER, SetVariable.Change.ADD, Expression.of(5));
    yard.project =
        MenuPage.PAUSE.restyle(
            yard.project,
            new Screen(
                Id.random(),
                "Paused",
                Screen.Use.MENU,
                List.of(
                    Widgets.widget(
                        "More",
                        new ButtonWidget(Widgets.showing(Expression.of(jumps)), List.of(add))))));
    launch();
    choose("New game");
    pressStart();
    tap(PadButton.A);
    assertThat(playback.run().menus().isOpen()).isFalse();
    assertThat(jumps()).isEqualTo("5");
  }

  @Test
  void glfwsSticksPointDownAndItsTriggersRestAtMinusOne() {
    ByteBuffer bytes =
        ByteBuffer.allocateDirect(GLFWGamepadState.SIZEOF).order(ByteOrder.nativeOrder());
    bytes.put(GLFWGamepadState.BUTTONS + GLFW.GLFW_GAMEPAD_BUTTON_Y, (byte) GLFW.GLFW_PRESS);
    Map.of(
            GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y,
            -1f,
            GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER,
            -1f,
            GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER,
            0.5f)
        .forEach(
            (axis, value) -> bytes.putFloat(GLFWGamepadState.AXES + Float.BYTES * axis, value));
    PadState state = Gamepads.of(new GLFWGamepadState(bytes));
    assertThat(state.held()).containsExactlyInAnyOrder(PadButton.Y, PadButton.RT);
    assertThat(state.left().y()).isEqualTo(1);
  }
}
