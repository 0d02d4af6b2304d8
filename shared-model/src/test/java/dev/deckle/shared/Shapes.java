package dev.deckle.shared;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Small closed meshes of the tests' own making. */
public final class Shapes {
  public static final Surface PAINT = Surface.plain("paint", new Colour(0x808080));

  private Shapes() {}

  public static Mesh box(Vec3 min, Vec3 max) {
    return new Mesh(List.of(Convex.wrapping(new Bounds(min, max).corners()).toSection(PAINT)));
  }

  /** Turns an outline of (radius, height) pairs, listed anticlockwise, about the Y axis. */
  public static Mesh lathe(int segments, double... outline) {
    SectionBuilder builder = new SectionBuilder(PAINT);
    for (int i = 0; i < outline.length; i += 2) {
      int next = (i + 2) % outline.length;
      for (int segment = 0; segment < segments; segment++) {
        Quat here = Quat.around(Vec3.UP, 360.0 * segment / segments);
        Quat there = Quat.around(Vec3.UP, 360.0 * ((segment + 1) % segments) / segments);
        Vec3 from = new Vec3(outline[i], outline[i + 1], 0);
        Vec3 to = new Vec3(outline[next], outline[next + 1], 0);
        Stream.of(
                new Triangle(here.turn(from), there.turn(from), there.turn(to)),
                new Triangle(here.turn(from), there.turn(to), here.turn(to)))
            .filter(face -> face.area() > 0)
            .forEach(builder::facet);
      }
    }
    return new Mesh(List.of(builder.build()));
  }

  public static Mesh tube(double inner, double outer, double height) {
    return lathe(16, inner, 0, outer, 0, outer, height, inner, height);
  }

  public static Mesh joined(Mesh... meshes) {
    return new Mesh(Arrays.stream(meshes).flatMap(mesh -> mesh.sections().stream()).toList());
  }

  public static Path writeObj(Mesh mesh, Path file) throws IOException {
    StringBuilder text = new StringBuilder();
    mesh.triangles()
        .forEach(
            face -> {
              Stream.of(face.a(), face.b(), face.c())
                  .forEach(
                      point ->
                          text.append("v " + point.x() + " " + point.y() + " " + point.z() + "\n"));
              text.append("f -3 -2 -1\n");
            });
    return Files.writeString(file, text);
  }
}
