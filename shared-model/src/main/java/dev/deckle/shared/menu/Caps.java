package dev.deckle.shared.menu;

import dev.deckle.shared.component.tool.Tool;

/**
 * Names the keys or the buttons that one player has on one device, in their language. A name is
 * empty where the device has no such thing.
 */
interface Caps {
  String of(Control control);

  /** What walks. */
  String move();

  /** What turns the view. */
  default String view() {
    return look();
  }

  /** What moves a held thing nearer and further. */
  String distance();

  /** What moves a drawer or a door that is held. */
  String look();

  /** Whether it is a keyboard, which has keys of its own for building, beside the mouse's. */
  default boolean hasKeys() {
    return false;
  }

  /** What turns a tool's blades, or changes its colour. */
  default String wheel(Tool tool) {
    return distance();
  }

  /** What changes a tool's other setting. */
  default String mode() {
    return of(Control.INSPECT);
  }
}
