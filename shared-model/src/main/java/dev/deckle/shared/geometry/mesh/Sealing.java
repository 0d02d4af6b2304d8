package dev.deckle.shared.geometry.mesh;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;

/**
 * Finds the sections that show nothing but the fronts of their triangles to an eye outside them.
 */
public final class Sealing {
  /**
   * Positions are rounded to this many in a metre. Two that are rounded apart only make a sealed
   * section pass for open.
   */
  private static final double FINENESS = 1e4;

  /** In cubic metres. A sheet with two faces holds nothing, but for rounding. */
  private static final double NOTHING = 1e-9;

  private Sealing() {}

  /**
   * Whether each of its shells is closed, and faces outwards. An open one, as every cut's piece is,
   * costs only one pass.
   */
  public static boolean isSealed(Section section) {
    long[] keys = new long[section.vertexCount()];
    Arrays.setAll(keys, vertex -> keyOf(section.position(vertex)));
    return pairsItsEdges(section.indices(), keys) && facesOutwards(section, keys);
  }

  /** Each edge adds a hash that the same edge, run the other way, takes off again. */
  private static boolean pairsItsEdges(int[] corners, long[] keys) {
    long sum = 0;
    for (int i = 0; i < corners.length; i++) {
      long from = keys[corners[i]];
      long to = keys[corners[i % 3 == 2 ? i - 2 : i + 1]];
      sum += mixed(from + 3 * to) - mixed(to + 3 * from);
    }
    return sum == 0;
  }

  private static boolean facesOutwards(Section section, long[] keys) {
    Unions shells = new Unions(keys.length);
    LongIntHashMap firsts = new LongIntHashMap();
    for (int vertex = 0; vertex < keys.length; vertex++) {
      firsts.putIfAbsent(keys[vertex], vertex);
      shells.join(vertex, firsts.get(keys[vertex]));
    }
    int[] corners = section.indices();
    for (int i = 0; i < corners.length; i += 3) {
      shells.join(corners[i], corners[i + 1], corners[i + 2]);
    }
    double[] volumes = new double[keys.length];
    for (int triangle = 0; triangle < section.triangleCount(); triangle++) {
      int shell = shells.lowest(corners[3 * triangle]);
      volumes[shell] += section.triangle(triangle).volumeFrom(section.position(shell));
    }
    return Arrays.stream(volumes).allMatch(volume -> volume > -NOTHING);
  }

  private static long keyOf(Vec3 position) {
    return mixed(
        mixed(mixed(Math.round(position.x() * FINENESS)) + Math.round(position.y() * FINENESS))
            + Math.round(position.z() * FINENESS));
  }

  private static long mixed(long bits) {
    long spread = (bits ^ bits >>> 31) * 0x9E3779B97F4A7C15L + 1;
    spread = (spread ^ spread >>> 29) * 0xD6E8FEB86659FD93L;
    return spread ^ spread >>> 32;
  }
}
