package dev.deckle.studio.tool.screen;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Screen;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a drag has made of a screen so far.
 *
 * @param into the panel or list that is taking widgets in, or putting them in another order
 */
public record Dragged(Screen screen, List<Snaps.Guide> guides, @Nullable Id into) {}
