package dev.deckle.shared.merge;

import java.util.List;

/**
 * One value that both sides changed, each in their own way. The texts are in a designer's words.
 *
 * @param what such as: Object “Tree” › Body › Mass
 */
public record Conflict(Spot spot, String what, String mine, String theirs) {
  /** Names the same value in every version of a project, however its lists were reordered. */
  public record Spot(List<Object> keys) {}
}
