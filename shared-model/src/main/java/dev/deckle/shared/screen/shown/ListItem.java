package dev.deckle.shared.screen.shown;

import dev.deckle.shared.expression.Type;
import dev.deckle.shared.schema.Id;

/**
 * One repeat of a list.
 *
 * @param number from 1
 * @param level the level that it, or a list round it, stands for; otherwise {@link Type#NOTHING}
 * @param unlocked whether that level is the list's first, or it or the one before has been won
 */
public record ListItem(int number, String name, Id level, boolean unlocked) {
  /** Outside any list. */
  public static final ListItem NONE = new ListItem(0, "", Type.NOTHING, true);
}
