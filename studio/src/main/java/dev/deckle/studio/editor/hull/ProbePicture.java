package dev.deckle.studio.editor.hull;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.hull.Probe;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Headroom;
import dev.deckle.studio.edit.HullChoice;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.viewport.Captions;
import dev.deckle.studio.viewport.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Draws a set's probes, and says which are blocked. */
final class ProbePicture {
  private static final Color CLEAR = Color.web("#2fd6c3");
  private static final Color BLOCKED = Color.web("#ff4d55");
  private static final int RING = 24;

  private record Asked(HullSet set, Mesh mesh) {}

  private final Desk desk;
  private final Latest<Asked, List<Double>> measuring;
  private List<Double> blockages = List.of();
  private List<?> builtFrom = List.of();
  private List<Section> bodies = List.of();

  ProbePicture(Desk desk) {
    this.desk = desk;
    measuring =
        new Latest<>(
            asked -> Headroom.blockages(asked.set, asked.mesh),
            desk::refresh,
            failure -> desk.workbench.jobs().report("The probes could not be checked", failure));
  }

  void follow(Subject subject) {
    List<Probe> probes = subject.set().probes();
    blockages =
        probes.isEmpty()
            ? List.of()
            : measuring
                .ask(new Asked(subject.set(), subject.mesh()))
                .filter(
                    last ->
                        last.question().set.id().equals(subject.set().id())
                            && last.answer().size() == probes.size())
                .map(Latest.Answered::answer)
                .orElse(List.of());
    Vec3 scale = subject.object().placement().scale();
    if (!builtFrom.equals(List.of(probes, scale, blockages))) {
      builtFrom = List.of(probes, scale, blockages);
      bodies =
          IntStream.range(0, probes.size())
              .mapToObj(
                  i ->
                      body(probes.get(i))
                          .toSection(Surface.plain("", Theme.colour(colour(i))))
                          .transformed(Affine.scaling(scale)))
              .toList();
    }
  }

  /** To be drawn as glass, which shows where the hulls enter them. */
  List<Section> bodies() {
    return bodies;
  }

  /** The places where the probes can be taken hold of. */
  static List<HullChoice> grips(HullSet set) {
    return IntStream.range(0, set.probes().size())
        .boxed()
        .<HullChoice>flatMap(
            i ->
                Stream.of(
                        new HullChoice.Ends(i, true, true),
                        new HullChoice.Ends(i, true, false),
                        new HullChoice.Ends(i, false, true))
                    .limit(set.probes().get(i).isSphere() ? 1 : 3))
        .toList();
  }

  /** Their outlines show through the hulls. */
  void paint(Subject subject, Sketch sketch, Captions captions) {
    Affine toWorld = subject.toWorld();
    List<Probe> probes = subject.set().probes();
    probes.stream()
        .flatMap(probe -> Stream.of(probe.from(), probe.middle(), probe.to()))
        .map(toWorld::point)
        .forEach(captions::avoid);
    for (int i = 0; i < probes.size(); i++) {
      Probe probe = probes.get(i);
      outline(probe, colour(i), toWorld, sketch);
      if (!probe.isSphere()) {
        sketch.knob(
            toWorld.point(probe.from()), lit(new HullChoice.Ends(i, true, false), colour(i)));
        sketch.knob(toWorld.point(probe.to()), lit(new HullChoice.Ends(i, false, true), colour(i)));
      }
      if (isBlocked(i)) {
        captions.add(
            toWorld.point(probe.middle()),
            MaterialDesignC.CLOSE_OCTAGON,
            "blocked by " + HullFigures.millimetres(blockages.get(i)),
            BLOCKED);
      }
      sketch.marker(
          toWorld.point(probe.middle()), i + 1, lit(new HullChoice.Ends(i, true, true), colour(i)));
    }
  }

  private Color lit(HullChoice grip, Color otherwise) {
    return desk.choice().equals(grip) ? Sketch.SELECTED : otherwise;
  }

  private boolean isBlocked(int probe) {
    return probe < blockages.size() && blockages.get(probe) > 0;
  }

  private Color colour(int probe) {
    return isBlocked(probe) ? BLOCKED : CLEAR;
  }

  private static void outline(Probe probe, Color colour, Affine toWorld, Sketch sketch) {
    Vec3 along = axis(probe);
    Vec3 side = along.perpendicular();
    List<List<Vec3>> loops = new ArrayList<>();
    for (Vec3 end : List.of(probe.from(), probe.to())) {
      loops.add(ring(along, side).map(spoke -> end.plus(spoke.times(probe.radius()))).toList());
    }
    for (Vec3 normal : List.of(side, side.cross(along))) {
      loops.add(ring(normal, along).map(spoke -> skin(probe, spoke)).toList());
    }
    loops.forEach(
        loop ->
            IntStream.range(0, loop.size())
                .forEach(
                    i ->
                        sketch.line(
                            toWorld.point(loop.get(i)),
                            toWorld.point(loop.get((i + 1) % loop.size())),
                            colour,
                            1.5)));
  }

  private static Convex body(Probe probe) {
    Vec3 along = axis(probe);
    return Convex.wrapping(
        ring(along.perpendicular(), along)
            .limit(RING / 2)
            .flatMap(spoke -> ring(along, spoke))
            .map(spoke -> skin(probe, spoke))
            .toList());
  }

  /** Half a step round from {@code start}, so that no spoke is at right angles to it. */
  private static Stream<Vec3> ring(Vec3 axis, Vec3 start) {
    return IntStream.range(0, RING)
        .mapToObj(i -> Quat.around(axis, 360 * (i + 0.5) / RING).turn(start));
  }

  private static Vec3 skin(Probe probe, Vec3 outwards) {
    return (outwards.dot(axis(probe)) > 0 ? probe.to() : probe.from())
        .plus(outwards.times(probe.radius()));
  }

  private static Vec3 axis(Probe probe) {
    return probe.isSphere() ? Vec3.UP : probe.to().minus(probe.from()).unit();
  }
}
