package dev.deckle.shared.curve;

/** Before a key, or after it. */
public enum Side {
  IN,
  OUT;

  /** The way to the neighbouring key on this side, in a list of keys and in time. */
  public int step() {
    return this == IN ? -1 : 1;
  }

  public Side other() {
    return this == IN ? OUT : IN;
  }
}
