package dev.deckle.shared.geometry.cut;

/** Which group each of some numbered things is in. */
final class Groups {
  final int[] of;
  final int count;

  Groups(int[] of, int count) {
    this.of = of;
    this.count = count;
  }

  int[] sizes() {
    int[] sizes = new int[count];
    for (int group : of) {
      sizes[group]++;
    }
    return sizes;
  }

  /** Each thing's number within its own group. */
  int[] places() {
    int[] next = new int[count];
    int[] places = new int[of.length];
    for (int i = 0; i < places.length; i++) {
      places[i] = next[of[i]]++;
    }
    return places;
  }
}
