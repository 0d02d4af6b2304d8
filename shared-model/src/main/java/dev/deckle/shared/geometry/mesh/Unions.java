package dev.deckle.shared.geometry.mesh;

/** Numbered things that are joined into groups. */
public final class Unions {
  /** Each thing leads to a lower one in its group, or is the lowest. */
  private final int[] leads;

  public Unions(int count) {
    leads = new int[count];
    for (int i = 0; i < count; i++) {
      leads[i] = i;
    }
  }

  /** Returns the joined group's lowest. */
  public int join(int one, int other) {
    int a = lowest(one);
    int b = lowest(other);
    int low = Math.min(a, b);
    leads[a + b - low] = low;
    return low;
  }

  /**
   * Joins a triangle's corners. In a mesh most already lead to one thing, or are met for the first
   * time.
   */
  public void join(int a, int b, int c) {
    int x = leads[a];
    int y = leads[b];
    int z = leads[c];
    if (x != y || y != z) {
      int low = join(join(x, y), z);
      leads[a] = low;
      leads[b] = low;
      leads[c] = low;
    }
  }

  public int lowest(int thing) {
    int at = thing;
    for (int next = leads[at]; next != at; next = leads[at]) {
      int further = leads[next];
      leads[at] = further;
      at = further;
    }
    return at;
  }

  /** Each thing's group, numbered in the order of their lowest things. */
  public Groups groups() {
    int[] of = new int[leads.length];
    int count = 0;
    for (int i = 0; i < of.length; i++) {
      of[i] = leads[i] == i ? count++ : of[leads[i]];
    }
    return new Groups(of, count);
  }
}
