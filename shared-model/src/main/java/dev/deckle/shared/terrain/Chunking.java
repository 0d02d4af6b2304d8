package dev.deckle.shared.terrain;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("The pieces that the land is made in. Those that are left behind are used again ahead.")
@Label("Chunks")
public record Chunking(
    @Doc("From the left edge of the land to the right.") @Unit("m") @Range(min = 10, max = 1000)
        double width,
    @Doc("How long one chunk is.") @Unit("m") @Range(min = 10, max = 500) double depth,
    @Doc("How many exist at a time.") @Range(min = 3, max = 100) int count,
    @Doc("How many of those are behind the player.") @Range(min = 1, max = 50) int behind,
    @Doc("About how wide one square of the ground is. A chunk has at most 256 of them each way.")
        @Unit("m")
        @Range(min = 0.25, max = 50)
        double cell) {
  private static final int MOST_CELLS = 256;

  public Chunking() {
    this(150, 50, 25, 3, 2);
  }

  /** How many cells there are across. */
  public int columns() {
    return cells(width);
  }

  /** How many cells one chunk has along. */
  public int rows() {
    return cells(depth);
  }

  /**
   * The first chunk that exists while something is at a distance. One at least is ahead of its own.
   */
  public long firstFor(double distance) {
    return indexAt(distance) - Math.min(behind, count - 2);
  }

  public long indexAt(double distance) {
    return (long) Math.floor(distance / depth);
  }

  private int cells(double length) {
    return (int) Numbers.clamp(Math.rint(length / cell), 2, MOST_CELLS);
  }
}
