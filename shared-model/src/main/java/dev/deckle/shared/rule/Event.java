package dev.deckle.shared.rule;

import org.jspecify.annotations.Nullable;

/** Something that a rule can wait for. The catalogue lists the kinds. */
public interface Event {
  /** What it must happen to, where it happens to an object. */
  default @Nullable Target subject() {
    return null;
  }

  /** What else must take part, where something does. */
  default @Nullable Target other() {
    return null;
  }

  /** What tells it from others of its kind, such as which signal it is. */
  default @Nullable Object topic() {
    return null;
  }
}
