package dev.deckle.shared.screen.shown;

import dev.deckle.shared.expression.Type;
import dev.deckle.shared.schema.Id;
import org.jspecify.annotations.Nullable;

/**
 * One repeat of a list.
 *
 * @param number from 1
 * @param level the level that it, or a list round it, stands for; otherwise {@link Type#NOTHING}
 * @param unlocked whether that level is the list's first, or it or the one before has been won
 * @param member the character that it, or a list round it, stands for
 */
public record ListItem(
    int number, String name, Id level, boolean unlocked, @Nullable Member member) {
  public ListItem(int number, String name, Id level, boolean unlocked) {
    this(number, name, level, unlocked, null);
  }

  /** Outside any list. */
  public static final ListItem NONE = new ListItem(0, "", Type.NOTHING, true);
}
