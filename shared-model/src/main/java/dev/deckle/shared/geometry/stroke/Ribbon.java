package dev.deckle.shared.geometry.stroke;

import com.carrotsearch.hppc.IntArrayList;
import dev.deckle.shared.geometry.mesh.Boxes;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The daubs of one stroke. They are kept flat, since there may be very many, and drawing copies
 * them as they are. Compared by value.
 */
public final class Ribbon {
  /** Numbers for each corner: its position, and then its normal. */
  public static final int STRIDE = 6;

  private final float[] corners;

  /** For each daub, how many corners there are up to its last. */
  private final int[] ends;

  private final Bounds bounds;

  Ribbon(float[] corners, int[] ends) {
    this.corners = corners;
    this.ends = ends;
    float[] box = Boxes.empty(1);
    for (int at = 0; at < corners.length; at += STRIDE) {
      Boxes.include(box, 0, corners, at);
    }
    bounds = Boxes.bounds(box, 0);
  }

  /** Callers must not write to it. */
  public float[] corners() {
    return corners;
  }

  public int cornerCount() {
    return corners.length / STRIDE;
  }

  public int daubCount() {
    return ends.length;
  }

  public int triangleCount() {
    return cornerCount() - 2 * ends.length;
  }

  public Bounds bounds() {
    return bounds;
  }

  /** Gives three numbers of corners for each triangle. */
  public void triangulate(IntConsumer corner) {
    int first = 0;
    for (int end : ends) {
      for (int last = first + 2; last < end; last++) {
        corner.accept(first);
        corner.accept(last - 1);
        corner.accept(last);
      }
      first = end;
    }
  }

  public Stream<Daub> daubs() {
    return IntStream.range(0, ends.length).mapToObj(this::daub);
  }

  /**
   * Those whose boxes come within some distance of a point. An eraser asks on every tick, so the
   * rest are never made.
   */
  Stream<Daub> daubsNear(Vec3 point, double reach) {
    float[] boxes = Boxes.empty(ends.length);
    for (int corner = 0, number = 0; corner < cornerCount(); corner++) {
      number += corner == ends[number] ? 1 : 0;
      Boxes.include(boxes, number, corners, corner * STRIDE);
    }
    return IntStream.range(0, ends.length)
        .filter(number -> Boxes.distance(boxes, number, point) <= reach)
        .mapToObj(this::daub);
  }

  private Daub daub(int number) {
    List<Daub.Corner> found = new ArrayList<>();
    for (int corner = number == 0 ? 0 : ends[number - 1]; corner < ends[number]; corner++) {
      found.add(
          new Daub.Corner(
              Vec3.at(corners, corner * STRIDE), Vec3.at(corners, corner * STRIDE + 3)));
    }
    return new Daub(found);
  }

  int[] ends() {
    return ends;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ribbon ribbon
        && Arrays.equals(ends, ribbon.ends)
        && Arrays.equals(corners, ribbon.corners);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(corners);
  }

  /** Collects daubs, and can go on after each ribbon that it gives. */
  static final class Builder {
    private final com.carrotsearch.hppc.FloatArrayList corners =
        new com.carrotsearch.hppc.FloatArrayList();
    private final IntArrayList ends = new IntArrayList();

    void add(Daub daub) {
      for (Daub.Corner corner : daub.corners()) {
        add(corner.point());
        add(corner.normal());
      }
      ends.add(corners.size() / STRIDE);
    }

    private void add(Vec3 vector) {
      corners.add((float) vector.x(), (float) vector.y());
      corners.add((float) vector.z());
    }

    int daubCount() {
      return ends.size();
    }

    Ribbon build() {
      return new Ribbon(corners.toArray(), ends.toArray());
    }
  }
}
