package dev.deckle.shared.geometry.cut;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongHashSet;
import dev.deckle.shared.geometry.mesh.Groups;
import dev.deckle.shared.geometry.mesh.Polygons;
import dev.deckle.shared.geometry.mesh.Unions;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The separate surfaces of a piece, and what holds them together. Callers must not write to the
 * arrays.
 */
final class Shells {
  /**
   * A shell is a sheet once its openings come to this share of its area: a dome is, but a box with
   * no bottom is not.
   */
  static final double SHEET_OPENNESS = 1.0 / 3;

  final Groups points;

  /** Those that are too open to have an inside. */
  final BitSet sheets;

  /** Those that have never touched the main body, such as loose leaves or the wall of a cavity. */
  final BitSet floating;

  /** Pairs of shells that touch. */
  final int[] links;

  Shells(Groups points, BitSet sheets, BitSet floating, int[] links) {
    this.points = points;
    this.sheets = sheets;
    this.floating = floating;
    this.links = links;
  }

  /** Those of a whole model, where surfaces that come within {@code reach} touch. */
  static Shells of(Welded surface, double reach) {
    Groups points = surface.shells();
    ShellGaps gaps = new ShellGaps(surface, points, reach);
    BitSet all = new BitSet();
    all.set(0, points.count);
    return new Shells(points, sheets(surface, points, gaps), all, gaps.touchingAmong(all).toArray())
        .withABody(gaps);
  }

  int count() {
    return points.count;
  }

  /**
   * Those of one half of a cut. A cut brings nothing closer, so only what it went through is
   * measured again.
   *
   * @param origins for each of the half's points, one of the whole's that was in the same shell
   * @param severed the whole's shells that the plane met
   */
  Shells after(Groups fresh, int[] origins, BitSet severed, ShellGaps gaps) {
    IntArrayList[] heirs = new IntArrayList[count()];
    Arrays.setAll(heirs, shell -> new IntArrayList(1));
    LongHashSet known = new LongHashSet();
    BitSet solid = new BitSet();
    BitSet held = new BitSet();
    BitSet changed = new BitSet();
    long last = -1;
    for (int point = 0; point < origins.length; point++) {
      int old = points.of[origins[point]];
      int heir = fresh.of[point];
      long descent = (long) old << 32 | heir;
      if (descent != last && known.add(descent)) {
        heirs[old].add(heir);
        solid.set(heir, solid.get(heir) || !sheets.get(old));
        held.set(heir, held.get(heir) || !floating.get(old));
        changed.set(heir, changed.get(heir) || severed.get(old));
      }
      last = descent;
    }
    IntArrayList kept = gaps.touchingAmong(changed);
    for (int i = 0; i < links.length; i += 2) {
      if (!severed.get(links[i]) || !severed.get(links[i + 1])) {
        boolean certain = heirs[links[i]].size() == 1 && heirs[links[i + 1]].size() == 1;
        for (int one : heirs[links[i]].toArray()) {
          for (int other : heirs[links[i + 1]].toArray()) {
            if (certain || gaps.touch(one, other)) {
              kept.add(one, other);
            }
          }
        }
      }
    }
    solid.flip(0, fresh.count);
    held.flip(0, fresh.count);
    return new Shells(fresh, solid, held, kept.toArray()).withABody(gaps);
  }

  /**
   * Which piece each shell is in. What touches is one piece, and what floats joins its nearest
   * neighbour.
   */
  Groups pieces(ShellGaps gaps) {
    Unions pieces = touching();
    BitSet bodies = new BitSet();
    IntStream.range(0, count())
        .filter(shell -> !floating.get(shell))
        .forEach(shell -> bodies.set(pieces.lowest(shell)));
    if (bodies.cardinality() <= 1) {
      return new Groups(new int[count()], 1);
    }
    // In each round every group that is still adrift joins another, so there are few rounds.
    for (Groups groups = pieces.groups();
        groups.count > bodies.cardinality();
        groups = pieces.groups()) {
      int[] links = gaps.nearestLinks(groups, shell -> !bodies.get(pieces.lowest(shell)));
      for (int i = 0; i < links.length; i += 2) {
        int adrift = pieces.lowest(links[i]);
        int neighbour = pieces.lowest(links[i + 1]);
        if (!bodies.get(adrift)) {
          boolean held = bodies.get(neighbour);
          bodies.clear(neighbour);
          bodies.set(pieces.join(adrift, neighbour), held);
        }
      }
    }
    return pieces.groups();
  }

  /** The shells of each piece, numbered afresh as {@link Welded#parted} numbers its points. */
  List<Shells> parted(Groups pieces, Groups pointsByPiece) {
    int[] places = pieces.places();
    int[] pointPlaces = pointsByPiece.places();
    int[][] shellOf =
        Arrays.stream(pointsByPiece.sizes()).mapToObj(int[]::new).toArray(int[][]::new);
    for (int point = 0; point < pointPlaces.length; point++) {
      shellOf[pointsByPiece.of[point]][pointPlaces[point]] = places[points.of[point]];
    }
    IntArrayList[] linked =
        Stream.generate(IntArrayList::new).limit(pieces.count).toArray(IntArrayList[]::new);
    for (int shell : links) {
      linked[pieces.of[shell]].add(places[shell]);
    }
    int[] sizes = pieces.sizes();
    List<Shells> parts =
        IntStream.range(0, pieces.count)
            .mapToObj(
                piece ->
                    new Shells(
                        new Groups(shellOf[piece], sizes[piece]),
                        new BitSet(),
                        new BitSet(),
                        linked[piece].toArray()))
            .toList();
    sheets.stream().forEach(shell -> parts.get(pieces.of[shell]).sheets.set(places[shell]));
    floating.stream().forEach(shell -> parts.get(pieces.of[shell]).floating.set(places[shell]));
    return parts;
  }

  private Unions touching() {
    Unions unions = new Unions(count());
    for (int i = 0; i < links.length; i += 2) {
      unions.join(links[i], links[i + 1]);
    }
    return unions;
  }

  /** Where everything floats, the touching shells with the most area become the main body. */
  private Shells withABody(ShellGaps gaps) {
    if (floating.cardinality() < count()) {
      return this;
    }
    Groups groups = touching().groups();
    double[] areas = new double[groups.count];
    for (int shell = 0; groups.count > 1 && shell < count(); shell++) {
      areas[groups.of[shell]] += gaps.area(shell);
    }
    int main =
        IntStream.range(0, areas.length)
            .reduce((best, next) -> areas[next] > areas[best] ? next : best)
            .orElse(0);
    BitSet others = new BitSet();
    IntStream.range(0, count()).filter(shell -> groups.of[shell] != main).forEach(others::set);
    return new Shells(points, sheets, others, links);
  }

  private static BitSet sheets(Welded surface, Groups points, ShellGaps gaps) {
    double[] openings = new double[points.count];
    for (int[] loop : Loops.roundOpenings(surface.corners())) {
      openings[points.of[loop[0]]] +=
          Polygons.areaNormal(Arrays.stream(loop).mapToObj(surface::point).toList()).length() / 2;
    }
    BitSet sheets = new BitSet();
    IntStream.range(0, points.count)
        .filter(shell -> openings[shell] > 0 && openings[shell] > SHEET_OPENNESS * gaps.area(shell))
        .forEach(sheets::set);
    return sheets;
  }
}
