package dev.deckle.shared.linking;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.locationtech.jts.math.Matrix;

/**
 * Works out where one group of characters comes to rest under its loads. Each link is a spring that
 * bends easily and hardly stretches. The answer comes from one linear system, and not from stepping
 * forces, so no load can set a chain shaking.
 */
final class Truss {
  /** The radians that a link bends by at a stiffness of a half, for a kilogram on a metre's arm. */
  private static final double BEND = 0.004;

  /** How much a link stretches beside how much it bends, in square metres. */
  private static final double STRETCH = 0.05;

  final List<Placed> members;

  /** For each member, how many metres it can sink before it is in the ground. */
  private final double[] room;

  private final double[][] springs;
  private final double[] underOwnWeight;

  /** The response to a unit force, by the unknown that it acts on. */
  private final Map<Integer, double[]> responses = new HashMap<>();

  Truss(List<Placed> members, List<ChainLink> links, ToDoubleFunction<Placed> room) {
    this.members = members;
    this.room = members.stream().mapToDouble(room).toArray();
    springs = new double[3 * members.size()][3 * members.size()];
    links.forEach(this::addSprings);
    double[] weights = new double[springs.length];
    for (int i = 0; i < members.size(); i++) {
      weights[3 * i + 1] = -members.get(i).mass;
    }
    underOwnWeight = solve(weights);
  }

  /**
   * Each member's sag, in the form of {@link Placed#sag}. Gravity is 1 downwards and -1 upwards.
   */
  List<Vec3> sags(List<Load> loads, Suppleness suppleness, double gravity) {
    double[] sum = underOwnWeight.clone();
    for (Load load : loads) {
      int index = indexOf(load.character());
      if (index >= 0) {
        add(sum, 3 * index + 1, -load.mass());
        add(sum, 3 * index + 2, -load.mass() * (load.x() - members.get(index).restingCentre().x()));
      }
    }
    List<Vec3> free =
        IntStream.range(0, members.size())
            .mapToObj(i -> new Vec3(sum[3 * i], sum[3 * i + 1], sum[3 * i + 2]))
            .toList();
    double give = BEND * (1 - suppleness.stiffness()) / suppleness.stiffness();
    // A turn counts as the way that it takes a point a metre off.
    double furthest = give * free.stream().mapToDouble(Vec3::length).max().orElse(0);
    double scale = give / (1 + furthest / suppleness.deepest());
    for (int i = 0; i < free.size(); i++) {
      if (-free.get(i).y() * scale > room[i]) {
        scale = room[i] / -free.get(i).y();
      }
    }
    double factor = scale * gravity;
    return free.stream().map(sag -> sag.times(factor)).toList();
  }

  private void add(double[] sum, int unknown, double force) {
    double[] response =
        responses.computeIfAbsent(
            unknown,
            key -> {
              double[] unit = new double[springs.length];
              unit[unknown] = 1;
              return solve(unit);
            });
    for (int i = 0; i < sum.length; i++) {
      sum[i] += force * response[i];
    }
  }

  private double[] solve(double[] forces) {
    return Matrix.solve(
        Arrays.stream(springs).map(double[]::clone).toArray(double[][]::new), forces);
  }

  /**
   * One each for X, Y and turning. A spring's length is a weighted sum of the unknowns of both
   * ends.
   */
  private void addSprings(ChainLink link) {
    int one = indexOf(link.character());
    int other = link.toMount() ? -1 : indexOf(link.other());
    Vec3 joint = members.get(one).rest.toWorld(link.onCharacter());
    for (int axis = 0; axis < 3; axis++) {
      Map<Integer, Double> length = new HashMap<>(shares(one, joint, axis, 1));
      length.putAll(other < 0 ? Map.of() : shares(other, joint, axis, -1));
      double strength = axis == 2 ? 1 : 1 / STRETCH;
      length.forEach(
          (row, first) ->
              length.forEach(
                  (column, second) -> springs[row][column] += strength * first * second));
    }
  }

  private Map<Integer, Double> shares(int member, Vec3 joint, int axis, double sign) {
    Vec3 swing = Vec3.BACK.cross(joint.minus(members.get(member).restingCentre()));
    return axis == 2
        ? Map.of(3 * member + 2, sign)
        : Map.of(3 * member + axis, sign, 3 * member + 2, sign * swing.axis(axis));
  }

  private int indexOf(Id character) {
    return IntStream.range(0, members.size())
        .filter(i -> members.get(i).id.equals(character))
        .findFirst()
        .orElse(-1);
  }
}
