package dev.deckle.modeller;

import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Vec3;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Adds single leaves to a sculpture. They are seen from both sides, and have no hulls. */
record Foliage(Sculpture sculpture, Surface surface, UnaryOperator<Vec3> place, Random random) {
  /** Leaves in the outer part of a lump, which point outwards and droop. */
  void clump(Vec3 centre, Vec3 radii, int count, double length) {
    for (int i = 0; i < count; i++) {
      Vec3 out = anyWay();
      Vec3 way = out.plus(anyWay().times(0.9)).minus(Vec3.UP.times(0.5)).unit();
      leaf(
          centre.plus(out.times(radii).times(random.nextDouble(0.55, 1))),
          way.times(length * random.nextDouble(0.7, 1.2)),
          out.plus(anyWay().times(0.5)));
    }
  }

  /** Pairs of leaves along a stem that bends towards a point. They shrink towards its tip. */
  void frond(Vec3 root, Vec3 bend, Vec3 tip, int pairs, double length) {
    Vec3 last = root;
    for (int i = 1; i <= pairs; i++) {
      double share = (double) i / pairs;
      Vec3 next = root.towards(bend, share).towards(bend.towards(tip, share), share);
      Vec3 along = next.minus(last);
      leaf(last, along.times(1.3), Vec3.BACK);
      for (int side = -1; side <= 1; side += 2) {
        Vec3 way = along.cross(Vec3.BACK).unit().times(side).plus(along.unit().times(0.6));
        leaf(
            next,
            way.plus(anyWay().times(0.2)).unit().times(length * (1.1 - 0.8 * share)),
            Vec3.BACK.plus(anyWay().times(0.5)));
      }
      last = next;
    }
  }

  private void leaf(Vec3 stalk, Vec3 length, Vec3 facing) {
    Vec3 across = length.cross(facing).unit().times(0.24 * length.length());
    Vec3 widest = stalk.plus(length.times(0.42));
    for (Vec3 edge : new Vec3[] {widest.plus(across), widest.minus(across)}) {
      Vec3 from = place.apply(stalk).rounded(3);
      Vec3 by = place.apply(edge).rounded(3);
      Vec3 to = place.apply(stalk.plus(length)).rounded(3);
      sculpture.add(surface, new Triangle(from, by, to));
      sculpture.add(surface, new Triangle(from, to, by));
    }
  }

  private Vec3 anyWay() {
    return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
  }
}
