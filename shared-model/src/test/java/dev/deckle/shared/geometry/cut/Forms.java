package dev.deckle.shared.geometry.cut;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Awkward shapes to cut. */
public final class Forms {
  public static final Mesh CUBE = Shapes.box(Vec3.ZERO, Vec3.ONE);

  /** Three blocks wide, with an arm on each end. */
  public static final Mesh U =
      blocks(
          Set.of(
              List.of(0, 0, 0),
              List.of(1, 0, 0),
              List.of(2, 0, 0),
              List.of(0, 1, 0),
              List.of(2, 1, 0)));

  private Forms() {}

  public static Mesh box(double x, double y, double z, double toX, double toY, double toZ) {
    return Shapes.box(new Vec3(x, y, z), new Vec3(toX, toY, toZ));
  }

  public static Mesh of(Stream<Triangle> faces) {
    SectionBuilder builder = new SectionBuilder(Shapes.PAINT);
    faces.forEach(builder::facet);
    return new Mesh(List.of(builder.build()));
  }

  public static Mesh insideOut(Mesh mesh) {
    return of(mesh.triangles().map(face -> new Triangle(face.a(), face.c(), face.b())));
  }

  /** The outer skin of unit cubes at whole-number places. */
  public static Mesh blocks(Set<List<Integer>> cells) {
    return of(
        cells.stream()
            .sorted(Comparator.comparing(List::toString))
            .flatMap(
                cell ->
                    CUBE.transformed(
                            Affine.of(
                                Pose.ORIGIN.movedBy(
                                    new Vec3(cell.get(0), cell.get(1), cell.get(2))),
                                Vec3.ONE))
                        .triangles()
                        .filter(
                            face ->
                                !cells.contains(
                                    IntStream.range(0, 3)
                                        .mapToObj(
                                            axis ->
                                                cell.get(axis)
                                                    + (int) Math.round(face.normal().axis(axis)))
                                        .toList()))));
  }

  public static Mesh torus(int segments) {
    return Shapes.lathe(
        segments,
        IntStream.range(0, segments / 2)
            .mapToDouble(i -> 4 * Math.PI * i / segments)
            .flatMap(turn -> DoubleStream.of(1 + 0.4 * Math.cos(turn), 0.4 * Math.sin(turn)))
            .toArray());
  }

  /** Blocks with tunnels, cavities and edges that only touch; rings; or overlapping boxes. */
  public static Mesh random(Random random) {
    return switch (random.nextInt(4)) {
      case 0 ->
          blocks(
              Stream.generate(
                      () -> List.of(random.nextInt(5), random.nextInt(5), random.nextInt(5)))
                  .limit(40 + random.nextInt(160))
                  .collect(Collectors.toSet()));
      case 1 -> Shapes.joined(torus(8 + 2 * random.nextInt(8)), Shapes.tube(0.2, 0.4, 1));
      case 2 ->
          Shapes.lathe(
                  3 + random.nextInt(20),
                  0,
                  0,
                  1,
                  0,
                  random.nextDouble(0.9, 2),
                  1,
                  0.8,
                  1.5,
                  random.nextDouble(0.1, 0.8),
                  0.2,
                  0,
                  0.2)
              .transformed(
                  Affine.scaling(
                      new Vec3(-random.nextDouble(0.1, 3), random.nextDouble(0.1, 3), 1)));
      default ->
          Shapes.joined(
              Stream.generate(
                      () ->
                          CUBE.transformed(
                              Affine.of(
                                  new Pose(
                                      direction(random).times(0.7),
                                      Quat.around(direction(random), random.nextDouble(360))),
                                  new Vec3(2, 0.4, 0.7))))
                  .limit(5)
                  .toArray(Mesh[]::new));
    };
  }

  public static Vec3 direction(Random random) {
    return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
  }
}
