package dev.deckle.shared.geometry.mesh;

/** Which group each of some numbered things is in. */
public final class Groups {
  public final int[] of;
  public final int count;

  public Groups(int[] of, int count) {
    this.of = of;
    this.count = count;
  }

  public int[] sizes() {
    int[] sizes = new int[count];
    for (int group : of) {
      sizes[group]++;
    }
    return sizes;
  }

  /** Each thing's number within its own group. */
  public int[] places() {
    int[] next = new int[count];
    int[] places = new int[of.length];
    for (int i = 0; i < places.length; i++) {
      places[i] = next[of[i]]++;
    }
    return places;
  }
}
