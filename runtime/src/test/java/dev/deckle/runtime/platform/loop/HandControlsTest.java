package dev.deckle.runtime.platform.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.save.Saves;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.flight.WorkProjectile;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.Note;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.rule.BecomesTrue;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandControlsTest {
  private static final Vec3 AHEAD = new Vec3(0, 1.62, -1.2);

  @TempDir Path folder;
  private final Yard yard = new Yard();
  private Playback playback;
  private PadState pad = PadState.AT_REST;
  private long now;

  private void crate() {
    yard.box("Crate", AHEAD, Vec3.ONE.times(0.3), new Body(), new Holdable());
  }

  private void start() {
    Run run = new Run(yard.project, yard, Start.fresh(yard.level().id(), "en"));
    playback =
        new Playback(
            run,
            new Speakers(
                sound -> {
                  throw new AssertionError("Nothing is mixed");
                },
                () -> {}));
    playback.resumeAt(now);
    play(0.1);
  }

  private void play(double seconds) {
    for (int i = 0; i < Simulation.ticks(seconds); i++) {
      playback.steer(pad, now);
      now += TimedKeys.TICK;
      playback.advanceTo(now);
    }
  }

  private void set(Enum<?> key, boolean down) {
    playback.press(key, down, now);
    play(0.4);
  }

  private void tap(Enum<?> key) {
    set(key, true);
    set(key, false);
  }

  private void lean(Vec3 right, PadButton... held) {
    pad = new PadState(Set.of(held), false, Vec3.ZERO, right);
    play(0.45);
  }

  private Entity held() {
    return playback.game().world().hands().using(0).orElseThrow().entity();
  }

  private List<String> words() {
    return Layer.texts(playback.layers());
  }

  @Test
  void theWheelAndTheMouseMoveWhatIsHeldAndNotTheToolOrTheView() {
    crate();
    start();
    Pose aim = playback.newest().hand().aim();
    set(InputAction.Button.RIGHT_MOUSE, true);
    playback.controls().point(0, 0, 3);
    set(InputAction.Button.R, true);
    playback.controls().point(0, 250, 0);
    play(1);
    assertThat(held().pose().position().z()).isCloseTo(AHEAD.z() - 0.36, within(0.02));
    assertThat(held().pose().rotation().turn(Vec3.BACK).y())
        .as("its near side has gone up")
        .isGreaterThan(0.99);
    assertThat(playback.newest().hand().aim()).isEqualTo(aim);

    set(InputAction.Button.RIGHT_MOUSE, false);
    playback.controls().point(250, 0, 0);
    assertThat(playback.newest().hand().aim()).isNotEqualTo(aim);
  }

  @Test
  void aGamepadDoesTheSameAndIsNamedInThePrompts() {
    crate();
    start();
    lean(Vec3.ZERO, PadButton.RT);
    assertThat(words()).contains("RT", "LB / RB", "Left stick");
    lean(Vec3.ZERO, PadButton.RT, PadButton.RB);
    lean(Vec3.ZERO, PadButton.RT, PadButton.LEFT_STICK);
    lean(Vec3.RIGHT, PadButton.RT, PadButton.LEFT_STICK);
    lean(Vec3.ZERO, PadButton.RT);
    assertThat(held().pose().position().distance(AHEAD.plus(Vec3.FORWARD.times(0.54))))
        .isLessThan(0.05);
    assertThat(held().pose().rotation().turn(Vec3.BACK).x()).isGreaterThan(0.95);
  }

  @Test
  void eachPromptStopsOnceItIsLearnedAndStaysLearned() {
    yard.box("Shelf", AHEAD.plus(new Vec3(0, -0.2, 0)), new Vec3(1, 0.1, 1), new Body());
    crate();
    start();
    try (Saves saves = new Saves(folder)) {
      playback.run().saveTo(saves);
      playback.run().choose(new PlayerSettings(new TreeMap<>(Map.of("keys.use", "f"))));
      for (int i = 0; i < 3; i++) {
        assertThat(words()).containsExactly("F", "Hold to pick up");
        set(InputAction.Button.F, true);
        playback.controls().point(0, 0, i % 2 == 0 ? 1 : -1);
        play(0.3);
        assertThat(words()).contains("Let go to drop or throw", "Nearer or further");
        set(InputAction.Button.F, false);
      }
    }
    start();
    try (Saves saves = new Saves(folder)) {
      playback.run().saveTo(saves);
      assertThat(words()).isEmpty();
      set(InputAction.Button.F, true);
      assertThat(words()).containsExactly("R", "Hold to turn it over");
      playback.run().choose(saves.settings().with(Setting.PROMPTS, true));
      assertThat(words()).contains("Let go to drop or throw");
    }
  }

  @Test
  void aRiderIsToldHowToLaunchSteerAndBoostForThreeFlights() {
    SceneObject bolt = yard.box("Bolt", new Vec3(0, 50, 0), Vec3.ONE, new Projectile());
    yard.rule(
        "Reload",
        null,
        new BecomesTrue(),
        List.of(
            new Compare(
                new Expression(Expression.of(bolt).text() + ".distance"),
                Comparison.MORE,
                Expression.of(20))),
        new WorkProjectile(WorkProjectile.Order.RELOAD, Target.of(bolt)));
    start();
    for (int flight = 0; flight < 3; flight++) {
      play(0.1);
      assertThat(words()).contains("Aim", "Hold to charge, let go to launch");
      set(InputAction.Button.LEFT_MOUSE, true);
      set(InputAction.Button.LEFT_MOUSE, false);
      assertThat(words()).contains("Steer", "Hold to boost");
      play(1.5);
    }
    assertThat(words()).isEmpty();
    set(InputAction.Button.LEFT_MOUSE, true);
    set(InputAction.Button.LEFT_MOUSE, false);
    assertThat(words()).contains("Hold to boost").doesNotContain("Steer");
  }

  @Test
  void aLockedDrawerSaysSoRattlesAndTeachesNothing() {
    Sound file =
        yard.put(Yard.with(new Sound(), "subtitle", yard.string("rattle", "en", "It rattles")));
    SoundEvent rattle = yard.put(Yard.with(new SoundEvent(), "variations", List.of(Ref.to(file))));
    yard.put(
        Yard.with(
            new HandStyle(Id.random(), Interactive.Manner.SLIDE),
            "lessons",
            1,
            "rattleSound",
            Ref.to(rattle)));
    yard.box(
        "Drawer", AHEAD, Vec3.ONE.times(0.3), new Body(), Yard.with(new Slider(), "locked", true));
    start();
    set(InputAction.Button.LEFT_MOUSE, true);
    assertThat(words()).containsExactly("Locked", "It rattles");
    set(InputAction.Button.LEFT_MOUSE, false);
    assertThat(words()).contains("Hold to slide");
  }

  @Test
  void aNoteIsReadInThePlayersLanguageUntilTheNextPress() {
    yard.box(
        "Letter",
        AHEAD,
        Vec3.ONE.times(0.3),
        new Note(yard.string("letter", "en", "Look up", "de", "Sieh hinauf"), 2));
    start();
    tap(InputAction.Button.LEFT_MOUSE);
    assertThat(words()).containsExactly("Look up", "Left mouse button", "Put it down");
    playback.run().setLanguage("de");
    assertThat(words()).containsExactly("Sieh hinauf", "Linke Maustaste", "Weglegen");
    tap(InputAction.Button.LEFT_MOUSE);
    assertThat(words()).containsExactly("Linke Maustaste", "Lesen");
  }
}
