package dev.deckle.runtime.platform.desktop;

import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What to play, and how.
 *
 * @param playthrough steers instead of the player, and ends the run
 * @param frames how many frames of one tick each to draw before ending; 0 to follow the clock
 * @param screenshot where to save the last frame
 */
public record Session(
    Project project,
    Meshes meshes,
    Pictures pictures,
    Level level,
    String languageTag,
    @Nullable Playthrough playthrough,
    int frames,
    @Nullable Path screenshot) {
  /** Whether a person is at the controls. */
  boolean isLive() {
    return playthrough == null && frames == 0;
  }
}
