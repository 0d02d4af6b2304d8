package dev.deckle.studio.editor.context;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import java.util.function.Function;

/**
 * A screen that can be drawn in any language. Any thread can do that.
 *
 * @param layers by a language's tag; the last is the screen, and the others lie under it
 * @param strings those that it is looked at for
 * @param carriers the keys of the widgets to point out
 */
public record Subject(
    Project project,
    Function<String, List<ShownScreen>> layers,
    List<StringKey> strings,
    List<String> carriers) {}
