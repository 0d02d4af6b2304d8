package dev.deckle.runtime.input;

import java.util.List;

/**
 * What a player does to screens in one tick. Whatever draws a screen finds the widget under the
 * pointer, so a run depends on no window's shape and on no font.
 *
 * @param widget the key of the widget under the pointer, or empty
 * @param along how far along a slider the pointer is, from 0 to 1
 * @param keys those that are held down, in the order of their declaration
 */
public record MenuInput(String widget, double along, List<Key> keys) {
  public static final MenuInput NONE = new MenuInput("", 0, List.of());

  /** The buttons of a menu, whichever device has them. */
  public enum Key {
    CLICK,
    ACCEPT,
    BACK,
    UP,
    DOWN,
    LEFT,
    RIGHT,
    NEXT,
    /** No device has this one. The widget was pressed on a built-in menu, which has now closed. */
    RELAYED
  }

  public MenuInput {
    keys = keys.stream().distinct().sorted().toList();
  }

  public static MenuInput pressing(Key... keys) {
    return new MenuInput("", 0, List.of(keys));
  }

  public static MenuInput relaying(String widget) {
    return new MenuInput(widget, 0, List.of(Key.RELAYED));
  }

  public boolean holds(Key key) {
    return keys.contains(key);
  }
}
