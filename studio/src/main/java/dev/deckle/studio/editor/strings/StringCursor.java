package dev.deckle.studio.editor.strings;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.strings.StringKey;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The cell that the localiser is in.
 *
 * @param project with whatever is being typed already in it
 * @param tag of the cell's language, or of the one being worked on where the cell is a key
 * @param count the example number of the plural form that is being typed, or else 1
 */
record StringCursor(Project project, StringKey key, String tag, double count) {
  /** Comparing the projects' texts would take most of a keystroke. */
  @Override
  @SuppressWarnings("ReferenceEquality")
  public boolean equals(@Nullable Object other) {
    return other instanceof StringCursor cursor
        && project == cursor.project
        && key.equals(cursor.key)
        && tag.equals(cursor.tag)
        && Double.compare(count, cursor.count) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(key, tag);
  }
}
