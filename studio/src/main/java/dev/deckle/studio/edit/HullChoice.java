package dev.deckle.studio.edit;

import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.hull.Probe;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Lists;
import java.util.List;
import java.util.function.UnaryOperator;

/** What is chosen in a hull set, to be moved or removed. */
public sealed interface HullChoice {
  HullChoice NOTHING = new Hulls(List.of());

  /** What it is called in the name of an undo step. */
  String noun();

  /** The hulls that it is, or is on. */
  List<Integer> hulls();

  /** Its points, in the model's space; none where the set no longer has it. */
  List<Vec3> points(HullSet set);

  HullSet moved(HullSet set, UnaryOperator<Vec3> move);

  HullSet removed(HullSet set);

  /** Whole hulls. */
  record Hulls(List<Integer> hulls) implements HullChoice {
    @Override
    public String noun() {
      return hulls.size() == 1 ? "hull" : "hulls";
    }

    @Override
    public List<Vec3> points(HullSet set) {
      return hulls.stream().flatMap(i -> set.hulls().get(i).points().stream()).toList();
    }

    @Override
    public HullSet moved(HullSet set, UnaryOperator<Vec3> move) {
      return HullEdits.each(
          set,
          hulls,
          hull ->
              new Hull(
                  hull.points().stream().map(move).map(HullEdits::rounded).toList(),
                  hull.locked()));
    }

    @Override
    public HullSet removed(HullSet set) {
      return HullEdits.remove(set, hulls);
    }
  }

  /** One corner of a hull. */
  record Corner(int hull, int corner) implements HullChoice {
    private static final int FEWEST = 4;

    @Override
    public String noun() {
      return "corner";
    }

    @Override
    public List<Integer> hulls() {
      return List.of(hull);
    }

    @Override
    public List<Vec3> points(HullSet set) {
      return set.hulls().get(hull).points().stream().skip(corner).limit(1).toList();
    }

    @Override
    public HullSet moved(HullSet set, UnaryOperator<Vec3> move) {
      return HullEdits.each(
          set,
          hulls(),
          old ->
              new Hull(
                  Lists.with(
                      old.points(),
                      corner,
                      HullEdits.rounded(move.apply(old.points().get(corner)))),
                  old.locked()));
    }

    /** A hull keeps the corners that it needs to be a solid. */
    @Override
    public HullSet removed(HullSet set) {
      return HullEdits.each(
          set,
          hulls(),
          old ->
              old.points().size() <= FEWEST
                  ? old
                  : new Hull(Lists.without(old.points(), corner), old.locked()));
    }
  }

  /** A probe, by one of its ends or by both. */
  record Ends(int probe, boolean from, boolean to) implements HullChoice {
    @Override
    public String noun() {
      return "probe";
    }

    @Override
    public List<Integer> hulls() {
      return List.of();
    }

    @Override
    public List<Vec3> points(HullSet set) {
      Probe old = set.probes().get(probe);
      return List.of(from && to ? old.middle() : from ? old.from() : old.to());
    }

    @Override
    public HullSet moved(HullSet set, UnaryOperator<Vec3> move) {
      Probe old = set.probes().get(probe);
      return set.withProbes(
          Lists.with(
              set.probes(),
              probe,
              new Probe(
                  from ? HullEdits.rounded(move.apply(old.from())) : old.from(),
                  to ? HullEdits.rounded(move.apply(old.to())) : old.to(),
                  old.radius())));
    }

    @Override
    public HullSet removed(HullSet set) {
      return set.withProbes(Lists.without(set.probes(), probe));
    }

    public HullSet resized(HullSet set, double radius) {
      Probe old = set.probes().get(probe);
      return set.withProbes(
          Lists.with(set.probes(), probe, new Probe(old.from(), old.to(), radius)));
    }
  }
}
