package dev.deckle.shared.component.body;

/** A group of bodies that others can be told to pass through. The player is on its own. */
public enum CollisionLayer {
  WORLD,
  PLAYER,
  PROPS,
  DEBRIS,
  CUSTOM_1,
  CUSTOM_2,
  CUSTOM_3,
  CUSTOM_4
}
