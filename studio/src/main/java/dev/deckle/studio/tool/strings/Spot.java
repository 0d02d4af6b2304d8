package dev.deckle.studio.tool.strings;

/** A place in the table as it is listed. Column 0 holds the keys. */
public record Spot(int row, int column) {
  public Spot plus(int down, int right) {
    return new Spot(row + down, column + right);
  }
}
