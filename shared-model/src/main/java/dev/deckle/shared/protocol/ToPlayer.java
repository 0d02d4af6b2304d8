package dev.deckle.shared.protocol;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.vision.Vision;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the studio tells the player in its Game view. */
public sealed interface ToPlayer {
  /**
   * What has changed in the project since the last edit, or at first the whole of it.
   *
   * @param parts JSON text by file
   * @param gone the files that the project no longer has
   */
  record Edit(Map<String, String> parts, List<String> gone) implements ToPlayer {}

  /** Draws a level as it is before its first tick. */
  record Show(Id level) implements ToPlayer {}

  /**
   * Shows a level with one timeline playing in it, and no rules.
   *
   * @param number goes up with each press of play and each scrub. The same number again leaves the
   *     time alone
   * @param trials what variables start at, as expressions by the variable's id
   * @param solo the only tracks and groups to play, if there are any
   * @param speed zero holds the moment
   * @param viewer where to see it from, in place of the game's own camera
   */
  record Preview(
      int number,
      Id level,
      Id timeline,
      String languageTag,
      Map<String, String> trials,
      List<Id> solo,
      double time,
      double speed,
      boolean loops,
      @Nullable Pose viewer)
      implements ToPlayer {}

  /**
   * Asks for one picture of a particle effect by itself. Whatever else the player does goes on.
   *
   * @param effect as JSON text, so that it needs no project and waits for no check
   * @param time seconds since it started
   * @param carried whether it is moved about
   * @param sky lights it, and is behind it unless it is to be dark there
   */
  record ShowEffect(
      String effect,
      double time,
      boolean carried,
      Pose eye,
      double fieldOfView,
      Sky sky,
      boolean dark,
      Size size)
      implements ToPlayer {}

  /**
   * Asks for one picture of a terrain with what stands on it, under the sky of a level that lays
   * it. Whatever else the player does goes on.
   *
   * @param distance how far down the land the player would be
   * @param eye in the land's own space
   */
  record ShowLand(
      Id terrain, @Nullable Id level, double distance, Pose eye, double fieldOfView, Size size)
      implements ToPlayer {}

  /**
   * Starts a run, with a throw-away save.
   *
   * @param run the number that whatever is said about it carries, from 1
   * @param from where the player's feet start, and which way they look
   * @param playthrough steers instead of the person
   * @param recording the file that the input is recorded to
   */
  record Play(
      int run,
      Id level,
      String languageTag,
      @Nullable Pose from,
      @Nullable Id playthrough,
      @Nullable String recording)
      implements ToPlayer {}

  /** The buttons above the picture. */
  record Control(Order order) implements ToPlayer {}

  /** What a run can be told to do. */
  enum Order {
    PAUSE,
    RESUME,
    STEP,
    RESTART,
    STOP
  }

  /** Whether the mouse and the keys work a simulated headset, in this run and in later ones. */
  record SimulateVr(boolean on) implements ToPlayer {}

  /**
   * Whose eyes every picture of a level is seen with, from now on.
   *
   * @param kind null for full colour vision
   * @param corrected whether that player has their correction at full strength
   */
  record SimulateSight(@Nullable Vision kind, boolean corrected) implements ToPlayer {}

  /** Changes the running game's language. */
  record Speak(String languageTag) implements ToPlayer {}

  /** Plays a file that has been shared, beside any game and in place of the last. */
  record Audition(FileRef file, double volume, double rate, boolean loops) implements ToPlayer {}

  /** Ends the audition. */
  record Hush() implements ToPlayer {}

  /** The picture's size in pixels; zero while nobody can see it. */
  record Size(int width, int height) implements ToPlayer {}

  /** The last frame has been copied out, so the next may take its place. */
  record Taken() implements ToPlayer {}

  /** A key or a mouse button goes down or up. */
  record Press(InputAction.Button button, boolean down) implements ToPlayer {}

  /** An arrow key goes down or up. */
  record PressArrow(Arrow arrow, boolean down) implements ToPlayer {}

  /**
   * Where the free pointer is, by shares of the picture's width from the left and of its height
   * from the top.
   */
  record Hover(double across, double down) implements ToPlayer {}

  /** Escape has been pressed in one of the game's menus. */
  record Back() implements ToPlayer {}

  /** The view has lost the keyboard, so whatever was down will not be heard going up. */
  record LetGo() implements ToPlayer {}

  /** The mouse has moved, in pixels, and its wheel has turned, in notches away from the hand. */
  record Point(double right, double up, int notches) implements ToPlayer {}
}
