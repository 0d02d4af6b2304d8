package dev.deckle.runtime.app;

import dev.deckle.shared.menu.Machine;
import dev.deckle.shared.strings.Language;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The player's command line. */
@Command(name = "player", description = "Plays the game.", sortOptions = false)
final class PlayerOptions {

  @Parameters(paramLabel = "PROJECT", hidden = true)
  Path folder;

  @Option(
      names = "--level",
      paramLabel = "NAME",
      description = "Start in this level, and not where the save had got to.")
  @Nullable String level;

  @Option(names = "--new-game", description = "Empty the save, and start from the beginning.")
  boolean newGame;

  @Option(
      names = "--locale",
      paramLabel = "L",
      description =
          "Use this language, such as de or pt-BR, and not the system's or the saved one. en-XA is the pseudo-language.")
  @Nullable String locale;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The window's size (default: as it was left, or 1280x720).")
  @Nullable String size;

  @Option(
      names = "--vr",
      description = "Play in a headset, through SteamVR. Without one, play in the window.")
  boolean vr;

  @Option(
      names = "--playthrough",
      paramLabel = "NAME",
      description = "Let this playthrough steer, and exit with 1 if it fails.")
  @Nullable String playthrough;

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Record the run, for a bug report.")
  @Nullable Path recording;

  @Option(
      names = "--replay",
      paramLabel = "FILE",
      description = "Repeat a recorded run, and exit with 1 if it goes another way.")
  @Nullable Path replay;

  @Option(
      names = "--headless",
      description = "Open no window. Needs --playthrough, --replay or --frames.")
  boolean headless;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "Draw N frames of one tick each, and exit.")
  @Nullable Integer frames;

  @Option(names = "--screenshot", paramLabel = "FILE.png", description = "Save the last frame.")
  @Nullable Path screenshot;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Whether a person plays. Only then are the save and the settings read and written. */
  boolean isLive() {
    return playthrough == null && replay == null && frames == null;
  }

  void check(CommandLine line) {
    require(
        size == null || Machine.SIZE.matcher(size).matches(),
        line,
        "--size must look like 1280x720.");
    require(frames == null || frames > 0, line, "--frames must be at least 1.");
    require(
        locale == null || Language.parseTag(locale).isPresent(),
        line,
        "--locale must name a known language by its tag, such as de or pt-BR.");
    require(
        !headless || !isLive(),
        line,
        "--headless needs --playthrough, --replay or --frames, or it would never end.");
    require(
        !headless || screenshot == null,
        line,
        "--headless draws nothing, so it cannot take a --screenshot.");
    require(
        replay == null || (level == null && playthrough == null && recording == null),
        line,
        "--replay repeats a run as it was, so it cannot go with --level, --playthrough or --record.");
    require(
        !vr || (!headless && playthrough == null && replay == null),
        line,
        "--vr is for a person to play, so it cannot go with --headless, --playthrough or --replay.");
    require(
        !newGame || isLive(),
        line,
        "--playthrough, --replay and --frames never touch the save, so they cannot go with --new-game.");
  }

  private static void require(boolean holds, CommandLine line, String otherwise) {
    if (!holds) {
      throw new CommandLine.ParameterException(line, otherwise);
    }
  }
}
