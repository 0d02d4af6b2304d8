package dev.deckle.runtime.sim;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the player's hands are on, for whatever shows or steers them. Hand 0 is the one that a mouse
 * works.
 */
public final class Hands {
  public static final int COUNT = 2;

  private final @Nullable Touch[] touches = new Touch[COUNT];

  public Optional<Touch> touch(int hand) {
    return Optional.ofNullable(touches[hand]);
  }

  public Optional<Touch> using(int hand) {
    return touch(hand).filter(Touch::using);
  }

  public void set(int hand, @Nullable Touch touch) {
    touches[hand] = touch;
  }

  /** Whether a hand carries, slides or turns it. */
  public boolean hold(Entity entity) {
    return Arrays.stream(touches)
        .anyMatch(
            touch ->
                touch != null
                    && touch.using()
                    && touch.entity() == entity
                    && touch.manner().isGrip());
  }
}
