package dev.deckle.studio.editor.strings;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.strings.StringKey;

/**
 * The cell that the localiser is in.
 *
 * @param project with whatever is being typed already in it
 * @param tag of the cell's language, or of the one being worked on where the cell is a key
 * @param count the example number of the plural form that is being typed, or else 1
 */
record StringCursor(Project project, StringKey key, String tag, double count) {}
