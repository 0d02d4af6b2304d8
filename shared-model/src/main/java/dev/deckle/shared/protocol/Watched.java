package dev.deckle.shared.protocol;

/**
 * A variable's value in a running game.
 *
 * @param owner the object's name, for a variable that belongs to each object; otherwise empty
 */
public record Watched(String variableId, String owner, String value) {}
