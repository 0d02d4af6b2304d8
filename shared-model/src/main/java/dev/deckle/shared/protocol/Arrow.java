package dev.deckle.shared.protocol;

/** The arrow keys, which always walk, and which no input can be bound to. */
public enum Arrow {
  UP,
  DOWN,
  LEFT,
  RIGHT
}
