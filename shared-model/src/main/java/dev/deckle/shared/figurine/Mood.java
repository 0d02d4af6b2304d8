package dev.deckle.shared.figurine;

/**
 * All that a companion's pose depends on. The shares are from 0 to 1.
 *
 * @param seconds the one clock of all of its parts
 * @param hurry how far it leans into its flight
 * @param carry how far it holds its right arm out
 * @param cheer how far it throws its arms up
 */
public record Mood(double seconds, double hurry, double carry, double cheer) {
  public static final Mood CALM = new Mood(0, 0, 0, 0);

  public Mood at(double time) {
    return new Mood(time, hurry, carry, cheer);
  }
}
