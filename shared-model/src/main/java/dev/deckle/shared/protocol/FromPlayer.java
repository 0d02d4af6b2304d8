package dev.deckle.shared.protocol;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.schema.Id;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the player in the Game view tells the studio. */
public sealed interface FromPlayer {
  /** The {@link ToPlayer.Play#run} that it is about, or 0 while the game is stopped. */
  int run();

  /** The {@link FrameFile} holds a new picture, and keeps it until it is {@link ToPlayer.Taken}. */
  record Frame(int run, int width, int height) implements FromPlayer {}

  /**
   * How a run stands.
   *
   * @param time seconds since the level started
   * @param trace the lines since the last report
   * @param skipped how many lines before those there was no room for
   */
  record Report(
      int run,
      String level,
      double time,
      LevelEnds.@Nullable Outcome outcome,
      Pose player,
      Player.View view,
      boolean canJump,
      boolean canCrouch,
      boolean rides,
      List<TraceLine> trace,
      int skipped,
      List<Watched> watched,
      TestReport.@Nullable Run playthrough)
      implements FromPlayer {}

  /** The answer to a {@link ToPlayer.ShowEffect}. */
  record EffectFrame(Frame frame, int particles) implements FromPlayer {
    @Override
    public int run() {
      return 0;
    }
  }

  /** The answer to a {@link ToPlayer.ShowLand}. */
  record LandFrame(Frame frame) implements FromPlayer {
    @Override
    public int run() {
      return 0;
    }
  }

  /** What the person at the controls now does with the mouse. */
  record MouseUsed(int run, MouseUse use) implements FromPlayer {}

  /** The pointer is caught to look with, and free for the rest. */
  enum MouseUse {
    LOOKING,
    MENU,
    BUILDING
  }

  /** A run is over: it was stopped, a rule quit, or its playthrough ended. */
  record Ended(int run, boolean quit) implements FromPlayer {}

  /** An audition could not be heard. */
  record NoSoundDevice(int run) implements FromPlayer {}

  /**
   * How the {@link ToPlayer.Preview} of that number stands.
   *
   * @param passedOver the clips whose conditions did not hold
   */
  record Previewed(int number, double time, boolean playing, List<Id> passedOver)
      implements FromPlayer {
    @Override
    public int run() {
      return 0;
    }
  }
}
