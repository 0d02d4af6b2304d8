package dev.deckle.studio.export;

import java.util.List;

/**
 * How far an export has got.
 *
 * @param steps all of them, in words
 * @param step the index of the one that is under way
 * @param share how much of that is done, from 0 to 1, or {@link #UNKNOWN}
 */
public record Headway(List<String> steps, int step, double share) {
  public static final double UNKNOWN = -1;

  public String doing() {
    return steps.get(step);
  }
}
