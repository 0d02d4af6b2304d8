package dev.deckle.studio.export;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One game to make.
 *
 * @param out the game's folder. Its zip goes beside that.
 * @param jdk what a checkout builds the player image from, in place of the pinned JDK
 */
public record Order(Target target, Path out, @Nullable Path jdk) {}
