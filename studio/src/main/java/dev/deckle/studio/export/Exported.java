package dev.deckle.studio.export;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What an export has made.
 *
 * @param playthroughs how many passed
 * @param leftOut the assets that the game does not use
 * @param warnings the problems that did not stop it
 */
public record Exported(
    List<Game> games, int playthroughs, List<Asset> leftOut, List<Problem> warnings) {
  /**
   * The game for one platform.
   *
   * @param launcher from the folder, with forward slashes
   * @param tried whether it was run here before it was put in its place
   */
  public record Game(
      Target target,
      Path folder,
      String launcher,
      long bytes,
      Path zip,
      long zipBytes,
      boolean tried) {
    public Path program() {
      return folder.resolve(launcher);
    }
  }

  /** How far the games were tried, as a sentence. */
  public String proof() {
    Optional<String> where =
        games.stream().filter(Game::tried).map(game -> game.target.label()).findFirst();
    if (playthroughs == 0) {
      return "The project has no playthroughs, so nothing has shown that the game can be won.";
    }
    return Words.count(playthroughs, "playthrough")
        + " passed"
        + where.map(system -> ", and again in the game for " + system).orElse("")
        + ".";
  }

  public static String megabytes(long bytes) {
    return Numbers.brief(bytes / 1e6, 0) + " MB";
  }
}
