package dev.deckle.runtime.platform.desktop;

import dev.deckle.runtime.run.EarlyTitle;
import dev.deckle.runtime.run.Run;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.sound.Recordings;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What to play in a window, and how.
 *
 * @param icons the window's, in several sizes
 * @param earlyTitle what to show while the run is being made
 * @param run makes the run, on the thread that will step it
 * @param frames how many frames of one tick each to draw before ending; 0 to follow the clock
 * @param screenshot where to save the last frame
 */
public record Session(
    String title,
    List<BufferedImage> icons,
    Artwork pictures,
    Recordings recordings,
    Supplier<Optional<EarlyTitle>> earlyTitle,
    Supplier<Run> run,
    int frames,
    @Nullable Path screenshot) {}
