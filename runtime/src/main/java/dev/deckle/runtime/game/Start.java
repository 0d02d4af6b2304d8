package dev.deckle.runtime.game;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.schema.Id;
import org.jspecify.annotations.Nullable;

/**
 * All that a run begins with. The same start and the same input give the same run.
 *
 * @param from where the player's feet are put, and which way they look, in the first level
 * @param world that level as the player left it
 */
public record Start(
    Id level,
    String languageTag,
    Progress progress,
    long seed,
    @Nullable Pose from,
    @Nullable Keepsakes world) {
  public Start(Id level, String languageTag, Progress progress, long seed, @Nullable Pose from) {
    this(level, languageTag, progress, seed, from, null);
  }

  /** With an empty save and a fixed seed, as a playthrough has. */
  public static Start fresh(Id level, String languageTag) {
    return new Start(level, languageTag, Progress.NONE, 1, null);
  }
}
