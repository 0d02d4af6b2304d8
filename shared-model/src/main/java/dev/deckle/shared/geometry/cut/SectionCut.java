package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;

/**
 * Shares one section out between the halves. Nearly all of the work is copying what lies clear of
 * the plane, so that is done on flat arrays and in runs.
 */
final class SectionCut {
  private final Halving cut;
  private final Section section;
  private final int[] pointOf;

  /** For each vertex, its side; and off the plane, its number on that side. */
  private final byte[] sides;

  private final int[] numbers;

  SectionCut(Halving cut, Section section, int[] pointOf) {
    this.cut = cut;
    this.section = section;
    this.pointOf = pointOf;
    sides = new byte[pointOf.length];
    numbers = new int[pointOf.length];
  }

  void run() {
    int below = 0;
    int above = 0;
    for (int vertex = 0; vertex < sides.length; vertex++) {
      byte side = cut.sides[pointOf[vertex]];
      sides[vertex] = side;
      numbers[vertex] = side < 0 ? below++ : side > 0 ? above++ : -1;
    }
    if (below == sides.length || above == sides.length) {
      Arrays.setAll(numbers, vertex -> cut.numbers[pointOf[vertex]]);
      (below > 0 ? cut.below : cut.above).add(section, numbers);
      return;
    }
    Share lower = new Share(cut.below, below);
    Share upper = new Share(cut.above, above);
    sortTriangles(lower, upper);
    lower.allocate();
    upper.allocate();
    copyVertices(lower, upper);
    lower.finish();
    upper.finish();
  }

  private void sortTriangles(Share lower, Share upper) {
    int[] indices = section.indices();
    for (int start = 0, end; start < indices.length; start = end) {
      int sum = sumOfSides(indices, start);
      end = start + 3;
      if (sum == 3 || sum == -3) {
        while (end < indices.length && sumOfSides(indices, end) == sum) {
          end += 3;
        }
        (sum < 0 ? lower : upper).keepRun(start, end);
      } else {
        clip(start, lower, upper);
      }
    }
  }

  private int sumOfSides(int[] indices, int at) {
    return sides[indices[at]] + sides[indices[at + 1]] + sides[indices[at + 2]];
  }

  private void clip(int at, Share lower, Share upper) {
    int[] indices = section.indices();
    int a = sides[indices[at]];
    int b = sides[indices[at + 1]];
    int c = sides[indices[at + 2]];
    if (a == 0 && b == 0 && c == 0) {
      (cut.behind(section.triangle(at / 3)).side < 0 ? lower : upper).keep(at);
    }
    if (a < 0 || b < 0 || c < 0) {
      lower.keep(at);
    }
    if (a > 0 || b > 0 || c > 0) {
      upper.keep(at);
    }
  }

  private void copyVertices(Share lower, Share upper) {
    for (int start = 0, end; start < sides.length; start = end) {
      byte side = sides[start];
      end = start + 1;
      while (end < sides.length && sides[end] == side) {
        end++;
      }
      if (side != 0) {
        Share share = side < 0 ? lower : upper;
        int first = numbers[start];
        System.arraycopy(
            section.vertices(),
            start * Section.STRIDE,
            share.vertices,
            first * Section.STRIDE,
            (end - start) * Section.STRIDE);
        int[] points = share.points;
        for (int vertex = start; vertex < end; vertex++) {
          points[first + vertex - start] = cut.numbers[pointOf[vertex]];
        }
      }
    }
  }

  /** One half's part of the section. What is made at the plane comes after what is copied. */
  private final class Share {
    float[] vertices = new float[0];
    int[] points = new int[0];
    private final Half half;
    private final int copied;

    /** The start and the end of each run of the section's indices that lies clear of the plane. */
    private final IntArrayList runs = new IntArrayList();

    private int clearIndices;
    private final IntArrayList madeIndices = new IntArrayList();

    /**
     * The ends of each edge on which a vertex is made, with the same one twice for a vertex in the
     * plane.
     */
    private final IntArrayList ends = new IntArrayList();

    private final LongIntHashMap made = new LongIntHashMap();
    private final IntArrayList rimPoints = new IntArrayList();
    private final int[] polygon = new int[4];

    Share(Half half, int copied) {
      this.half = half;
      this.copied = copied;
    }

    void keepRun(int start, int end) {
      runs.add(start, end);
      clearIndices += end - start;
    }

    /** Keeps this side's part of a triangle. */
    void keep(int at) {
      int size = 0;
      for (int i = 0; i < 3; i++) {
        int here = section.indices()[at + i];
        int next = section.indices()[at + (i + 1) % 3];
        if (sides[here] != -half.side) {
          polygon[size++] = sides[here] == 0 ? inPlane(here, here) : numbers[here];
        }
        if (sides[here] * sides[next] < 0) {
          polygon[size++] = inPlane(Math.min(here, next), Math.max(here, next));
        }
      }
      for (int i = 0; i < size; i++) {
        int here = polygon[i];
        int next = polygon[(i + 1) % size];
        if (here >= copied && next >= copied && !cut.isOfASheet(rimPoints.get(here - copied))) {
          half.open.add(rimPoints.get(next - copied), rimPoints.get(here - copied));
        }
        if (i >= 2) {
          madeIndices.add(polygon[0], polygon[i - 1]);
          madeIndices.add(here);
        }
      }
    }

    void allocate() {
      vertices = new float[(copied + rimPoints.size()) * Section.STRIDE];
      points = new int[copied + rimPoints.size()];
    }

    void finish() {
      for (int i = 0; i < rimPoints.size(); i++) {
        int start = (copied + i) * Section.STRIDE;
        blend(ends.get(2 * i), ends.get(2 * i + 1), start);
        cut.rim.copyPosition(rimPoints.get(i), vertices, start);
        points[copied + i] = half.number(rimPoints.get(i));
      }
      half.add(new Section(section.surface(), vertices, indices()), points);
    }

    private int[] indices() {
      int[] source = section.indices();
      int[] indices = new int[clearIndices + madeIndices.size()];
      int at = 0;
      for (int run = 0; run < runs.size(); run += 2) {
        for (int i = runs.get(run), end = runs.get(run + 1); i < end; i++) {
          indices[at++] = numbers[source[i]];
        }
      }
      System.arraycopy(madeIndices.buffer, 0, indices, at, madeIndices.size());
      return indices;
    }

    private int inPlane(int from, int to) {
      int slot = made.indexOf(Edges.key(from, to));
      if (made.indexExists(slot)) {
        return made.indexGet(slot);
      }
      made.indexInsert(slot, Edges.key(from, to), copied + rimPoints.size());
      ends.add(from, to);
      rimPoints.add(cut.rim.between(pointOf[from], pointOf[to]));
      return copied + rimPoints.size() - 1;
    }

    private void blend(int from, int to, int start) {
      float share = (float) cut.rim.share(pointOf[from], pointOf[to]);
      float[] source = section.vertices();
      for (int i = Section.NORMAL; i < Section.STRIDE; i++) {
        float first = source[from * Section.STRIDE + i];
        vertices[start + i] = first + (source[to * Section.STRIDE + i] - first) * share;
      }
      Section.put(
          vertices, start + Section.NORMAL, Vec3.at(vertices, start + Section.NORMAL).unit());
    }
  }
}
