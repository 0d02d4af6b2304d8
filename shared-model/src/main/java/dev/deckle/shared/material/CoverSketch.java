package dev.deckle.shared.material;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Parts a section where its top cover ends, for pictures that are drawn without the game's shaders.
 * The edge is clean, and patches are a blend.
 */
public final class CoverSketch {
  /** Some triangles, and what they wear. */
  public record Part(Section section, Finish finish) {}

  /**
   * These two are as in Cover.glsllib: how far up a side must face to be a top, and how far down
   * the overhang stops.
   */
  private static final double LEAST_TOP = 0.3;

  private static final double UNDERSIDE = -0.35;

  private CoverSketch() {}

  /** What is bare and what is covered, where there is any of each. */
  public static List<Part> of(Section section, Finish finish, Vec3 up, Vec3 scale) {
    return finish.trimmings().cover().shows()
        ? of(split(section, finish.trimmings().cover(), up, scale), finish)
        : List.of(new Part(section, finish));
  }

  /** Dresses a split that was made earlier. */
  public static List<Part> of(Split split, Finish finish) {
    return Stream.of(new Part(split.bare, finish), new Part(split.covered, finishOver(finish)))
        .filter(part -> part.section.triangleCount() > 0)
        .toList();
  }

  /** Either may be empty. */
  public record Split(Section bare, Section covered) {}

  /** {@code up} is the world's, in the space of the section once it is scaled. */
  public static Split split(Section section, Cover cover, Vec3 up, Vec3 scale) {
    SectionBuilder bare = new SectionBuilder(section.surface());
    SectionBuilder covered = new SectionBuilder(section.surface());
    double steepest = Math.cos(Math.toRadians(cover.angle()));
    List<ToDoubleFunction<float[]>> hems =
        hems(section, cover, up, scale, Math.max(steepest, LEAST_TOP));
    Affine scaling = Affine.scaling(scale);
    for (int triangle = 0; triangle < section.triangleCount(); triangle++) {
      List<float[]> rest =
          Arrays.stream(section.indices(), 3 * triangle, 3 * triangle + 3)
              .mapToObj(
                  vertex ->
                      Arrays.copyOfRange(
                          section.vertices(),
                          vertex * Section.STRIDE,
                          (vertex + 1) * Section.STRIDE))
              .toList();
      double facing = scaling.normal(section.triangle(triangle).normal()).dot(up);
      if (facing >= steepest - 1e-6) {
        add(rest, covered);
        continue;
      }
      if (facing > UNDERSIDE) {
        for (ToDoubleFunction<float[]> hem : hems) {
          add(clip(rest, hem), covered);
          rest = clip(rest, vertex -> -hem.applyAsDouble(vertex));
        }
      }
      add(rest, bare);
    }
    return new Split(bare.build(), covered.build());
  }

  /** What the covered part of something wears. */
  private static Finish finishOver(Finish below) {
    Cover cover = below.trimmings().cover();
    Optional<Picture> picture = below.trimmings().picture(TextureUse.COVER);
    double size = Math.max(cover.size(), 1e-3);
    return picture.isPresent()
        ? new Finish(
            cover.colour(),
            picture.get(),
            new Laying(true, size, size, false, 1),
            false,
            false,
            0,
            0)
        : new Finish(
            Colour.ofLinear(
                below
                    .colour()
                    .linear()
                    .towards(
                        cover.colour().linear(), Math.sqrt(Numbers.clamp(cover.amount(), 0, 1)))),
            null,
            Laying.AS_MODELLED,
            false,
            false,
            0,
            0);
  }

  /**
   * For each side of the section's box that is a top: how far above the end of the overhang a
   * vertex is.
   */
  private static List<ToDoubleFunction<float[]>> hems(
      Section section, Cover cover, Vec3 up, Vec3 scale, double leastTop) {
    List<ToDoubleFunction<float[]>> hems = new ArrayList<>();
    for (int axis : List.of(0, 1, 2)) {
      if (cover.overhang() > 0 && Math.abs(up.axis(axis)) > leastTop) {
        double rise = Math.signum(up.axis(axis)) * scale.axis(axis);
        double top =
            IntStream.range(0, section.vertexCount())
                .mapToDouble(vertex -> rise * section.position(vertex).axis(axis))
                .max()
                .orElse(0);
        hems.add(vertex -> rise * vertex[axis] - top + cover.overhang());
      }
    }
    return hems;
  }

  /** The part of a polygon that has some height. */
  private static List<float[]> clip(List<float[]> polygon, ToDoubleFunction<float[]> height) {
    List<float[]> kept = new ArrayList<>();
    for (int i = 0; i < polygon.size(); i++) {
      float[] from = polygon.get(i);
      float[] to = polygon.get((i + 1) % polygon.size());
      double start = height.applyAsDouble(from);
      double end = height.applyAsDouble(to);
      if (start > 0) {
        kept.add(from);
      }
      if ((start > 0) != (end > 0)) {
        float[] between = new float[Section.STRIDE];
        for (int number = 0; number < between.length; number++) {
          between[number] =
              (float) (from[number] + (to[number] - from[number]) * start / (start - end));
        }
        kept.add(between);
      }
    }
    return kept;
  }

  private static void add(List<float[]> polygon, SectionBuilder into) {
    int[] corners = polygon.stream().mapToInt(vertex -> into.vertex(vertex, 0)).toArray();
    for (int i = 2; i < corners.length; i++) {
      into.triangle(corners[0], corners[i - 1], corners[i]);
    }
  }
}
