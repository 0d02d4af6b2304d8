package dev.deckle.runtime.game;

import java.util.Random;

/** The generator that {@link Random} specifies, with a state that can be read and put back. */
final class Chance extends Random {
  private static final long serialVersionUID = 1;
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final int BITS = 48;

  long state;

  Chance(long seed) {
    state = seed ^ MULTIPLIER;
  }

  @Override
  protected int next(int bits) {
    state = (state * MULTIPLIER + 11) & ((1L << BITS) - 1);
    return (int) (state >>> (BITS - bits));
  }
}
